import { fillSlots } from "../../../words/language/slots.ts";
import type { DailyPage } from "../../play/elements/player.ts";
import { dailyNumber, dateOfDay, dayOf, isTurn, today, type Turns } from "../../../base/daily.ts";
import { dateText } from "../../play/time.ts";

/** Gives a puzzle its number and date, on its day or when the calendar has led to it. */
export class DailyNumber extends HTMLElement implements DailyPage {
  readonly #turns = JSON.parse(this.dataset.turns ?? "") as Turns;
  /** The date whose puzzle this page is showing. */
  day: string | undefined;

  /** Undefined if that date had another puzzle. */
  readonly titleOn = (date: string): string | undefined => {
    const values = {
      number: dailyNumber(this.#turns, dayOf(date)),
      date: dateText(date, document.documentElement.lang),
    };
    return isTurn(this.#turns, dayOf(date)) ? fillSlots(this.dataset.phrase ?? "", values) : undefined;
  };

  connectedCallback(): void {
    const [now, number] = [dayOf(today()), Number(new URLSearchParams(location.search).get("day"))];
    const asked = number >= 1 ? [this.#turns.first + number - 1] : [];
    const day = [...asked, now].find((one) => one <= now && isTurn(this.#turns, one));
    if (day !== undefined) this.textContent = this.titleOn((this.day = dateOfDay(day))) ?? "";
  }
}
