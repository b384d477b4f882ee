import { fill, part } from "../../play/elements/dom.ts";
import { dateText } from "../../play/time.ts";
import { say } from "../../../words/language/say.ts";
import { dayHref, weekMarkup, type Diary } from "../calendar.ts";
import { dailyNumber, dateOfDay, idOn } from "../../../base/daily.ts";
import { statusOn, streaksOf, underWay } from "../habit.ts";
import { rowsHtml } from "../list.ts";
import type { Listed } from "../puzzle-index.ts";
import { followDiary } from "./diary.ts";
import { showStatuses } from "./statuses.ts";

const MOST_UNDER_WAY = 2;

const INVITATIONS = { new: "site.home.solve", started: "site.today.continue", solved: "site.today.result" } as const;

/** A static site has no date, so the page holds a fixed puzzle and this puts the day's in its place. */
export class DailyPuzzle extends HTMLElement {
  connectedCallback(): void {
    void followDiary(this, (diary, listed) => {
      const puzzle = listed.find(({ id }) => id === idOn(diary.schedule, diary.today));
      if (puzzle) this.#showDay(diary, puzzle);
      const others = underWay(listed, diary.games).filter(({ id }) => id !== puzzle?.id);
      part(this, ".continue").hidden = others.length === 0;
      fill(part(this, ".continue .puzzle-list"), { html: rowsHtml(others.slice(0, MOST_UNDER_WAY), diary.words) });
      showStatuses();
    });
  }

  #showDay(diary: Diary, puzzle: Listed): void {
    const { schedule, games, today, words } = diary;
    const { phrasebook } = words;
    const status = statusOn(schedule, games, today);
    const shown = status === "on-time" ? "solved" : status;
    part(this, "h2").textContent =
      `${say(phrasebook, "site.today.title")} · ${dateText(dateOfDay(today), phrasebook.code)}`;
    part(this, ".day-number").textContent = say(phrasebook, "site.today.number", {
      number: dailyNumber(schedule, today),
    });
    fill(part(this, ".puzzle-list"), { html: rowsHtml([puzzle], words) });
    part(this, ".puzzle-list").dataset.fixed = shown;
    const button = part<HTMLAnchorElement>(this, ".button");
    button.href = dayHref(diary, today);
    button.textContent = say(phrasebook, INVITATIONS[shown]);
    fill(part(this, ".week"), weekMarkup(diary));
    const count = streaksOf(schedule, games, today).current;
    part(this, ".streak").textContent = count > 0 ? say(phrasebook, "site.today.streak", { count }) : "";
    part(this, ".habit").hidden = false;
  }
}
