import type { Command } from "../session.ts";
import { closestTo } from "./dom.ts";

/** The key's letter in lower case, or its name. On a Thai or Chinese layout, the letter at its place on QWERTY. */
export function letterOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^Key[A-Z]$/.test(code) && !/^[ -~]$/.test(key) ? code[3].toLowerCase() : key;
}

/** The command that a key stands for, if any. The browser's own use of that key is then stopped. */
export function commandOf(event: KeyboardEvent): Command | undefined {
  const letter = letterOf(event);
  let command: Command | undefined;
  if (event.altKey || closestTo(event, "textarea, select, input:not([type=radio], [type=checkbox])")) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (letter === "z" || letter === "y") command = letter === "y" || event.shiftKey ? "redo" : "undo";
  } else if (closestTo(event, ".desk")) command = ({ h: "hint", c: "check", Escape: "close" } as const)[letter];
  if (command) event.preventDefault();
  return command;
}

/** Where a key moves to on a board; Page Up and Page Down go by `leap` rows. At an edge it stays put, so the page does not scroll. */
export function cellAfter(
  rows: readonly (readonly HTMLElement[])[],
  cell: HTMLElement,
  key: string,
  leap: number,
): HTMLElement | undefined {
  const row = rows.findIndex((cells) => cells.includes(cell));
  const column = rows[row].indexOf(cell);
  const places: Record<string, [number, number]> = {
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    PageUp: [row - leap, column],
    PageDown: [row + leap, column],
    Home: [row, 0],
    End: [row, rows[row].length - 1],
  };
  const place = places[key];
  return place && (rows[place[0]]?.[place[1]] ?? cell);
}
