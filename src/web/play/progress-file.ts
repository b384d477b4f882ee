import { parseSavedGame, storeGame, type SavedGame } from "./saved-game.ts";
import { GAME_PREFIX, fieldsOf, readStored, savedIds } from "./storage.ts";

const KIND = "zebrapress-progress";
const VERSION = 1;

/** Several times what a browser's storage holds. */
export const PROGRESS_BYTES = 32 * 1024 * 1024;

export interface ProgressFile {
  kind: typeof KIND;
  version: typeof VERSION;
  games: Record<string, SavedGame>;
}

/** How many games were taken, were already here in a later state, were damaged, and found no room. */
export const OUTCOMES = ["taken", "kept", "damaged", "unsaved"] as const;
export type Imported = Record<(typeof OUTCOMES)[number], number>;

const storedGame = (id: string): SavedGame | undefined => parseSavedGame(readStored(GAME_PREFIX + id));

export function exportProgress(): ProgressFile {
  const games = savedIds().flatMap((id) => {
    const game = storedGame(id);
    return game?.status ? [[id, game] as const] : [];
  });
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

/** A solved game outranks a started one, and then the later outranks the earlier. */
function outranks(game: SavedGame, other: SavedGame | undefined): boolean {
  if (!other?.status) return true;
  return game.status === other.status ? game.savedAt > other.savedAt : game.status === "solved";
}

/** Adds a file's games to this browser's, and deletes none. */
export function importProgress(bytes: Uint8Array): Imported | "unreadable" | "newer" {
  const { kind, version, games } = fieldsOf(readJson(bytes));
  if (kind !== KIND || typeof version !== "number") return "unreadable";
  if (version > VERSION) return "newer";
  const imported: Imported = { taken: 0, kept: 0, damaged: 0, unsaved: 0 };
  for (const [id, value] of Object.entries(fieldsOf(games))) {
    const game = parseSavedGame(value);
    if (!game || !/^\w{1,64}$/.test(id)) imported.damaged++;
    else if (!outranks(game, storedGame(id))) imported.kept++;
    else imported[storeGame(id, game) ? "taken" : "unsaved"]++;
  }
  return imported;
}
