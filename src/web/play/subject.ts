import { closingAnswer } from "../../puzzle/answer-table.ts";
import { CULPRIT, categoryOf, onAxis, type Answer, type Item, type Puzzle } from "../../puzzle/model.ts";
import { answerOf, labelOf, logicOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { say, type Phrasebook, type PhraseIn, type Values } from "../../words/language/say.ts";
import { pairOf, type Cell } from "./marks.ts";

/** By a picture's name: its address on this site, or else an emoji. */
export type Pictures = Readonly<Record<string, string>>;

/** The puzzle being played, in every form that play needs. */
export interface Subject {
  readonly stored: StoredPuzzle;
  readonly puzzle: Puzzle;
  readonly answer: Answer;
  readonly phrasebook: Phrasebook;
  readonly pictures: Pictures;
  /** A phrase of the `play` section. */
  text(key: PhraseIn<"play">, values?: Values): string;
}

export const subjectOf = (stored: StoredPuzzle, phrasebook: Phrasebook, pictures: Pictures = {}): Subject => ({
  stored,
  puzzle: logicOf(stored),
  answer: answerOf(stored),
  phrasebook,
  pictures,
  text: (key, values) => say(phrasebook, `play.${key}`, values),
});

/** An item's label, with its category where the label alone would not tell: "House 2", but "cat". */
export function itemName({ stored: { categories, ordered = true }, text }: Subject, item: Item): string {
  if (item === CULPRIT) return text("culprit.name");
  const label = labelOf(categories, item);
  const shared = categories.filter(({ items }) => items.includes(label)).length > 1;
  return (ordered && onAxis(item)) || shared
    ? text("item", { category: categories[categoryOf(item)].name, item: label })
    : label;
}

export function cellName(subject: Subject, cell: Cell): string {
  const [a, b] = pairOf(cell).map((item) => itemName(subject, item));
  return subject.text("cell", { a, b });
}

/** The sentence that closes the story, if the puzzle has one or asks a question. */
export function closingLine({ stored, text }: Subject): string[] {
  if (stored.answer) return [stored.answer];
  const reply = closingAnswer(stored);
  return reply ? [text("reply", { question: stored.question, reply })] : [];
}
