import { folded, NEW_GAME, type Game } from "../game.ts";
import { loadGame, savedFrom, storedGame, storeGame } from "../saved-game.ts";
import { isFinished } from "../session.ts";
import { GAME_PREFIX } from "../storage.ts";
import type { Subject } from "../subject.ts";

/** Where a game is kept between visits. */
export interface Keeper {
  load(): Game;
  /** Says whether it was kept. `onlyClock` is for a game in which nothing but time has passed. */
  save(game: Game, onlyClock?: boolean): boolean;
  /** Calls back when another tab, or this one before Back was pressed, may have played on. */
  watch(changed: () => void, signal: AbortSignal): void;
}

export function browserKeeper(subject: Subject): Keeper {
  const { id } = subject.stored;
  let kept = true;
  return {
    load: () => loadGame(id, subject.puzzle),
    save(game, onlyClock) {
      // A finished game needs no history, and there may be thousands of them.
      const short = isFinished(subject, game) ? folded(game, game.made) : game;
      return (kept = storeGame(id, savedFrom(short, (onlyClock && storedGame(id)?.savedAt) || Date.now())));
    },
    watch(changed, signal) {
      addEventListener("storage", (event) => event.key === GAME_PREFIX + id && changed(), { signal });
      addEventListener("pageshow", (event) => event.persisted && kept && changed(), { signal });
    },
  };
}

/** A lesson starts afresh each time, and counts for nothing. */
export const FORGETFUL: Keeper = { load: () => NEW_GAME, save: () => true, watch: () => {} };
