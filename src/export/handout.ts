import { type AnswerTable } from "../puzzle/answer-table.ts";
import { say } from "../words/language/say.ts";
import { asPrinted, unveiledClues } from "../words/mystery/printed.ts";
import type { Exported } from "./format.ts";
import type { ExportList } from "./part.ts";

/** An item, with its card, value and traits in its `line`. */
export interface ListedItem {
  line: string;
  /** Its picture's name, which is not escaped. */
  picture?: string;
}

/** Everything that an export shows, already escaped for its format. */
export interface Handout {
  id: string;
  language: string;
  title: string;
  grade: string;
  size: string;
  /** The grade and size as one line. */
  facts: string;
  intro: string;
  /** What a solver must know that the story does not say. It may be empty. */
  rules: string;
  /** A floor plan as text. Its `lines` have no words, and are not escaped. */
  map?: { lines: string; note: string; key: string[]; description: string };
  /** Where the items have cards, a category is `detailed`, and each needs a line of its own. */
  categories: { name: string; items: string[]; line: string; listed: ListedItem[]; detailed: boolean }[];
  cluesHeading: string;
  clues: { number: number; text: string }[];
  question: string;
  answerHeading: string;
  answer?: AnswerTable & { reply: string };
}

/** Every word passes through `escape` here, so no format can forget one. */
export function handoutOf(
  puzzle: Exported,
  withAnswer: boolean | undefined,
  escape: (text: string) => string,
): Handout {
  const { stored, phrasebook } = puzzle.finished();
  const { intro, clues } = asPrinted(stored, phrasebook, true);
  const line = (text: string): string => escape(text.replace(/\s*\n\s*/g, " "));
  const { size, rules, map, lists, answer } = puzzle.part.contentsOf(stored, phrasebook);
  const reply = [answer.reply, ...unveiledClues(stored, phrasebook)].filter(Boolean).join(" ");
  const grade = say(phrasebook, `grades.${stored.difficulty.grade}`);
  const between = (items: readonly string[]): string =>
    say(phrasebook, items.some((item) => /[,，、]/.test(item)) ? "export.betweenCommas" : "export.between");
  const listed = ({
    name,
    items,
    facts: factsOf,
    cards,
    pictures,
    fullNames,
  }: ExportList): Handout["categories"][number] => {
    const said = items.map((short, index) => {
      const item = fullNames?.[index] || short;
      const facts = factsOf?.[index] ?? [];
      const named =
        facts.length > 0 ? say(phrasebook, "export.facts-of", { item, facts: facts.join(between(facts)) }) : item;
      return cards?.[index] ? say(phrasebook, "export.item", { item: named, details: cards[index] }) : named;
    });
    return {
      name: line(name),
      items: items.map(line),
      line: line(say(phrasebook, "export.category", { name, items: said.join(between(said)) })),
      listed: said.map((words, index) => ({ line: line(words), picture: pictures?.[index] || undefined })),
      detailed: Boolean(cards?.some(Boolean)),
    };
  };
  return {
    id: line(stored.id),
    language: line(stored.language),
    title: line(stored.title),
    grade: line(grade),
    size,
    facts: line(say(phrasebook, "export.facts", { grade, size })),
    intro: escape(intro),
    rules: line(rules),
    map: map && {
      lines: map.lines,
      note: line(map.note),
      key: map.key.map((list) => listed(list).line),
      description: line(map.description),
    },
    categories: lists.map(listed),
    cluesHeading: line(say(phrasebook, "export.clues")),
    clues: clues.map(({ text }, i) => ({ number: i + 1, text: line(text) })),
    question: line(stored.question),
    answerHeading: line(say(phrasebook, "export.answer")),
    answer: withAnswer
      ? { head: answer.head.map(line), rows: answer.rows.map((row) => row.map(line)), reply: line(reply) }
      : undefined,
  };
}

/** The pictures that stand beside the items. A plan's people have portraits even where its file names none. */
export function picturesListed(puzzle: Exported): string[] {
  const { stored, phrasebook } = puzzle.finished();
  return [
    ...new Set(
      puzzle.part.contentsOf(stored, phrasebook).lists.flatMap(({ pictures = [] }) => pictures.filter(Boolean)),
    ),
  ];
}

export const paragraphs = (...blocks: readonly (string | undefined)[]): string =>
  `${blocks.filter(Boolean).join("\n\n")}\n`;

/** It has this opening and one list of clues, and after that no more than a question, or a question and an answer. */
export function isHandout(text: string, opening: RegExp): boolean {
  const blocks = text.trimEnd().split("\n\n");
  const clues = blocks.findLastIndex((block) => /^ *1\. /.test(block));
  const rest = blocks.slice(clues + 1);
  const table = rest.findIndex((block) => /^[|\s]*-+[-|\s]*$/.test(block.split("\n")[1] ?? ""));
  const openings = text.match(new RegExp(opening, "gm")) ?? [];
  return opening.test(text) && openings.length === 1 && clues > 0 && table <= 2 && rest.length <= table + 2;
}
