import stringWidth from "string-width";
import { isolated } from "../base/text/direction.ts";
import type { AnswerTable } from "../puzzle/answer-table.ts";

/** The table's lines, head first, with every cell padded to its column. Chinese is wide, and Thai marks take no room. */
export function aligned({ head, rows }: AnswerTable, least = 0): { lines: string[][]; widths: number[] } {
  const lines = [head, ...rows].map((line) => line.map(isolated));
  const widths = head.map((_, column) => Math.max(least, ...lines.map((line) => stringWidth(line[column]))));
  const padded = (cell: string, column: number): string => cell + " ".repeat(widths[column] - stringWidth(cell));
  return { lines: lines.map((line) => line.map(padded)), widths };
}

/** A table for a terminal or a text file, without a final line end. */
export function textTable(table: AnswerTable): string {
  const {
    lines: [head, ...rows],
    widths,
  } = aligned(table);
  return [head, widths.map((width) => "-".repeat(width)), ...rows].map((line) => line.join("  ").trimEnd()).join("\n");
}
