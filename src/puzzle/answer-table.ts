import { CULPRIT_NAME, answerOf, itemNamed, type PuzzleFile, type StoredPuzzle } from "./stored.ts";

type Answered = Pick<StoredPuzzle, "categories" | "solution" | "joined" | "asks" | "culprit">;

export interface AnswerTable {
  head: string[];
  rows: string[][];
}

/** The solution as a reader sees it: the parts of a joined name share one column. */
export function answerTable({ categories, solution, joined = [] }: Answered): AnswerTable {
  const names = categories.map((category) => category.name);
  const columns = names.flatMap((name) => {
    const join = joined.find((candidate) => candidate.categories.includes(name));
    if (!join) return [{ name, categories: [name], separator: "" }];
    return join.categories[0] === name ? [join] : [];
  });
  return {
    head: columns.map((column) => column.name),
    rows: solution.map((row) =>
      columns.map((column) => column.categories.map((name) => row[names.indexOf(name)]).join(column.separator)),
    ),
  };
}

/** What the closing question asks for. Unless it says otherwise, a whodunit asks who did it. */
export const askedIn = ({ asks, culprit }: Pick<Answered, "asks" | "culprit">): Answered["asks"] =>
  asks ?? (culprit && { item: CULPRIT_NAME, category: culprit.category });

/** The reply to the closing question, such as "German". */
export function closingAnswer(puzzle: Answered): string | undefined {
  const { categories, joined = [] } = puzzle;
  const asks = askedIn(puzzle);
  if (!asks) return undefined;
  const position = answerOf(puzzle)[itemNamed(categories, asks.item)];
  const column = joined.find((join) => join.categories.includes(asks.category))?.name ?? asks.category;
  const { head, rows } = answerTable(puzzle);
  return rows[position][head.indexOf(column)];
}

/** Whether a file's own `solution` or `culprit` is another than the one that its clues lead to. */
export const claimsOtherwise = (
  file: PuzzleFile,
  { solution, culprit }: Pick<Answered, "solution" | "culprit">,
): boolean =>
  (file.solution !== undefined && JSON.stringify(file.solution) !== JSON.stringify(solution)) ||
  (file.culprit?.item !== undefined && file.culprit.item !== culprit?.item);

function names(sentence: string, label: string): boolean {
  const escaped = label.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return new RegExp(`(?<![\\p{sc=Latin}\\d])${escaped}(?![\\p{sc=Latin}\\d])`, "iu").test(sentence);
}

/**
 * A file's `answer` sentence, unless it was written for another answer. It fits if the file's own solution is right.
 * It does not if that is wrong, or, where the file gives none, if it names some other reply and not the right one.
 */
export function fittingSentence(file: PuzzleFile, solved: Pick<Answered, "solution" | "culprit">): string | undefined {
  const { answer, categories } = file;
  if (answer === undefined || claimsOtherwise(file, solved)) return undefined;
  const asks = askedIn(file);
  if (file.solution || !asks) return answer;
  const column = categories.findIndex(({ name }) => name === asks.category);
  const reply = solved.solution[answerOf({ categories, ...solved })[itemNamed(categories, asks.item)]][column];
  return names(answer, reply) || !categories[column].items.some((item) => names(answer, item)) ? answer : undefined;
}
