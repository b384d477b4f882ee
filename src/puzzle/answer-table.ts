import { ownSentence } from "./own-answer.ts";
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

/** A file's `answer` sentence, unless it was written for another answer. */
export function fittingSentence(file: PuzzleFile, solved: Pick<Answered, "solution" | "culprit">): string | undefined {
  const [{ categories }, asks] = [file, askedIn(file)];
  if (!asks) return ownSentence(file, solved);
  const column = categories.findIndex(({ name }) => name === asks.category);
  const reply = solved.solution[answerOf({ categories, ...solved })[itemNamed(categories, asks.item)]][column];
  return ownSentence(file, solved, reply, categories[column].items);
}
