import { itemsOf, categoryOf, type Answer, type Clue, type Item, type Puzzle, type Size } from "../../puzzle/model.ts";
import { gridEncoding } from "./cnf.ts";
import { analyseClues, type Analysis, type Asked, type ProofOptions } from "./proof.ts";

/** Asks which items of these categories go with an item. */
export interface Question {
  readonly item: Item;
  readonly categories: readonly number[];
}

function asked(size: Size, { item, categories }: Question): Asked<Clue, Answer> {
  const replyIn = (answer: Answer): Item[] =>
    itemsOf(size).filter((other) => categories.includes(categoryOf(other)) && answer[other] === answer[item]);
  return {
    sameReply: (a, b) => replyIn(a).every((other) => b[other] === b[item]),
    anotherReplyThan: (answer) => ({
      kind: "any",
      clues: replyIn(answer).map((other) => ({ kind: "different", items: [item, other] })),
    }),
  };
}

/** What a grid puzzle's clues allow. */
export const analyse = (
  { size, clues }: Puzzle,
  options: ProofOptions & { question?: Question } = {},
): Analysis<Answer> =>
  analyseClues(gridEncoding(size), clues, options.question && asked(size, options.question), options);
