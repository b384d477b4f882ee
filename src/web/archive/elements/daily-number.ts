import { fillSlots } from "../../../words/language/slots.ts";
import { dateText, today } from "../../play/time.ts";
import { dateOfDay, dayOf, isTurn, type Turns } from "../daily.ts";

/** Gives a puzzle its number and date, on its day or when the calendar has led to it. */
export class DailyNumber extends HTMLElement {
  readonly #turns = JSON.parse(this.dataset.turns ?? "") as Turns;
  /** The date whose puzzle this page is showing. */
  day: string | undefined;

  /** Undefined if that date had another puzzle. */
  readonly titleOn = (date: string): string | undefined => {
    const values = { number: dayOf(date) + 1, date: dateText(date, document.documentElement.lang) };
    return isTurn(this.#turns, dayOf(date)) ? fillSlots(this.dataset.phrase ?? "", values) : undefined;
  };

  connectedCallback(): void {
    const [now, asked] = [dayOf(today()), Number(new URLSearchParams(location.search).get("day")) - 1];
    const day = [asked, now].find((one) => one >= 0 && one <= now && isTurn(this.#turns, one));
    if (day !== undefined) this.textContent = this.titleOn((this.day = dateOfDay(day))) ?? "";
  }
}
