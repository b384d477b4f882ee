import { answerTable, closingAnswer, type AnswerTable } from "../puzzle/answer-table.ts";
import { formatSize } from "../puzzle/size.ts";
import { sizeOf, type StoredPuzzle } from "../puzzle/stored.ts";
import { say, type Phrasebook } from "../words/language/say.ts";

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
  categories: { name: string; items: string[]; line: string }[];
  cluesHeading: string;
  clues: { number: number; text: string }[];
  question: string;
  answerHeading: string;
  answer?: AnswerTable & { reply: string };
}

/** Every word passes through `escape` here, so no format can forget one. */
export function handoutOf(
  stored: StoredPuzzle,
  phrasebook: Phrasebook,
  withAnswer: boolean,
  escape: (text: string) => string,
): Handout {
  const line = (text: string): string => escape(text.replace(/\s*\n\s*/g, " "));
  const [grade, size] = [say(phrasebook, `grades.${stored.difficulty.grade}`), formatSize(sizeOf(stored))];
  const [{ head, rows }, reply] = [answerTable(stored), closingAnswer(stored)];
  const between = (items: readonly string[]): string =>
    say(phrasebook, items.some((item) => /[,，、]/.test(item)) ? "export.betweenCommas" : "export.between");
  return {
    id: line(stored.id),
    language: line(stored.language),
    title: line(stored.title),
    grade: line(grade),
    size,
    facts: line(say(phrasebook, "export.facts", { grade, size })),
    intro: escape(stored.intro),
    categories: stored.categories.map(({ name, items }) => ({
      name: line(name),
      items: items.map(line),
      line: line(say(phrasebook, "export.category", { name, items: items.join(between(items)) })),
    })),
    cluesHeading: line(say(phrasebook, "export.clues")),
    clues: stored.clues.map(({ text }, i) => ({ number: i + 1, text: line(text) })),
    question: line(stored.question),
    answerHeading: line(say(phrasebook, "export.answer")),
    answer: withAnswer
      ? {
          head: head.map(line),
          rows: rows.map((row) => row.map(line)),
          reply: reply ? line(say(phrasebook, "export.reply", { question: stored.question, reply })) : "",
        }
      : undefined,
  };
}
