import type { StoredPuzzle } from "../../../puzzle/stored.ts";
import type { Phrasebook } from "../../../words/language/say.ts";
import { subjectOf, type Subject } from "../subject.ts";
import type { NextPuzzle } from "../view/tools.ts";
import { Desk } from "./desk.ts";
import { fetchJson, pageData } from "./dom.ts";

/** What a puzzle's page tells its player. The phrases are a file of their own, shared by every page. */
export interface PlayerData {
  puzzle: StoredPuzzle;
  phrases: string;
  next?: NextPuzzle;
}

/** Holds a puzzle's sheet and makes it playable. If that fails, the sheet is still there to read and print. */
export class Player extends HTMLElement {
  readonly #life = new AbortController();

  async connectedCallback(): Promise<void> {
    if (!this.querySelector("script")) return;
    const { puzzle, phrases, next } = pageData<PlayerData>(this);
    this.start(subjectOf(puzzle, await fetchJson<Phrasebook>(phrases)), next);
  }

  disconnectedCallback(): void {
    this.#life.abort();
  }

  start(subject: Subject, next?: NextPuzzle): void {
    new Desk(this, subject, next, this.#life.signal);
  }
}

customElements.define("zebra-player", Player);
