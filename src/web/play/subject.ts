import { categoryOf, onAxis, type Answer, type Item, type Puzzle } from "../../puzzle/model.ts";
import { answerOf, labelOf, logicOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { say, type Phrasebook, type PhraseIn, type Values } from "../../words/language/say.ts";
import { pairOf, type Cell } from "./marks.ts";

/** The puzzle being played, in every form that play needs. */
export interface Subject {
  readonly stored: StoredPuzzle;
  readonly puzzle: Puzzle;
  readonly answer: Answer;
  readonly phrasebook: Phrasebook;
  /** A phrase of the `play` section. */
  text(key: PhraseIn<"play">, values?: Values): string;
}

export const subjectOf = (stored: StoredPuzzle, phrasebook: Phrasebook): Subject => ({
  stored,
  puzzle: logicOf(stored),
  answer: answerOf(stored),
  phrasebook,
  text: (key, values) => say(phrasebook, `play.${key}`, values),
});

/** An item's label, with its category where the label alone would not tell: "House 2", but "cat". */
function itemName({ stored: { categories }, text }: Subject, item: Item): string {
  const label = labelOf(categories, item);
  const shared = categories.filter(({ items }) => items.includes(label)).length > 1;
  return onAxis(item) || shared ? text("item", { category: categories[categoryOf(item)].name, item: label }) : label;
}

export function cellName(subject: Subject, cell: Cell): string {
  const [a, b] = pairOf(cell).map((item) => itemName(subject, item));
  return subject.text("cell", { a, b });
}

/** Minutes and seconds, with the hours in front once there are any. */
export function clockText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
