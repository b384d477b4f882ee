import { fill, part } from "../../play/elements/dom.ts";
import { dateText } from "../../play/time.ts";
import { monthMarkup, monthOf, timesMarkup, type Diary } from "../calendar.ts";
import { dateOfDay } from "../../../base/daily.ts";
import { streaksOf, timesOf } from "../habit.ts";
import { followDiary } from "./diary.ts";

/** The calendar, the streak and the player's own times. */
export class PlayerDiary extends HTMLElement {
  #month: number | undefined;

  connectedCallback(): void {
    void followDiary(this, (diary, listed) => {
      const { schedule, games, today, words } = diary;
      const { current, best } = streaksOf(schedule, games, today);
      const solved = [...games.values()].filter(({ status }) => status === "solved").length;
      for (const [name, figure] of Object.entries({ current, best, solved }))
        part(this, `[data-figure=${name}]`).textContent = String(figure);
      part(this, ".calendar").hidden = schedule.weeks.length === 0;
      fill(part(this, ".times div"), timesMarkup(timesOf(listed, games), words));
      this.#showMonth(diary, this.#month ?? monthOf(today));
    });
  }

  #showMonth(diary: Diary, month: number): void {
    this.#month = month;
    part(this, ".calendar h3").textContent = dateText(dateOfDay(month), diary.words.phrasebook.code, {
      month: "long",
      year: "numeric",
    });
    fill(part(this, ".calendar table"), monthMarkup(diary, month));
    for (const [name, by, open] of [
      ["earlier", -1, month > diary.schedule.first],
      ["later", 1, month < monthOf(diary.today)],
    ] as const) {
      const button = part(this, `[name=${name}]`);
      button.setAttribute("aria-disabled", String(!open));
      button.onclick = () => open && this.#showMonth(diary, monthOf(month, by));
    }
  }
}
