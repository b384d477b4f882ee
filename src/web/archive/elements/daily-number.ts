import { fill } from "../../../words/language/say.ts";
import { dateText, today } from "../../play/time.ts";
import { dateOfDay, dayOf, isTurn, type Turns } from "../daily.ts";

/** Gives a puzzle its number and date, on its day or when the calendar has led to it. */
export class DailyNumber extends HTMLElement {
  connectedCallback(): void {
    const turns = JSON.parse(this.dataset.turns ?? "") as Turns;
    const [now, asked] = [dayOf(today()), Number(new URLSearchParams(location.search).get("day")) - 1];
    const day = [asked, now].find((one) => one >= 0 && one <= now && isTurn(turns, one));
    if (day === undefined) return;
    const date = dateText(dateOfDay(day), document.documentElement.lang);
    this.textContent = fill(this.dataset.phrase ?? "", { number: day + 1, date });
  }
}
