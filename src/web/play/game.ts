import type { Mark, View } from "../../solve/deduce/step.ts";
import { pairOf, signOf, spotAt, type Sign, type Signs, type Spot } from "./marks.ts";

/**
 * A spot's two numbers and its new sign; null rubs it out. Saved games hold these. On a grid the numbers are two items,
 * each its category's index times 8 plus its own, and the culprit is 72. On a floor plan they are a square (its row
 * times 16 plus its column) and a person; 15 is everyone, and 16 plus a person is a maybe.
 */
export type Change = readonly [number, number, Sign | null];

/** What is counted in one try at a puzzle. */
export interface Tally {
  readonly seconds: number;
  readonly hints: number;
  readonly gaveUp: boolean;
  /** What the hints have been about, so that asking again costs nothing. */
  readonly told?: readonly string[];
  /** The date whose puzzle of the day this is a try at. */
  readonly day?: string;
  /** It was first opened after that date. */
  readonly late?: true;
  /** A try finishes once, whatever is undone and redone afterwards. */
  readonly finish?: Solve;
}

/** A restart holds the tally of the try on its other side, which undo and redo bring back. */
export interface Restart {
  readonly restart: true;
  readonly tally?: Tally;
}

/** A finish that counted, on the player's own date, such as `2027-03-05`. */
export interface Solve {
  readonly on: string;
  /** The day before, if this was that day's puzzle and was opened on it. */
  readonly day?: string;
  readonly seconds: number;
  readonly hints: number;
  readonly peeked?: true;
}

/** Write in cells; strike a clue out or bring it back; name the culprit; or clear everything. One undo takes back one move. */
export type Move =
  { readonly write: readonly Change[] } | { readonly strike: number } | { readonly accuse: number } | Restart;

/** One go at a puzzle, with those before it behind its restarts. */
export interface Try extends Tally {
  readonly moves: readonly Move[];
  /** How many of the moves are made. The rest can be redone. */
  readonly made: number;
}

export interface Game extends Try {
  /** Its family's name, by which an import compares boards with no puzzle at hand. A grid's game has none. */
  readonly family?: string;
  readonly notes: string;
  /** Once solved, a puzzle stays so in lists, even if it is played again. */
  readonly solved: boolean;
  /** The player saw the answer or the worked solution before finishing. No restart unsees it. */
  readonly peeked?: true;
  /** Oldest first, and one a date at most. */
  readonly solves?: readonly Solve[];
  readonly view?: View;
  /** Boards that came from another browser, or gave way to one that did. */
  readonly others?: readonly Try[];
}

/** What the moves have left on the page. */
export interface Position {
  readonly signs: Signs;
  readonly struck: ReadonlySet<number>;
  /** In a whodunit, the suspects who have been accused, in turn. */
  readonly accused?: readonly number[];
}

export const NEW_GAME: Game = { moves: [], made: 0, notes: "", seconds: 0, hints: 0, solved: false, gaveUp: false };

/** Older moves are folded together, so a saved game stays small. */
export const UNDO_DEPTH = 1000;

export const changeOf = (spot: Spot, sign: Sign | undefined): Change => [...pairOf(spot), sign ?? null];
export const writing = (marks: readonly Mark[]): { write: Change[] } => ({
  write: marks.map((m) => [m.a, m.b, signOf(m)]),
});
export const erasing = (marks: readonly Mark[]): Move => ({ write: marks.map(({ a, b }) => [a, b, null]) });

export function positionOf({ moves, made }: Pick<Try, "moves" | "made">): Position {
  const [signs, struck] = [new Map<Spot, Sign>(), new Set<number>()];
  let accused: number[] | undefined;
  for (const move of moves.slice(0, made)) {
    if ("write" in move) {
      for (const [a, b, sign] of move.write) {
        signs.delete(spotAt(a, b));
        if (sign) signs.set(spotAt(a, b), sign);
      }
    } else if ("strike" in move) {
      if (!struck.delete(move.strike)) struck.add(move.strike);
    } else if ("accuse" in move) accused = [...(accused ?? []), move.accuse];
    else {
      accused = undefined;
      signs.clear();
      struck.clear();
    }
  }
  return { signs, struck, accused };
}

