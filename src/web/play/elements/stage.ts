import { familyOf, type AnyPuzzle } from "../../../puzzle/family.ts";
import { say, type Phrasebook } from "../../../words/language/say.ts";
import { downloadJson } from "../download.ts";
import { LinkError, packPuzzle } from "../make/link.ts";
import { employ } from "../make/work.ts";
import type { StageParts } from "../part.ts";
import type { Pictures } from "../subject.ts";
import { madeHead } from "../view/made.ts";
import { fetchJson, part } from "./dom.ts";
import { Player } from "./player.ts";
import { printPuzzle } from "./print.ts";

/** What the make page and the shared puzzle's page tell their scripts. */
export interface StageData {
  /** The page's own words. */
  phrasebook: Phrasebook;
  /** The address of the player's phrases, by family and language. */
  phrases: Record<string, Record<string, string>>;
  /** The address of the page that opens share links. */
  opener: string;
  site: string;
  /** The address of the list of pictures. */
  pictures: string;
  /** The address of the list of what printing needs. */
  packs: string;
}

/** A link that takes longer than this to check was not made by us. */
const PATIENCE = 30_000;

/** The part of a page that shows a puzzle made or opened in the browser. */
export class Stage {
  readonly #root: HTMLElement;
  readonly #data: StageData;
  readonly #parts: StageParts;
  readonly #level: 1 | 2;
  #pictures?: Promise<Pictures | undefined>;

  constructor(root: HTMLElement, data: StageData, parts: StageParts, level: 1 | 2) {
    [this.#root, this.#data, this.#parts, this.#level] = [root, data, parts, level];
  }

  /** A puzzle in a language that this site lacks is played in the page's. */
  #phrasebook(stored: AnyPuzzle): Promise<Phrasebook> {
    const phrases = this.#data.phrases[familyOf(stored)];
    return fetchJson(phrases[Object.hasOwn(phrases, stored.language) ? stored.language : this.#data.phrasebook.code]);
  }

  /** Every picture that the site has; undefined if their list is out of reach. */
  pictures(): Promise<Pictures | undefined> {
    return (this.#pictures ??= fetchJson<Pictures>(this.#data.pictures).catch(() => (this.#pictures = undefined)));
  }

  clear(): void {
    this.#root.replaceChildren();
  }

  focus(selector = '[tabindex="-1"]'): void {
    this.#root.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    this.#root.scrollIntoView();
  }

  /** Returns the fragment of the puzzle's share link. */
  async showPuzzle(stored: AnyPuzzle, signal: AbortSignal): Promise<string> {
    const [phrasebook, play, fragment] = await Promise.all([
      this.#phrasebook(stored),
      this.#parts[familyOf(stored)]!(),
      packPuzzle(stored),
    ]);
    // A puzzle can do without its pictures.
    const { html, pictures } = await play.sheetOf(
      stored,
      phrasebook,
      async () => (await this.pictures()) ?? {},
      signal,
    );
    signal.throwIfAborted();
    const [root, page, subject] = [this.#root, this.#data.phrasebook, play.subjectOf(stored, phrasebook, pictures)];
    const link = new URL(`${this.#data.opener}#${fragment}`, location.href).href;
    const player = Object.assign(new Player(), { className: "puzzle", lang: phrasebook.code });
    Object.assign(player.dataset, { packs: this.#data.packs, family: familyOf(stored) });
    player.innerHTML = html;
    root.innerHTML = madeHead(subject, page, link, this.#level).html;
    root.append(player);
    player.start(play, subject, { credit: { heading: this.#data.site, url: link } });
    const field = part<HTMLInputElement>(root, "[name=link]");
    field.onfocus = () => field.select();
    part(root, "[name=download]").onclick = () => downloadJson(`${stored.id}.json`, stored, 2);
    part(root, "[name=print]").onclick = () => void printPuzzle(player, subject, false);
    part(root, "[name=copy]").onclick = async () => {
      const status = part(root, ".sharing [role=status]");
      try {
        await navigator.clipboard.writeText(link);
        status.textContent = say(page, "make.share.copied");
      } catch {
        field.focus();
        status.textContent = say(page, "make.share.selected");
      }
    };
    return fragment;
  }

  /**
   * Checks the link in a worker, so that no link can freeze the page while it is searched. A puzzle of a family that
   * this page cannot show goes to the page that opens share links.
   */
  async showLink(fragment: string, signal: AbortSignal): Promise<AnyPuzzle> {
    const worker = new Worker(new URL("../open.worker.ts", import.meta.url), { type: "module" });
    const checking = new AbortController();
    const timer = setTimeout(() => checking.abort(new LinkError("slow")), PATIENCE);
    signal.addEventListener("abort", () => checking.abort());
    const [stored] = await employ<string, AnyPuzzle>(worker, fragment, checking.signal).finally(() =>
      clearTimeout(timer),
    );
    if (this.#parts[familyOf(stored)]) await this.showPuzzle(stored, signal);
    else location.replace(this.#data.opener + fragment);
    return stored;
  }

  /** Why a link did not open, in the page's language. */
  refusal(error: unknown): string {
    return say(this.#data.phrasebook, error instanceof LinkError ? `make.link.${error.fault}` : "make.link.failed");
  }
}
