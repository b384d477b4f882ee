import { textTable } from "../export/table.ts";
import { chosenCollection } from "../project/collection/folders.ts";
import { readCollectionFolder } from "../project/collection/members.ts";
import { asPublished, inOrder } from "../project/collection/order.ts";
import { formatSize } from "../puzzle/size.ts";
import { sizeOf } from "../puzzle/stored.ts";
import { terminalReporter } from "./reporter.ts";

/** A collection's running order. It only reads, so it need not wait for a build. */
export async function puzzleListing(folder: string, flags: { collection?: string; json?: boolean }): Promise<string> {
  const reporter = terminalReporter();
  const stored = await readCollectionFolder(folder, chosenCollection(folder, flags.collection));
  const rows = inOrder(stored, reporter)
    .map(asPublished)
    .map((puzzle, index) => {
      const { id, title, difficulty } = puzzle;
      return { number: index + 1, id, title, grade: difficulty.grade, size: formatSize(sizeOf(puzzle)) };
    });
  if (flags.json) return JSON.stringify(rows);
  return textTable({
    head: ["Number", "Id", "Grade", "Size", "Title"],
    rows: rows.map(({ number, id, grade, size, title }) => [String(number), id, grade, size, title]),
  });
}
