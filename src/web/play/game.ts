import type { Mark, View } from "../../solve/deduce/step.ts";
import type { Answer, Item } from "../../puzzle/model.ts";
import { cellOf, pairOf, signOf, wrongMarks, type Cell, type Sign, type Signs } from "./marks.ts";

/** A cell's two items and its new sign; null rubs it out. */
export type Change = readonly [Item, Item, Sign | null];

/** Write in cells; strike a clue out or bring it back; or clear everything. One undo takes back one move. */
export type Move = { readonly write: readonly Change[] } | { readonly strike: number } | { readonly restart: true };

export interface Game {
  readonly moves: readonly Move[];
  /** How many of the moves are made. The rest can be redone. */
  readonly made: number;
  readonly notes: string;
  readonly seconds: number;
  readonly hints: number;
  /** Once solved, a puzzle stays so in lists, even if it is played again. */
  readonly solved: boolean;
  readonly gaveUp: boolean;
  readonly view?: View;
}

/** What the moves have left on the page. */
export interface Position {
  readonly signs: Signs;
  readonly struck: ReadonlySet<number>;
}

export const NEW_GAME: Game = { moves: [], made: 0, notes: "", seconds: 0, hints: 0, solved: false, gaveUp: false };

/** Older moves are folded together, so a saved game stays small. */
export const UNDO_DEPTH = 1000;

export const changeOf = (cell: Cell, sign: Sign | undefined): Change => [...pairOf(cell), sign ?? null];
export const writing = (marks: readonly Mark[]): Move => ({ write: marks.map((m) => [m.a, m.b, signOf(m)]) });
export const erasing = (marks: readonly Mark[]): Move => ({ write: marks.map(({ a, b }) => [a, b, null]) });

export function positionOf({ moves, made }: Pick<Game, "moves" | "made">): Position {
  const [signs, struck] = [new Map<Cell, Sign>(), new Set<number>()];
  for (const move of moves.slice(0, made)) {
    if ("write" in move) {
      for (const [a, b, sign] of move.write) {
        signs.delete(cellOf(a, b));
        if (sign) signs.set(cellOf(a, b), sign);
      }
    } else if ("strike" in move) {
      if (!struck.delete(move.strike)) struck.add(move.strike);
    } else {
      signs.clear();
      struck.clear();
    }
  }
  return { signs, struck };
}

/** The same position, with the first `count` moves replaced by the fewest that have their effect. */
export function folded(game: Game, count: number): Game {
  const { signs, struck } = positionOf({ moves: game.moves, made: count });
  const start: Move[] = [...struck].map((strike) => ({ strike }));
  start.push({ write: [...signs].map(([cell, sign]) => changeOf(cell, sign)) });
  return { ...game, moves: [...start, ...game.moves.slice(count)], made: game.made - count + start.length };
}

export function play(game: Game, move: Move): Game {
  const next = { ...game, moves: [...game.moves.slice(0, game.made), move], made: game.made + 1 };
  return next.made > 2 * UNDO_DEPTH ? folded(next, UNDO_DEPTH) : next;
}

export const undo = (game: Game): Game => ({ ...game, made: Math.max(0, game.made - 1) });
export const redo = (game: Game): Game => ({ ...game, made: Math.min(game.moves.length, game.made + 1) });

/** A restart is a move, so a slip of the finger can be undone. */
export const restart = (game: Game): Game => ({
  ...play(game, { restart: true }),
  seconds: 0,
  hints: 0,
  gaveUp: false,
});

/** Undoes moves until no wrong mark is left, and with them whatever was built on a mistake. */
export function rewind(game: Game, answer: Answer): Game {
  while (wrongMarks(positionOf(game).signs, answer).length > 0) game = undo(game);
  return game;
}
