import { textTable } from "../export/table.ts";
import { familyFor } from "../family/table.ts";
import { chosenCollection } from "../project/collection/folders.ts";
import { readCollectionFolder } from "../project/collection/members.ts";
import { asPublished, inOrder } from "../project/collection/order.ts";
import { terminalReporter } from "./reporter.ts";

/** A collection's running order. It only reads, so it need not wait for a build. */
export async function puzzleListing(folder: string, flags: { collection?: string; json?: boolean }): Promise<string> {
  const reporter = terminalReporter();
  const stored = await readCollectionFolder(folder, chosenCollection(folder, flags.collection));
  const rows = inOrder(stored, reporter)
    .map(asPublished)
    .map((puzzle, index) => {
      const { id, title, difficulty } = puzzle;
      const { name: family, outline } = familyFor(puzzle);
      return { number: index + 1, id, title, grade: difficulty.grade, size: outline.size(puzzle), family };
    });
  if (flags.json) return JSON.stringify(rows);
  const isMixed = rows.some(({ family }) => family !== rows[0].family);
  return textTable({
    head: ["Number", "Id", "Grade", "Size", ...(isMixed ? ["Family"] : []), "Title"],
    rows: rows.map(({ number, id, grade, size, family, title }) => [
      String(number),
      id,
      grade,
      size,
      ...(isMixed ? [family] : []),
      title,
    ]),
  });
}
