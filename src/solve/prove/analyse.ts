import { itemsOf, categoryOf, type Answer, type Clue, type Item, type Puzzle, type Size } from "../../puzzle/model.ts";
import { gridEncoding } from "./cnf.ts";
import { analyseClues, type Analysis, type Asked, type Inquiry, type ProofOptions } from "./proof.ts";

/** Asks which items of these categories go with an item. */
export interface Question {
  readonly item: Item;
  readonly categories: readonly number[];
}

function asked(size: Size, { item, categories }: Question): Asked<Clue, Answer> {
  const options = itemsOf(size).filter((other) => categories.includes(categoryOf(other)));
  const replyIn = (answer: Answer): Item[] => options.filter((other) => answer[other] === answer[item]);
  return {
    sameReply: (a, b) => options.every((other) => a[other] !== a[item] || b[other] === b[item]),
    anotherReplyThan: (answer) => ({
      kind: "any",
      clues: replyIn(answer).map((other) => ({ kind: "different", items: [item, other] })),
    }),
  };
}

/** What a grid puzzle's clues allow. */
export function analyse(
  { size, clues }: Puzzle,
  { question, points, ...options }: ProofOptions & Inquiry<Question> = {},
): Analysis<Answer> {
  const inquiry = { question: question && asked(size, question), points: points?.map((point) => asked(size, point)) };
  return analyseClues(gridEncoding(size), clues, inquiry, options);
}
