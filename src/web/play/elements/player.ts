import type { StoredPuzzle } from "../../../puzzle/stored.ts";
import type { Phrasebook } from "../../../words/language/say.ts";
import { subjectOf, type Pictures, type Subject } from "../subject.ts";
import { Desk, type DeskOptions } from "./desk.ts";
import { fetchJson, pageData, part } from "./dom.ts";

/** What a puzzle's page tells its player. The phrases are a file of their own, shared by every page. */
export interface PlayerData extends Omit<DeskOptions, "credit" | "day"> {
  phrases: string;
  puzzle: StoredPuzzle;
  pictures: Pictures;
  /** The site's name, for a result to share. */
  site?: string;
}

/** What a page's heading knows of the days whose puzzle it has. */
export interface DailyPage {
  /** The date whose puzzle the page is showing. */
  readonly day: string | undefined;
  /** A date's number and words; undefined if it had another puzzle. */
  titleOn(date: string): string | undefined;
}

/** Holds a puzzle's sheet and makes it playable. If that fails, the sheet is still there to read and print. */
export class Player extends HTMLElement {
  readonly #life = new AbortController();

  async connectedCallback(): Promise<void> {
    if (!this.querySelector("script")) return;
    const { puzzle, phrases, pictures, site, ...options } = pageData<PlayerData>(this);
    const phrasebook = await fetchJson<Phrasebook>(phrases).catch(() => undefined);
    if (!phrasebook) return void (part(this, ".failure").hidden = false);
    const daily = document.querySelector<HTMLElement & DailyPage>("daily-number");
    const credit = site
      ? { heading: site, dayTitle: daily?.titleOn, url: location.origin + location.pathname }
      : undefined;
    this.start(subjectOf(puzzle, phrasebook, pictures), { ...options, credit, day: daily?.day });
  }

  disconnectedCallback(): void {
    this.#life.abort();
  }

  start(subject: Subject, options: DeskOptions): void {
    new Desk(this, subject, options, this.#life.signal);
  }
}

customElements.define("zebra-player", Player);
