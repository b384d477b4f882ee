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
