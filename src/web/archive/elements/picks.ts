import { part } from "../../play/elements/dom.ts";
import { readProgress } from "../../play/progress.ts";
import { say } from "../../../words/language/say.ts";
import { rowsHtml, type ListWords } from "../list.ts";
import { puzzleOfTheDay, randomPuzzle } from "../pick.ts";
import { fetchIndex } from "../puzzle-index.ts";
import { showStatuses } from "./statuses.ts";

/** A static site has no date, so the page holds a fixed puzzle and this puts the day's in its place. */
export class DailyPuzzle extends HTMLElement {
  async connectedCallback(): Promise<void> {
    const words = JSON.parse(this.dataset.words ?? "") as ListWords;
    const listed = await fetchIndex(words.base).catch(() => undefined);
    if (listed) {
      const { phrasebook, base } = words;
      const today = new Date();
      const puzzle = puzzleOfTheDay(listed, phrasebook.code, today);
      const date = today.toLocaleDateString(phrasebook.code === "en" ? "en-GB" : phrasebook.code, {
        day: "numeric",
        month: "long",
      });
      part(this, "h2").textContent = `${say(phrasebook, "site.today.title")} · ${date}`;
      part(this, ".puzzle-list").innerHTML = rowsHtml([puzzle], words);
      part<HTMLAnchorElement>(this, ".button").href = `${base}puzzles/${puzzle.id}/`;
      showStatuses();
    }
    this.toggleAttribute("data-ready", true);
  }
}

/** Leads on to the day's puzzle or a random one, so that both have an address to bookmark. */
export class PuzzlePick extends HTMLElement {
  async connectedCallback(): Promise<void> {
    const { base = "", pick } = this.dataset;
    const language = document.documentElement.lang;
    const listed = await fetchIndex(base).catch(() => undefined);
    if (!listed) return void this.toggleAttribute("data-failed", true);
    const puzzle =
      pick === "today" ? puzzleOfTheDay(listed, language, new Date()) : randomPuzzle(listed, language, readProgress());
    location.replace(`${base}puzzles/${puzzle.id}/`);
  }
}
