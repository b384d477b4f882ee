// What a player's saved games add up to. Nothing is stored for it, so a progress file carries it all.
import { RATINGS, type Rating } from "../../puzzle/grade.ts";
import { isBegun } from "../play/game.ts";
import { isPlayedAt, solvesOf, storedGames, type SavedGame } from "../play/saved-game.ts";
import { countedOn, isInTime } from "../play/solves.ts";
import { dateOfDay, idOn, type Schedule } from "../../base/daily.ts";
import { sizesSmallestFirst } from "./filter.ts";
import { distinct, type Listed } from "./puzzle-index.ts";

export type Games = ReadonlyMap<string, SavedGame>;

/** The games of this site's puzzles, and others that were played here. Another site on the host has its own. */
export function ownGames(listed: readonly Listed[], site: string): Games {
  const ids = new Set(listed.map(({ id }) => id));
  return new Map([...storedGames()].filter(([id, game]) => ids.has(id) || isPlayedAt(game, site)));
}

export type DayStatus = "on-time" | "solved" | "started" | "new";

/** A solve from before a day does not count for it, since the puzzle then opens afresh. */
export function statusOn(schedule: Schedule, games: Games, day: number): DayStatus {
  const [game, date] = [games.get(idOn(schedule, day) ?? ""), dateOfDay(day)];
  if (game?.status !== "solved") return game?.status ?? "new";
  const dates = solvesOf(game)?.map(countedOn) ?? [];
  if (dates.includes(date)) return "on-time";
  if (dates.some((solved) => solved > date)) return "solved";
  return game.day === date && isBegun(game) ? "started" : "new";
}

/** Whether a day's puzzle can still be solved in time. */
function isOpen(schedule: Schedule, games: Games, day: number, today: number): boolean {
  const game = games.get(idOn(schedule, day) ?? "");
  return day === today || (game?.day === dateOfDay(day) && !game.gaveUp && isInTime(game, dateOfDay(today)));
}

/** Runs of days whose puzzles were solved in time. A day that still can be, or that had no puzzle, does not break one. */
export function streaksOf(schedule: Schedule, games: Games, today: number): { current: number; best: number } {
  let [current, best] = [0, 0];
  for (let day = Math.min(schedule.first, today); day <= today; day++) {
    if (statusOn(schedule, games, day) === "on-time") best = Math.max(best, ++current);
    else if (idOn(schedule, day) && !isOpen(schedule, games, day, today)) current = 0;
  }
  return { current, best };
}

/** A puzzle that was solved before is under way again while it is played as a daily. */
const isUnderWay = (game: SavedGame | undefined): boolean =>
  game !== undefined &&
  !game.gaveUp &&
  (game.status === "started" || (Boolean(game.day) && !game.finish && isBegun(game)));

/** The games under way, the latest first. */
export function underWay(listed: readonly Listed[], games: Games): Listed[] {
  const savedAt = ({ id }: Listed): number => games.get(id)?.savedAt ?? 0;
  return distinct(listed)
    .filter(({ id }) => isUnderWay(games.get(id)))
    .sort((a, b) => savedAt(b) - savedAt(a));
}

export interface Times extends Pick<Listed, "family" | "size"> {
  grade: Rating;
  solved: number;
  /** The quickest with no help, if there is one. */
  best?: number;
  median: number;
}

/** Only a puzzle's first solve counts, since the player then knows its answer. */
export function timesOf(listed: readonly Listed[], games: Games): Times[] {
  const firsts = distinct(listed).flatMap((puzzle) =>
    (solvesOf(games.get(puzzle.id)) ?? []).slice(0, 1).map((solve) => ({ ...puzzle, ...solve })),
  );
  const families = [undefined, ...new Set(firsts.flatMap(({ family }) => family ?? []))];
  const sizes = families.flatMap((family) => sizesSmallestFirst(firsts).map((size) => ({ family, size })));
  return sizes.flatMap(({ family, size }) =>
    RATINGS.flatMap((grade) => {
      const own = firsts
        .filter((one) => one.family === family && one.size === size && one.grade === grade)
        .sort((a, b) => a.seconds - b.seconds);
      if (own.length === 0) return [];
      const middle = (own.length - 1) / 2;
      const median = Math.round((own[Math.floor(middle)].seconds + own[Math.ceil(middle)].seconds) / 2);
      return {
        family,
        size,
        grade,
        solved: own.length,
        best: own.find(({ hints, peeked }) => hints === 0 && !peeked)?.seconds,
        median,
      };
    }),
  );
}
