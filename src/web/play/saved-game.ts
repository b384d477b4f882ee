import { folded, isBegun, tryOf } from "./game.ts";
import type { Change, Game, Move, Solve, Tally, Try } from "./game.ts";
import { SIGNS, type Sign } from "./marks.ts";
import type { Status } from "./progress.ts";
import { GAME_PREFIX, fieldsOf, readStored, savedIds, writeStored } from "./storage.ts";
import type { Subject } from "./subject.ts";
import { dateOf } from "../../base/daily.ts";

const GAME_VERSION = 1;

export interface SavedGame extends Omit<Game, "solved"> {
  readonly version: typeof GAME_VERSION;
  /** Absent while the page is blank: looking at a puzzle does not start it. */
  readonly status?: Status;
  /** When the player last changed it, in milliseconds since 1970. The clock alone is no change. */
  readonly savedAt: number;
  /** The paths of the sites where it was played. Sites on one host share the browser's storage. */
  readonly sites?: readonly string[];
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const countOf = (value: unknown): number => (isCount(value) ? value : 0);

function isChange(value: unknown): value is Change {
  if (!Array.isArray(value)) return false;
  const [a, b, sign] = value as unknown[];
  return isCount(a) && isCount(b) && (sign === null || SIGNS.includes(sign as Sign));
}

const dateFrom = (value: unknown): string | undefined =>
  typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value) && Date.parse(value) >= 0 ? value : undefined;

/** The usable members of a list. */
const listFrom = <T>(value: unknown, read: (member: unknown) => T | undefined): T[] | undefined =>
  Array.isArray(value) ? value.map(read).filter((member) => member !== undefined) : undefined;

const textFrom = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

function solveFrom(value: unknown): Solve | undefined {
  const { day, seconds, hints, peeked } = fieldsOf(value);
  const on = dateFrom(fieldsOf(value).on);
  if (!on) return undefined;
  return {
    on,
    day: dateFrom(day),
    seconds: countOf(seconds),
    hints: countOf(hints),
    peeked: peeked === true || undefined,
  };
}

function tallyFrom(value: unknown): Tally {
  const { seconds, hints, gaveUp, told, day, late, finish } = fieldsOf(value);
  return {
    seconds: countOf(seconds),
    hints: countOf(hints),
    gaveUp: gaveUp === true,
    told: listFrom(told, textFrom),
    day: dateFrom(day),
    late: late === true || undefined,
    finish: solveFrom(finish),
  };
}

function moveFrom(value: unknown): Move | undefined {
  const { write, strike, accuse, restart, tally } = fieldsOf(value);
  if (Array.isArray(write) && write.every(isChange)) return { write };
  if (isCount(strike)) return { strike };
  if (isCount(accuse)) return { accuse };
  return restart === true ? { restart, tally: tally ? tallyFrom(tally) : undefined } : undefined;
}

function tryFrom(value: unknown): Try | undefined {
  const { moves, made } = fieldsOf(value);
  if (!Array.isArray(moves) || !isCount(made) || made > moves.length) return undefined;
  const parsed = moves.map(moveFrom);
  return parsed.every((move) => move !== undefined) ? { moves: parsed, made, ...tallyFrom(value) } : undefined;
}

/** Undefined if the value is not a saved game of a version that we know. */
export function parseSavedGame(value: unknown): SavedGame | undefined {
  const { version, family, status, savedAt, notes, peeked, solves, view, others, sites } = fieldsOf(value);
  const present = tryFrom(value);
  if (version !== GAME_VERSION || !present) return undefined;
  return {
    version,
    family: textFrom(family),
    status: status === "started" || status === "solved" ? status : undefined,
    savedAt: countOf(savedAt),
    ...present,
    notes: textFrom(notes) ?? "",
    peeked: peeked === true || undefined,
    solves: listFrom(solves, solveFrom),
    view: view === "table" || view === "grid" ? view : undefined,
    others: listFrom(others, tryFrom),
    sites: listFrom(sites, textFrom),
  };
}

/** Version 1.0 kept no list of solves. Its finished game, folded into one move, still has its time. */
export function solvesOf(game: SavedGame | undefined): readonly Solve[] | undefined {
  if (game?.status !== "solved") return undefined;
  const { solves, moves, seconds, hints, savedAt } = game;
  const untouched = moves.filter((move) => !("strike" in move)).length === 1 && savedAt < 1e14;
  return solves ?? (untouched ? [{ on: dateOf(new Date(savedAt)), seconds, hints }] : undefined);
}

export function savedFrom({ solved, ...game }: Game, savedAt: number): SavedGame {
  const started = isBegun(game) || game.notes !== "" || game.others?.some(isBegun);
  return { version: GAME_VERSION, status: solved ? "solved" : started ? "started" : undefined, savedAt, ...game };
}

/** Earlier releases did not say where a game was played, so every site on the host takes such a game for its own. */
export const isPlayedAt = ({ sites }: SavedGame, site: string): boolean => sites?.includes(site) ?? true;

/** The saved game of a puzzle. One that is damaged, or does not fit the puzzle, gives a new game. */
export function gameFrom(value: unknown, { stored, suspects, hasSpot, newGame }: Subject): Game {
  const saved = parseSavedGame(value);
  const fits = (move: Move): boolean => {
    if ("write" in move) return move.write.every(([a, b]) => hasSpot(a, b));
    if ("accuse" in move) return suspects.includes(move.accuse);
    return !("strike" in move) || move.strike < stored.clues.length;
  };
  if (!saved?.moves.every(fits)) return newGame;
  const { notes, peeked, view, status } = saved;
  const others = saved.others?.filter(({ moves }) => moves.every(fits));
  return {
    ...newGame,
    ...tryOf(saved),
    notes,
    peeked,
    solves: solvesOf(saved),
    view,
    others,
    solved: status === "solved",
  };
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

export const loadGame = (id: string, subject: Subject): Game => gameFrom(readStored(GAME_PREFIX + id), subject);

/** Frees storage by folding the finished games, which lose only the order of their moves. */
function foldFinished(): void {
  for (const [id, game] of storedGames())
    if (game.finish && game.made === game.moves.length) writeStored(GAME_PREFIX + id, folded(game, game.made));
}

/** Says whether the game was kept. What a newer version of the site saved is left alone. */
export function storeGame(id: string, saved: SavedGame, site: string): boolean {
  const { version, sites } = fieldsOf(readStored(GAME_PREFIX + id));
  if (isCount(version) && version > GAME_VERSION) return false;
  const value = { ...saved, sites: [...new Set(listFrom(sites, textFrom)).add(site)] };
  if (writeStored(GAME_PREFIX + id, value)) return true;
  foldFinished();
  return writeStored(GAME_PREFIX + id, value);
}
