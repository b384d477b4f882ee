// Which day a try and its finish belong to. Dates are the player's own, such as `2027-03-05`.
import { restart, type Game, type Solve, type Tally } from "./game.ts";

const dayAfter = (date: string): string => new Date(Date.parse(date) + 86_400_000).toISOString().slice(0, 10);

/** The date that a solve counts for in a streak. */
export const countedOn = ({ on, day }: Solve): string => day ?? on;

/** A daily that was opened on its day can be finished on the next, so that midnight breaks no streak. */
export const isInTime = ({ day, late }: Tally, today: string): boolean =>
  day !== undefined && !late && (today === day || today === dayAfter(day));

/** Records the try's finish. A puzzle has one solve for a date, however often it is played. */
export function withSolve(game: Game, on: string): Game {
  const { seconds, hints, peeked, day, solves = [] } = game;
  const finish = { on, day: day !== on && isInTime(game, on) ? day : undefined, seconds, hints, peeked };
  const known = solves.some((solve) => countedOn(solve) === countedOn(finish));
  return { ...game, finish, told: undefined, solves: known ? solves : [...solves, finish] };
}

/** The game as the puzzle of a date. A try that ended before that date gives way to a fresh one. */
export function asDaily(game: Game, day: string, today: string): Game {
  const { finish, gaveUp } = game;
  const over = finish ? countedOn(finish) < day : gaveUp && game.day !== day;
  if (!over && (game.day === day || (finish && game.day))) return game;
  return { ...(over ? restart(game) : game), day, late: today > day || undefined };
}
