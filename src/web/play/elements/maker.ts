import { markup } from "../../../base/markup.ts";
import { levelsAmong } from "../../../generate/seats.ts";
import type { AnyPuzzle } from "../../../puzzle/family.ts";
import { say, type Values, type PhraseIn } from "../../../words/language/say.ts";
import type { PaperJob } from "../../paper/job.ts";
import { choosePaperSize } from "../paper-size.ts";
import { offerToPrint } from "../../paper/tray.ts";
import { bookJob, classSetJob } from "../make/jobs.ts";
import { KeptJobs, type KeptLabel } from "../make/kept.ts";
import type { MakeRequest } from "../make/make.ts";
import type { MakePart } from "../make/part.ts";
import { employ, Refusal } from "../make/work.ts";
import { fill, keepFragment, pageData, part, parts, setAttribute, siteRoot } from "./dom.ts";
import { drawKeptList, keptFragment } from "./kept-list.ts";
import { showPile } from "./pile.ts";
import { RequestForm, type FormSetup } from "./request-form.ts";
import { Stage, type StageData } from "./stage.ts";

export type MakerData = StageData & FormSetup;

/** The values of the form's three buttons. */
type Wanted = "one" | "set" | "book";

/** The make page: sends the form's request to a worker, and shows what comes back. */
class Maker extends HTMLElement {
  #data!: MakerData;
  #family!: MakePart;
  #stage!: Stage;
  #form!: RequestForm;
  #making = new AbortController();
  #showing = new AbortController();
  readonly #kept = new KeptJobs(siteRoot());

  start(family: MakePart): void {
    this.#family = family;
    this.#data = pageData<MakerData>(this);
    this.#stage = new Stage(part(this, ".stage"), this.#data, family.stages, 2);
    const element = part<HTMLFormElement>(this, "form");
    this.#form = new RequestForm(element, this.#data, family, () => this.#stage.pictures());
    element.onsubmit = (event) => {
      event.preventDefault();
      void this.#submit((event.submitter?.getAttribute("value") ?? "one") as Wanted);
    };
    // Enter would press the form's first button, which makes one puzzle.
    for (const group of parts(this, "[data-makes]"))
      group.onkeydown = (event) => {
        if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
        event.preventDefault();
        void this.#submit(group.dataset.makes as Wanted);
      };
    part(this, "[name=cancel]").onclick = () => this.#cancel();
    part(this, ".stage").onchange = ({ target }) => {
      if (!(target instanceof HTMLSelectElement) || !target.matches(".made-head [name=paper]")) return;
      choosePaperSize(target.value);
      void this.#show("[name=paper]");
    };
    element.hidden = false;
    keepFragment();
    addEventListener("hashchange", () => void this.#show());
    void this.#show();
  }

  #text(key: PhraseIn<"make">, values?: Values): string {
    return say(this.#data.phrasebook, `make.${key}`, values);
  }

  #tell(message: string, working = false): void {
    part(this, ".working").hidden = !working;
    this.#progress(undefined);
    fill(part(this, ".outcome"), markup`${message}`);
  }

