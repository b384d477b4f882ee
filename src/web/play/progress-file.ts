import { merged } from "./merge.ts";
import { parseSavedGame, storedGame, storedGames, storeGame, type SavedGame } from "./saved-game.ts";
import { fieldsOf } from "./storage.ts";

const KIND = "zebrapress-progress";
const VERSION = 1;

/** Several times what a browser's storage holds. */
export const PROGRESS_BYTES = 32 * 1024 * 1024;

export interface ProgressFile {
  kind: typeof KIND;
  version: typeof VERSION;
  games: Record<string, SavedGame>;
}

/** How many games were taken, had nothing new, were damaged, and found no room. */
export const OUTCOMES = ["taken", "kept", "damaged", "unsaved"] as const;
export type Imported = Record<(typeof OUTCOMES)[number], number>;

export function exportProgress(): ProgressFile {
  const games = [...storedGames()].filter(([, game]) => game.status);
  return { kind: KIND, version: VERSION, games: Object.fromEntries(games) };
}

function readJson(bytes: Uint8Array): unknown {
  try {
    // We write UTF-8, but Notepad may have saved it again as UTF-16.
    const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
    return JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch {
    return undefined;
  }
}

function take(id: string, game: SavedGame): keyof Imported {
  const here = storedGame(id);
  const both = here ? merged(here, game) : game;
  if (JSON.stringify(both) === JSON.stringify(here)) return "kept";
  return storeGame(id, both) ? "taken" : "unsaved";
}

/** Adds a file's games to this browser's, and deletes none. */
export function importProgress(bytes: Uint8Array): Imported | "unreadable" | "newer" {
  const { kind, version, games } = fieldsOf(readJson(bytes));
  if (kind !== KIND || typeof version !== "number") return "unreadable";
  if (version > VERSION) return "newer";
  const imported: Imported = { taken: 0, kept: 0, damaged: 0, unsaved: 0 };
  for (const [id, value] of Object.entries(fieldsOf(games))) {
    const game = parseSavedGame(value);
    imported[game && /^\w{1,64}$/.test(id) ? take(id, game) : "damaged"]++;
  }
  return imported;
}
