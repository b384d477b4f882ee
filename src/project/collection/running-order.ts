import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { readText } from "../disk/read.ts";

/** It stands among the puzzles, so that it is committed with them and replaced with them in one step. */
export const RUNNING_ORDER = "running-order.txt";

/** One puzzle's place in the book. */
export interface Line {
  /** Its id, or the name of its file. */
  name: string;
  /** Stands in for the file's title. */
  title?: string;
  /** The comments and blank lines above it. */
  above?: readonly string[];
  /** Where it was typed, for messages. */
  source?: string;
}

export interface RunningOrder {
  /** The comments at the top, and at the end. */
  head: readonly string[];
  foot: readonly string[];
  lines: readonly Line[];
}

export const NEW_RUNNING_ORDER: RunningOrder = {
  head: [
    "# The running order: one puzzle to a line, by its id or its file's name, then its title.",
    "# Move a line to move the puzzle, delete it to drop the puzzle, or change the title.",
    "",
  ],
  foot: [],
  lines: [],
};

export const onOneLine = (title: string): string => title.replace(/[^\S\u00a0\u3000]+/g, " ").trim();

/** `shown` is the collection's folder as the user would name it. */
export function readRunningOrder(home: string, shown: string): RunningOrder | undefined {
  if (!existsSync(join(home, RUNNING_ORDER))) return undefined;
  const rows = readText(join(home, RUNNING_ORDER), LIMITS.linesFileBytes)
    .trimEnd()
    .split(/\r\n?|\n/);
  const lines: Line[] = [];
  let [head, above]: string[][] = [[], []];
  rows.forEach((row, index) => {
    const [, quoted, bare, rest] = /^(?:"([^"]+)"|([^#\s]\S*))(.*)$/s.exec(row.trim()) ?? [];
    if (rest === undefined) return void above.push(row);
    const [source, title] = [`${join(shown, RUNNING_ORDER)}, line ${index + 1}`, onOneLine(rest)];
    if (title.length > LIMITS.textLength) throw new InputError(`${source}: the title is too long.`, "Shorten it.");
    if (lines.length === 0) [head, above] = [above, []];
    lines.push({ name: (quoted ?? bare).normalize("NFC"), title: title || undefined, above, source });
    above = [];
  });
  return { head, foot: above, lines };
}

export function formatRunningOrder({ head, foot, lines }: RunningOrder): string {
  const rows = lines.flatMap(({ name, title = "", above = [] }) => [
    ...above,
    `${/\s/.test(name) ? `"${name}"` : name}  ${onOneLine(title)}`.trimEnd(),
  ]);
  return `${[...head, ...rows, ...foot].join("\n")}\n`;
}
