import { merged } from "./merge.ts";
import { isPlayedAt, parseSavedGame, storedGame, storeGame, type SavedGame } from "./saved-game.ts";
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

/** Where a game was played is left out, since the file may go to a site at another address. */
export function exportProgress(games: ReadonlyMap<string, SavedGame>): ProgressFile {
  const played = [...games].filter(([, game]) => game.status).map(([id, game]) => [id, { ...game, sites: undefined }]);
  return { kind: KIND, version: VERSION, games: Object.fromEntries(played) };
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function take(id: string, game: SavedGame, site: string): keyof Imported {
  const here = storedGame(id);
  const both = here ? merged(here, game) : game;
  if (here && isPlayedAt(here, site) && JSON.stringify(both) === JSON.stringify(merged(here, here))) return "kept";
  return storeGame(id, both, site) ? "taken" : "unsaved";
}

/** Adds a file's games to this browser's, and deletes none. */
export function importProgress(text: string, site: string): Imported | "unreadable" | "newer" {
  const { kind, version, games } = fieldsOf(readJson(text));
  if (kind !== KIND || typeof version !== "number") return "unreadable";
  if (version > VERSION) return "newer";
  const imported: Imported = { taken: 0, kept: 0, damaged: 0, unsaved: 0 };
  for (const [id, value] of Object.entries(fieldsOf(games))) {
    const game = parseSavedGame(value);
    imported[game && /^\w{1,64}$/.test(id) ? take(id, game, site) : "damaged"]++;
  }
  return imported;
}
