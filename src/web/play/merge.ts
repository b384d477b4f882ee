import { positionOf, type Solve } from "./game.ts";
import { inkOf } from "./marks.ts";
import { NOTES_LENGTH, type SavedGame } from "./saved-game.ts";

const movesOf = ({ moves, made }: SavedGame): string[] => moves.slice(0, made).map((move) => JSON.stringify(move));

/** Whether one game is the other played on, even if that rubbed marks out. */
function continues(game: SavedGame, other: SavedGame): boolean {
  const [moves, start] = [movesOf(game), movesOf(other)];
  return start.length > 0 && moves.length > start.length && start.every((move, index) => move === moves[index]);
}

/** By how much a game is further on than another. The time of saving only settles a tie. */
function lead(game: SavedGame, other: SavedGame): number {
  const by = (measure: (one: SavedGame) => number): number => measure(game) - measure(other);
  return (
    by(({ status }) => Number(status === "solved")) ||
    Number(continues(game, other)) - Number(continues(other, game)) ||
    by((one) => inkOf(positionOf(one).signs).length) ||
    by(({ savedAt }) => savedAt)
  );
}

function bothNotes(first: string, second: string): string {
  if (first.includes(second)) return first;
  return second.includes(first) ? second : `${first}\n\n${second}`.slice(0, NOTES_LENGTH);
}

function bothSolves(first: readonly Solve[] = [], second: readonly Solve[] = []): Solve[] | undefined {
  const all = [...first, ...second.filter(({ on }) => !first.some((solve) => solve.on === on))];
  return all.length > 0 ? all.sort((a, b) => (a.on < b.on ? -1 : 1)) : undefined;
}

/** Two browsers' games of one puzzle as one: the further board, with the notes and the solves of both. */
export function merged(here: SavedGame, other: SavedGame): SavedGame {
  const [ahead, behind] = lead(other, here) > 0 ? [other, here] : [here, other];
  return {
    ...ahead,
    status: ahead.status ?? behind.status,
    notes: bothNotes(ahead.notes, behind.notes),
    peeked: ahead.peeked || (ahead.status !== "solved" && (behind.peeked || behind.gaveUp)) || undefined,
    solves: bothSolves(ahead.solves, behind.solves),
  };
}
