import { FAMILY_NAMES, type FamilyName } from "../../puzzle/family.ts";
import { isBegun, positionOf, tryOf, type Solve, type Try } from "./game.ts";
import { settledOnGrids } from "./grid/settled.ts";
import type { Signs } from "./marks.ts";
import { settledOnPlan } from "./plan/marks.ts";
import { solvesOf, type SavedGame } from "./saved-game.ts";
import { countedOn } from "./solves.ts";

const movesOf = ({ moves, made }: Try): string[] => moves.slice(0, made).map((move) => JSON.stringify(move));

/** Whether one try is the other played on, even if that rubbed marks out. */
function continues(one: Try, other: Try): boolean {
  const [moves, start] = [movesOf(one), movesOf(other)];
  return start.length > 0 && moves.length > start.length && start.every((move, index) => move === moves[index]);
}

const boardOf = (one: Try): string => [...positionOf(one).signs].map(String).sort().join();

/** How much each of some boards settles. */
const SETTLED: Record<FamilyName, (boards: readonly Signs[]) => number[]> = {
  grid: settledOnGrids,
  plan: (boards) => boards.map(settledOnPlan),
};

/** By how much a game is further on than another. The time of saving only settles a tie. */
function lead(game: SavedGame, other: SavedGame): number {
  const by = (measure: (one: SavedGame) => number): number => measure(game) - measure(other);
  const settled = SETTLED[FAMILY_NAMES.find((name) => name === game.family) ?? "grid"];
  const [own, others] = settled([game, other].map((one) => positionOf(one).signs));
  return (
    by(({ status }) => Number(status === "solved")) ||
    Number(continues(game, other)) - Number(continues(other, game)) ||
    own - others ||
    by(({ savedAt }) => savedAt)
  );
}

/** Every board that differs from the present one, but for those that another has only played on from. */
function otherBoards(present: Try, others: readonly Try[]): Try[] | undefined {
  const all = [present, ...others];
  const latest = [present, ...others.filter((one) => isBegun(one) && !all.some((later) => continues(later, one)))];
  const boards = latest.map(boardOf);
  const kept = latest.filter((_, index) => index > 0 && boards.indexOf(boards[index]) === index);
  return kept.length > 0 ? kept.map(tryOf) : undefined;
}

/** The first notes, and then those lines of the second that they lack. */
function bothNotes(first: string, second: string): string {
  if (first.startsWith(second)) return first;
  if (second.startsWith(first)) return second;
  const known = new Set(first.split("\n").map((line) => line.trim()));
  const lacking = second.split("\n").filter((line) => line.trim() === "" || !known.has(line.trim()));
  const added = lacking.join("\n").trim();
  return added ? `${first}\n\n${added}` : first;
}

function bothSolves(first: readonly Solve[] = [], second: readonly Solve[] = []): Solve[] | undefined {
  const all = [...first, ...second.filter((solve) => !first.some((known) => countedOn(known) === countedOn(solve)))];
  return all.length > 0 ? all.sort((a, b) => (a.on < b.on ? -1 : 1)) : undefined;
}

/** Two browsers' games of one puzzle as one. The further board is in play, and nothing of the other is lost. */
export function merged(here: SavedGame, other: SavedGame): SavedGame {
  const [ahead, behind] = lead(other, here) > 0 ? [other, here] : [here, other];
  return {
    ...ahead,
    status: ahead.status ?? behind.status,
    notes: bothNotes(ahead.notes, behind.notes),
    peeked: ahead.peeked || (ahead.status !== "solved" && (behind.peeked || behind.gaveUp)) || undefined,
    solves: bothSolves(solvesOf(ahead), solvesOf(behind)),
    others: otherBoards(ahead, [...(here.others ?? []), behind, ...(other.others ?? [])]),
    sites: here.sites,
  };
}
