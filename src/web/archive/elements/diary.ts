import { dayOf, idOn, today, type Schedule } from "../../../base/daily.ts";
import type { Diary } from "../calendar.ts";
import { ownGames } from "../habit.ts";
import type { ListWords } from "../list.ts";
import { fetchList, Lists, schedulePath, type Listed } from "../puzzle-index.ts";
import { onProgress } from "./statuses.ts";
import { storedGames } from "../../play/saved-game.ts";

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
  const { base, phrasebook } = words;
  const lists = new Lists(base, phrasebook.code);
  const [schedule] = await Promise.all([fetchSchedule(base, phrasebook.code), lists.own()]).catch(() => []);
  root.querySelector(".failure")?.toggleAttribute("hidden", schedule !== undefined);
  if (schedule) {
    const update = async (): Promise<void> => {
      const day = dayOf(today());
      const shown = [...storedGames().keys(), idOn(schedule, day) ?? []].flat();
      const listed = [...(await lists.covering(shown)), ...schedule.retired];
      draw({ schedule, games: ownGames(listed, base), today: day, words }, listed);
    };
    onProgress(update);
    // An installed app is left open overnight.
    document.addEventListener("visibilitychange", update);
    await update();
  }
  root.toggleAttribute("data-ready", true);
}
