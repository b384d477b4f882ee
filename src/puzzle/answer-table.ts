import { categoryOf } from "./model.ts";
import { itemNamed, labelOf, type StoredPuzzle } from "./stored.ts";

type Answered = Pick<StoredPuzzle, "categories" | "solution" | "joined" | "asks">;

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

/** The reply to the closing question, such as "German". */
export function closingAnswer(puzzle: Answered): string | undefined {
  const { asks, categories, solution, joined = [] } = puzzle;
  if (!asks) return undefined;
  const item = itemNamed(categories, asks.item);
  const position = solution.findIndex((row) => row[categoryOf(item)] === labelOf(categories, item));
  const column = joined.find((join) => join.categories.includes(asks.category))?.name ?? asks.category;
  const { head, rows } = answerTable(puzzle);
  return rows[position][head.indexOf(column)];
}
