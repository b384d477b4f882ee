import type { AnyPuzzle } from "../../../puzzle/family.ts";
import type { Phrasebook } from "../../../words/language/say.ts";
import type { PlayPart } from "../part.ts";
import type { Pictures, StepHint, Subject } from "../subject.ts";
import { Desk, type DeskOptions } from "./desk.ts";
import { fetchJson, pageData, part } from "./dom.ts";

/** What a puzzle's page tells its player. The phrases are a file of their own, shared by every page. */
export interface PlayerData extends Omit<DeskOptions, "credit" | "day"> {
  phrases: string;
  puzzle: AnyPuzzle;
  pictures: Pictures;
  /** The site's name, for a result to share. */
  site?: string;
  /** A lesson's moves, if it does not follow the hints. */
  script?: readonly StepHint[];
}

/** What a page's heading knows of the days whose puzzle it has. */
export interface DailyPage {
  /** The date whose puzzle the page is showing. */
  readonly day: string | undefined;
  /** A date's number and words; undefined if it had another puzzle. */
  titleOn(date: string): string | undefined;
}

/** Holds a puzzle's sheet and makes it playable. */
export class Player extends HTMLElement {
  readonly #life = new AbortController();

  disconnectedCallback(): void {
    this.#life.abort();
  }

  start(play: PlayPart, subject: Subject, options: DeskOptions): void {
    new Desk(this, play, subject, options, this.#life.signal);
  }
}

customElements.define("zebra-player", Player);

/** Starts the player that came with the page. If that fails, the sheet is still there to read and print. */
export async function playPage(play: PlayPart): Promise<void> {
  const player = part<Player>(document, "zebra-player");
  // The board and the hints of a puzzle that needs earlier answers would give those away.
  if (player.matches("[data-waiting]")) await new Promise((go) => player.addEventListener("carried", go));
  const { puzzle, phrases, pictures, site, script, ...options } = pageData<PlayerData>(player);
  let subject: Subject;
  try {
    subject = play.subjectOf(puzzle, await fetchJson<Phrasebook>(phrases), pictures);
    const { isMade } = subject;
    if (script) subject.nextHint = (signs) => script.find(({ marks }) => !marks.every((mark) => isMade(signs, mark)));
  } catch {
    return void (part(player, ".failure").hidden = false);
  }
  const daily = document.querySelector<HTMLElement & DailyPage>("daily-number");
  const credit = site
    ? { heading: site, dayTitle: daily?.titleOn, url: location.origin + location.pathname }
    : undefined;
  player.start(play, subject, { ...options, credit, day: daily?.day });
}
