import { categoryOf, indexOf, type Item, type Puzzle } from "../../puzzle/model.ts";
import { NEW_GAME, type Change, type Game, type Move } from "./game.ts";
import { SIGNS, type Sign } from "./marks.ts";
import type { Status } from "./progress.ts";
import { GAME_PREFIX, fieldsOf, readStored, writeStored } from "./storage.ts";

export const GAME_VERSION = 1;
export const NOTES_LENGTH = 5000;

export interface SavedGame extends Omit<Game, "solved"> {
  readonly version: typeof GAME_VERSION;
  /** Absent while the page is blank: looking at a puzzle does not start it. */
  readonly status?: Status;
  /** When it was saved, in milliseconds since 1970. An import keeps the later of two games. */
  readonly savedAt: number;
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const countOf = (value: unknown): number => (isCount(value) ? value : 0);

function isChange(value: unknown): value is Change {
  if (!Array.isArray(value)) return false;
  const [a, b, sign] = value as unknown[];
  return isCount(a) && isCount(b) && categoryOf(a) < categoryOf(b) && (sign === null || SIGNS.includes(sign as Sign));
}

function moveFrom(value: unknown): Move | undefined {
  const { write, strike, restart } = fieldsOf(value);
  if (Array.isArray(write) && write.every(isChange)) return { write };
  if (isCount(strike)) return { strike };
  return restart === true ? { restart } : undefined;
}

/** Undefined if the value is not a saved game of a version that we know. */
export function parseSavedGame(value: unknown): SavedGame | undefined {
  const { version, status, savedAt, moves, made, notes, seconds, hints, gaveUp, view } = fieldsOf(value);
  if (version !== GAME_VERSION || !Array.isArray(moves) || !isCount(made) || made > moves.length) return undefined;
  const parsed = moves.map(moveFrom);
  if (!parsed.every((move) => move !== undefined)) return undefined;
  return {
    version,
    status: status === "started" || status === "solved" ? status : undefined,
    savedAt: countOf(savedAt),
    moves: parsed,
    made,
    notes: typeof notes === "string" ? notes.slice(0, NOTES_LENGTH) : "",
    seconds: countOf(seconds),
    hints: countOf(hints),
    gaveUp: gaveUp === true,
    view: view === "table" || view === "grid" ? view : undefined,
  };
}

export function savedFrom({ solved, ...game }: Game, savedAt: number): SavedGame {
  const last = game.moves[game.made - 1];
  const started = (last && !("restart" in last)) || game.notes !== "";
  return { version: GAME_VERSION, status: solved ? "solved" : started ? "started" : undefined, savedAt, ...game };
}

/** The saved game of a puzzle. One that is damaged, or does not fit the puzzle, gives a new game. */
export function gameFrom(value: unknown, { size, clues }: Puzzle): Game {
  const saved = parseSavedGame(value);
  const exists = (item: Item): boolean => categoryOf(item) <= size.categories && indexOf(item) < size.positions;
  const fits = (move: Move): boolean =>
    "write" in move
      ? move.write.every(([a, b]) => exists(a) && exists(b))
      : !("strike" in move) || move.strike < clues.length;
  if (!saved?.moves.every(fits)) return NEW_GAME;
  const { moves, made, notes, seconds, hints, gaveUp, view, status } = saved;
  return { moves, made, notes, seconds, hints, gaveUp, view, solved: status === "solved" };
}

export const loadGame = (id: string, puzzle: Puzzle): Game => gameFrom(readStored(GAME_PREFIX + id), puzzle);

/** Says whether the game was kept. What a newer version of the site saved is left alone. */
export function storeGame(id: string, saved: SavedGame): boolean {
  const { version } = fieldsOf(readStored(GAME_PREFIX + id));
  return !(isCount(version) && version > GAME_VERSION) && writeStored(GAME_PREFIX + id, saved);
}
