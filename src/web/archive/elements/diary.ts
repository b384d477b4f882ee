import { dayOf, today, type Schedule } from "../../../base/daily.ts";
import type { Diary } from "../calendar.ts";
import { ownGames } from "../habit.ts";
import type { ListWords } from "../list.ts";
import { fetchIndex, fetchList, schedulePath, type Listed } from "../puzzle-index.ts";
import { onProgress } from "./statuses.ts";

/** A language's schedule as the site serves it, with the unlisted puzzles that still have a day. */
export interface ServedSchedule extends Schedule {
  retired: Listed[];
}

export const fetchSchedule = (base: string, language: string): Promise<ServedSchedule> =>
  fetchList(base + schedulePath(language));

/** Draws now, and whenever the games or the date may have changed. If the lists do not load, the element says so. */
export async function followDiary(
  root: HTMLElement,
  draw: (diary: Diary, listed: readonly Listed[]) => void,
): Promise<void> {
  const words = JSON.parse(root.dataset.words ?? "") as ListWords;
  const lists = await Promise.all([fetchSchedule(words.base, words.phrasebook.code), fetchIndex(words.base)]).catch(
    () => undefined,
  );
  root.querySelector(".failure")?.toggleAttribute("hidden", lists !== undefined);
  if (lists) {
    const [schedule, listed] = [lists[0], [...lists[1], ...lists[0].retired]];
    const update = (): void =>
      draw({ schedule, games: ownGames(listed, words.base), today: dayOf(today()), words }, listed);
    update();
    onProgress(update);
    // An installed app is left open overnight.
    document.addEventListener("visibilitychange", update);
  }
  root.toggleAttribute("data-ready", true);
}
