import { readProgress } from "../../play/progress.ts";
import { dayOf, idOn, today } from "../../../base/daily.ts";
import { randomPuzzle } from "../pick.ts";
import { fetchIndex, listPath } from "../puzzle-index.ts";
import { fetchSchedule } from "./diary.ts";

/** Leads on to the day's puzzle or a random one, so that both have an address to bookmark or embed. */
export class PuzzlePick extends HTMLElement {
  async connectedCallback(): Promise<void> {
    const { base = "", pick } = this.dataset;
    const language = document.documentElement.lang;
    const choosing =
      pick === "today"
        ? fetchSchedule(base, language).then((schedule) => idOn(schedule, dayOf(today())))
        : fetchIndex(base + listPath(language)).then((listed) => randomPuzzle(listed, language, readProgress())?.id);
    const id = await choosing.catch(() => undefined);
    if (id) location.replace(`${base}puzzles/${id}/${location.search}`);
    else this.toggleAttribute("data-failed", true);
  }
}
