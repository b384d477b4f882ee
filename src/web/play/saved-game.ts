import { CULPRIT, categoryOf, indexOf, type Item, type Puzzle } from "../../puzzle/model.ts";
import { NEW_GAME, type Change, type Game, type Move, type Solve, type Tally } from "./game.ts";
import { SIGNS, type Sign } from "./marks.ts";
import type { Status } from "./progress.ts";
import { GAME_PREFIX, fieldsOf, readStored, savedIds, writeStored } from "./storage.ts";

const GAME_VERSION = 1;
export const NOTES_LENGTH = 20_000;

export interface SavedGame extends Omit<Game, "solved"> {
  readonly version: typeof GAME_VERSION;
  /** Absent while the page is blank: looking at a puzzle does not start it. */
  readonly status?: Status;
  /** When the player last changed it, in milliseconds since 1970. The clock alone is no change. */
  readonly savedAt: number;
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const countOf = (value: unknown): number => (isCount(value) ? value : 0);

function isChange(value: unknown): value is Change {
  if (!Array.isArray(value)) return false;
  const [a, b, sign] = value as unknown[];
  return isCount(a) && isCount(b) && categoryOf(a) < categoryOf(b) && (sign === null || SIGNS.includes(sign as Sign));
}

function tallyFrom(value: unknown): Tally {
  const { seconds, hints, gaveUp } = fieldsOf(value);
  return { seconds: countOf(seconds), hints: countOf(hints), gaveUp: gaveUp === true };
}

function solvesFrom(value: unknown): Solve[] {
  const { on, seconds, hints, peeked } = fieldsOf(value);
  if (typeof on !== "string" || !/^\d{4}-\d\d-\d\d$/.test(on)) return [];
  return [{ on, seconds: countOf(seconds), hints: countOf(hints), peeked: peeked === true || undefined }];
}

function moveFrom(value: unknown): Move | undefined {
  const { write, strike, accuse, restart, tally } = fieldsOf(value);
  if (Array.isArray(write) && write.every(isChange)) return { write };
  if (isCount(strike)) return { strike };
  if (isCount(accuse)) return { accuse };
  return restart === true ? { restart, tally: tally ? tallyFrom(tally) : undefined } : undefined;
}

/** Undefined if the value is not a saved game of a version that we know. */
export function parseSavedGame(value: unknown): SavedGame | undefined {
  const { version, status, savedAt, moves, made, notes, peeked, solves, view } = fieldsOf(value);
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
    ...tallyFrom(value),
    peeked: peeked === true || undefined,
    solves: Array.isArray(solves) ? solves.flatMap(solvesFrom) : undefined,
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
  const exists = (item: Item): boolean =>
    item === CULPRIT
      ? size.suspects !== undefined
      : categoryOf(item) <= size.categories && indexOf(item) < size.positions;
  const fits = (move: Move): boolean => {
    if ("write" in move) return move.write.every(([a, b]) => exists(a) && exists(b));
    if ("accuse" in move) return exists(move.accuse) && categoryOf(move.accuse) === size.suspects;
    return !("strike" in move) || move.strike < clues.length;
  };
  if (!saved?.moves.every(fits)) return NEW_GAME;
  const { moves, made, notes, seconds, hints, gaveUp, peeked, solves, view, status } = saved;
  return { moves, made, notes, seconds, hints, gaveUp, peeked, solves, view, solved: status === "solved" };
}

export const storedGame = (id: string): SavedGame | undefined => parseSavedGame(readStored(GAME_PREFIX + id));

/** Every game in this browser, by its puzzle's id. */
export function storedGames(): Map<string, SavedGame> {
  return new Map(
    savedIds().flatMap((id) => {
      const game = storedGame(id);
      return game ? [[id, game] as const] : [];
    }),
  );
}

export const loadGame = (id: string, puzzle: Puzzle): Game => gameFrom(readStored(GAME_PREFIX + id), puzzle);

/** Says whether the game was kept. What a newer version of the site saved is left alone. */
export function storeGame(id: string, saved: SavedGame): boolean {
  const { version } = fieldsOf(readStored(GAME_PREFIX + id));
  return !(isCount(version) && version > GAME_VERSION) && writeStored(GAME_PREFIX + id, saved);
}