/** The same position, with the first `count` moves replaced by the fewest that have their effect. */
export function folded<T extends Try>(game: T, count: number): T {
  const { signs, struck, accused = [] } = positionOf({ moves: game.moves, made: count });
  const start: Move[] = [...struck].map((strike) => ({ strike }));
  start.push(
    { write: [...signs].map(([spot, sign]) => changeOf(spot, sign)) },
    ...accused.map((accuse) => ({ accuse })),
  );
  return { ...game, moves: [...start, ...game.moves.slice(count)], made: game.made - count + start.length };
}

/** Gives each mark of a game that was folded whole a move of its own, so that an undo takes back one. */
export function unfolded(game: Game): Game {
  if (game.made < game.moves.length || game.moves.filter((move) => "write" in move).length > 1) return game;
  const moves = game.moves.flatMap((move): Move[] =>
    "write" in move ? move.write.map((change) => ({ write: [change] })) : [move],
  );
  return { ...game, moves, made: moves.length };
}

/** Whether anything has been done since the start or the last restart. */
export const isBegun = ({ moves, made }: Try): boolean => made > 0 && !("restart" in moves[made - 1]);

export function play(game: Game, move: Move): Game {
  const next = { ...game, moves: [...game.moves.slice(0, game.made), move], made: game.made + 1 };
  return next.made > 2 * UNDO_DEPTH ? folded(next, UNDO_DEPTH) : next;
}

function tallyOf({ seconds, hints, gaveUp, told, day, late, finish }: Tally): Tally {
  return { seconds, hints, gaveUp, told, day, late, finish };
}

export const tryOf = (one: Try): Try => ({ moves: one.moves, made: one.made, ...tallyOf(one) });

/** Takes up the first of the other boards. The present one goes to the end of their queue. */
export function withOtherBoard(game: Game): Game {
  const [next, ...rest] = game.others ?? [];
  return next ? { ...game, ...tryOf(next), others: [...rest, tryOf(game)] } : game;
}

/** Counts a hint, unless this try has already been told all that it says. */
export function withHint(game: Game, facts: readonly string[]): Game {
  const { told = [], hints } = game;
  const news = facts.filter((fact) => !told.includes(fact));
  return news.length > 0 && !game.finish ? { ...game, hints: hints + 1, told: [...told, ...news] } : game;
}

/** Passing over a restart, either way, changes one try's tally for the other's. */
function across(game: Game, index: number): Game {
  const move = game.moves[index];
  if (!("restart" in move) || !move.tally) return game;
  return {
    ...game,
    ...tallyOf(move.tally),
    moves: game.moves.map((one) => (one === move ? { restart: true, tally: tallyOf(game) } : one)),
  };
}

export function undo(game: Game): Game {
  if (game.made === 0) return game;
  const before = across(game, game.made - 1);
  return { ...before, made: game.made - 1, gaveUp: before.gaveUp || game.gaveUp };
}

export const redo = (game: Game): Game =>
  game.made === game.moves.length ? game : { ...across(game, game.made), made: game.made + 1 };

/** A restart is a move, so a slip of the finger can be undone. A daily that is not yet solved stays that day's. */
export const restart = (game: Game): Game => ({
  ...play(game, { restart: true, tally: tallyOf(game) }),
  ...tallyOf(game.finish ? NEW_GAME : { ...NEW_GAME, day: game.day, late: game.late }),
});

/** Undoes moves until no wrong mark is left, and with them whatever was built on a mistake. */
export function rewind(game: Game, wrongMarks: (signs: Signs) => readonly Mark[]): Game {
  while (wrongMarks(positionOf(game).signs).length > 0) game = undo(game);
  return game;
}
