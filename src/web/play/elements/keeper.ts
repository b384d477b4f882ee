import type { Game } from "../game.ts";
import { loadGame, savedFrom, storedGame, storeGame } from "../saved-game.ts";
import { resumed } from "../session.ts";
import { asDaily } from "../solves.ts";
import { GAME_PREFIX } from "../storage.ts";
import type { Subject } from "../subject.ts";
import { today } from "../../../base/daily.ts";
import { siteRoot } from "./dom.ts";

/** Where a game is kept between visits. */
export interface Keeper {
  load(): Game;
  /** Says whether it was kept. `onlyClock` is for a game in which nothing but time has passed. */
  save(game: Game, onlyClock?: boolean): boolean;
  /** Calls back when another tab, or this one before Back was pressed, may have played on. */
  watch(changed: () => void, signal: AbortSignal): void;
}

/** `day` is the date whose puzzle of the day this is. */
export function browserKeeper(subject: Subject, day: string | undefined): Keeper {
  const [{ id }, openedOn] = [subject.stored, today()];
  let kept = true;
  let persisting: Promise<boolean> | undefined;
  return {
    load() {
      const game = resumed(subject, loadGame(id, subject));
      return day ? asDaily(game, day, openedOn) : game;
    },
    save(game, onlyClock) {
      // Safari clears storage that is not persistent after a week without a visit.
      persisting ??= navigator.storage?.persist?.().catch(() => false);
      return (kept = storeGame(id, savedFrom(game, (onlyClock && storedGame(id)?.savedAt) || Date.now()), siteRoot()));
    },
    watch(changed, signal) {
      addEventListener("storage", (event) => event.key === GAME_PREFIX + id && changed(), { signal });
      addEventListener("pageshow", (event) => event.persisted && kept && changed(), { signal });
    },
  };
}

/** A lesson starts afresh each time, and counts for nothing. */
export const forgetfulKeeper = ({ newGame }: Subject): Keeper => ({
  load: () => newGame,
  save: () => true,
  watch: () => {},
});
