// A browser may block storage or run out of it. Nothing here throws, so play goes on either way.

export const GAME_PREFIX = "zebrapress:game:";

/** The JSON under a key; undefined if it is missing, damaged or out of reach. */
export function readStored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

/** Says whether the value was kept. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The ids of the puzzles that have a saved game. */
export function savedIds(): string[] {
  try {
    return Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? "")
      .filter((key) => key.startsWith(GAME_PREFIX))
      .map((key) => key.slice(GAME_PREFIX.length));
  } catch {
    return [];
  }
}

/** A value's fields, to be checked one by one. Anything but an object has none. */
export const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