  #progress(share: number | undefined): void {
    setAttribute(part(this, "progress"), "value", share?.toString());
  }

  /** What is on show stays, unless its pages are still being set. */
  #cancel(): void {
    this.#making.abort();
    if (this.querySelector(".stage [name=print]:disabled")) {
      this.#address("");
      void this.#show();
    }
    this.#tell(this.#text("work.cancelled"));
    part(this, "[value=one]").focus();
  }

  /** With what is on show in the address, a reload comes back to it. */
  #address(fragment: string): void {
    history.replaceState(null, "", location.pathname + location.search + fragment);
    void this.#list();
  }

  #list(): Promise<void> {
    return drawKeptList(part(this, ".kept"), this.#kept, this.#data.phrasebook, (gone) => {
      if (location.hash !== keptFragment(gone)) return void this.#list();
      this.#address("");
      void this.#show();
    });
  }

  #clear(): AbortSignal {
    this.#making.abort();
    this.#showing.abort();
    this.#stage.clear();
    offerToPrint(undefined);
    this.#tell("");
    return (this.#showing = new AbortController()).signal;
  }

  /** Shows the puzzle, the class set or the book that the address names. */
  async #show(focused?: string): Promise<void> {
    const [signal, { hash }] = [this.#clear(), location];
    void this.#list();
    try {
      if (/^#\d/.test(hash)) await this.#stage.showLink(hash, signal);
      else if (!hash.startsWith("#kept-") || !(await this.#showKept(hash, signal))) return;
      this.#stage.focus(focused);
    } catch (error) {
      if (!signal.aborted) this.#tell(this.#stage.refusal(error));
    }
  }

  /** Says whether there is anything on show. */
  async #showKept(fragment: string, signal: AbortSignal): Promise<boolean> {
    const label = (await this.#kept.labels()).find((one) => keptFragment(one) === fragment);
    const job = label && (await this.#kept.open(label));
    signal.throwIfAborted();
    this.#tell(this.#text(job ? "paper.setting" : "kept.absent"), Boolean(job));
    if (!job) return false;
    const { phrasebook: words, packs } = this.#data;
    const root = part(this, ".stage");
    try {
      await showPile(root, job, { words, packs, signal, onProgress: (share) => this.#progress(share) });
    } catch (error) {
      signal.throwIfAborted();
      console.error(error);
      part(root, "[role=status]").textContent =
        error instanceof Refusal ? this.#text("paper.misfit") + this.#detail(error) : this.#text("paper.failed");
    }
    this.#tell("");
    return true;
  }

  /** The generator and the typesetter explain themselves only in English. */
  #detail(error: unknown): string {
    return error instanceof Refusal && this.#data.phrasebook.code.startsWith("en") ? ` ${error.message}` : "";
  }

  async #submit(wanted: Wanted): Promise<void> {
    const count = this.querySelector<HTMLInputElement>(`[data-makes=${wanted}] [type=number]`);
    if (count && !count.validity.valid) {
      this.#tell(this.#text(wanted === "set" ? "form.badSheets" : "book.badCount", { most: count.max }));
      return count.focus();
    }
    const asked = await this.#form.read(true);
    if (!asked) return this.#form.themeFields.focus();
    const { request, classroom, book } = asked;
    if (wanted === "one") return this.#make(request, 1, ([puzzle]) => this.#showPuzzle(puzzle));
    if (wanted === "book")
      return this.#make({ ...request, mix: book.mix }, book.mix.count, (puzzles) => {
        const job = bookJob(puzzles, request, book.words, this.#family.outline);
        return this.#keep([Date.now(), "book", job.title, puzzles.length], job);
      });
    if (!classroom) {
      part<HTMLDetailsElement>(this, ".classroom").open = true;
      return part(this, "[name=pupils]").focus();
    }
    const levels = classroom.same ? levelsAmong(classroom.seats) : classroom.seats;
    const title = request.title || request.theme.name;
    return this.#make({ ...request, levels }, levels.length, (puzzles) =>
      this.#keep([Date.now(), "set", title, classroom.seats.length], classSetJob(puzzles, request, classroom)),
    );
  }

  async #make(request: MakeRequest, total: number, use: (puzzles: AnyPuzzle[]) => Promise<void>): Promise<void> {
    this.#making.abort();
    const { signal } = (this.#making = new AbortController());
    let count = 0;
    this.#tell(this.#text("work.making", { count: total }), true);
    try {
      const onProgress = (done: number): void => this.#progress((count = done) / total);
      await use(await employ<MakeRequest, AnyPuzzle>(this.#family.worker(), request, signal, onProgress));
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      const ranOut = error instanceof Refusal && count > 0;
      this.#tell(ranOut ? this.#text("work.exhausted", { count }) : this.#text("work.failed") + this.#detail(error));
    }
  }

  async #showPuzzle(puzzle: AnyPuzzle): Promise<void> {
    this.#address(`#${await this.#stage.showPuzzle(puzzle, this.#clear())}`);
    this.#stage.focus();
  }

  async #keep(label: KeptLabel, job: PaperJob): Promise<void> {
    await this.#kept.keep(label, job);
    this.#address(keptFragment(label));
    await this.#show();
  }
}

customElements.define("zebra-maker", Maker);

/** Starts the form that came with the page. */
export const makePage = (family: MakePart): void => part<Maker>(document, "zebra-maker").start(family);
