// What a player's saved games add up to. Nothing is stored for it, so a progress file carries it all.
import { RATINGS, type Rating } from "../../puzzle/grade.ts";
import type { Solve } from "../play/game.ts";
import type { SavedGame } from "../play/saved-game.ts";
import { dateOf } from "../play/time.ts";
import { dateOfDay, idOn, type Schedule } from "./daily.ts";
import { sizesSmallestFirst } from "./filter.ts";
import { distinct, type Listed } from "./puzzle-index.ts";

export type Games = ReadonlyMap<string, SavedGame>;

/** Version 1.0 kept no list of solves. Its finished game, folded into one move, still has its time. */
function solvesOf(game: SavedGame | undefined): readonly Solve[] {
  if (game?.status !== "solved") return [];
  const { solves, moves, seconds, hints, savedAt } = game;
  const untouched = moves.filter((move) => !("strike" in move)).length === 1 && savedAt < 1e14;
  return solves ?? (untouched ? [{ on: dateOf(new Date(savedAt)), seconds, hints }] : []);
}

export type DayStatus = "on-time" | "solved" | "started" | "new";

export function statusOn(schedule: Schedule, games: Games, day: number): DayStatus {
  const game = games.get(idOn(schedule, day) ?? "");
  return solvesOf(game).some(({ on }) => on === dateOfDay(day)) ? "on-time" : (game?.status ?? "new");
}

/** Runs of days whose puzzles were solved on the day. Today's does not break one until the day is over. */
export function streaksOf(schedule: Schedule, games: Games, today: number): { current: number; best: number } {
  let [current, best] = [0, 0];
  for (let day = 0; day <= today; day++) {
    if (statusOn(schedule, games, day) === "on-time") best = Math.max(best, ++current);
    else if (day < today) current = 0;
  }
  return { current, best };
}

/** The games under way, the latest first. */
export function underWay(listed: readonly Listed[], games: Games): Listed[] {
  const savedAt = ({ id }: Listed): number => games.get(id)?.savedAt ?? 0;
  return distinct(listed)
    .filter(({ id }) => games.get(id)?.status === "started" && !games.get(id)?.gaveUp)
    .sort((a, b) => savedAt(b) - savedAt(a));
}

export interface Times {
  size: string;
  grade: Rating;
  solved: number;
  /** The quickest with no help, if there is one. */
  best?: number;
  median: number;
}

/** Only a puzzle's first solve counts, since the player then knows its answer. */
export function timesOf(listed: readonly Listed[], games: Games): Times[] {
  const firsts = distinct(listed).flatMap((puzzle) =>
    solvesOf(games.get(puzzle.id))
      .slice(0, 1)
      .map((solve) => ({ ...puzzle, ...solve })),
  );
  return sizesSmallestFirst(firsts).flatMap((size) =>
    RATINGS.flatMap((grade) => {
      const own = firsts
        .filter((one) => one.size === size && one.grade === grade)
        .sort((a, b) => a.seconds - b.seconds);
      if (own.length === 0) return [];
      const middle = (own.length - 1) / 2;
      const median = Math.round((own[Math.floor(middle)].seconds + own[Math.ceil(middle)].seconds) / 2);
      return {
        size,
        grade,
        solved: own.length,
        best: own.find(({ hints, peeked }) => hints === 0 && !peeked)?.seconds,
        median,
      };
    }),
  );
}
