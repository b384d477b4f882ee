import { markup } from "../../../base/markup.ts";
import { say, type Values, type PhraseIn } from "../../../words/language/say.ts";
import { handedOut, levelsAmong } from "../../../generate/seats.ts";
import type { Classroom } from "./class-form.ts";
import { illustratedTheme } from "../../../draw/pictures/words.ts";
import { MOST_SHEETS } from "../make/choices.ts";
import type { Request } from "../make/make.ts";
import { employ, Refusal } from "../make/work.ts";
import { fill, keepFragment, pageData, part } from "./dom.ts";
import { remember, recall } from "./form-memory.ts";
import { offerPictureSearch } from "./picture-search.ts";
import { RequestForm, type FormSetup } from "./request-form.ts";
import { Stage, type StageData } from "./stage.ts";

export type MakerData = StageData & FormSetup;

/** The make page: sends the form's request to a worker, and shows what comes back. */
class Maker extends HTMLElement {
  #data!: MakerData;
  #stage!: Stage;
  #form!: RequestForm;
  #work = new AbortController();

  connectedCallback(): void {
    this.#data = pageData<MakerData>(this);
    this.#stage = new Stage(part(this, ".stage"), this.#data, 2);
    const element = part<HTMLFormElement>(this, "form");
    this.#form = new RequestForm(element, this.#data);
    offerPictureSearch(part(this, ".picture-search"), this.#data.phrasebook, () => this.#stage.pictures());
    element.onsubmit = (event) => {
      event.preventDefault();
      void this.#submit(event.submitter?.matches("[value=set]") === true);
    };
    // Enter would press the form's first button, which makes one puzzle.
    part(this, "[name=sheets]").onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      void this.#submit(true);
    };
    part(this, "[name=cancel]").onclick = () => {
      this.#work.abort();
      this.#rest(this.#text("work.cancelled"));
      part(this, "[value=one]").focus();
    };
    element.hidden = false;
    keepFragment();
    addEventListener("hashchange", () => void this.#reopen());
    void this.#reopen();
  }

  #text(key: PhraseIn<"make">, values?: Values): string {
    return say(this.#data.phrasebook, `make.${key}`, values);
  }

  #rest(message: string): void {
    part(this, ".working").hidden = true;
    fill(part(this, ".outcome"), markup`${message}`);
  }

  #begin(): AbortSignal {
    this.#work.abort();
    return (this.#work = new AbortController()).signal;
  }

  /** Shows the puzzle in the address, or else the class set that was last made here. */
  async #reopen(): Promise<void> {
    const [signal, { classSet }] = [this.#begin(), recall()];
    this.#stage.clear();
    this.#rest("");
    try {
      if (/^#\d/.test(location.hash)) await this.#stage.showLink(location.hash, signal);
      else if (classSet) await this.#stage.showClassSet(classSet, signal);
      if (/^#\d/.test(location.hash)) this.#stage.focus();
    } catch (error) {
      if (!signal.aborted) this.#rest(this.#stage.refusal(error));
    }
  }

  async #submit(isSet: boolean): Promise<void> {
    const sheets = part<HTMLInputElement>(this, "[name=sheets]");
    if (isSet && !sheets.validity.valid) {
      this.#rest(this.#text("form.badSheets", { most: MOST_SHEETS }));
      return sheets.focus();
    }
    const asked = await this.#form.read(true);
    const isOwn = part(this, "form").dataset.source === "lists";
    if (!asked) return part(this, isOwn ? "[name=lists]" : "[name=theme]").focus();
    const { classroom } = asked;
    const request = isOwn ? await this.#illustrated(asked.request) : asked.request;
    if (!request) return this.#rest(this.#text("form.noPictures"));
    if (!isSet) return this.#make(request);
    if (!classroom) {
      part<HTMLDetailsElement>(this, "details").open = true;
      return part(this, "[name=pupils]").focus();
    }
    const levels = classroom.same ? levelsAmong(classroom.seats) : classroom.seats;
    await this.#make({ ...request, sheets: levels.length, levels }, classroom);
  }

  /** Undefined if pictures are asked for, and their list is out of reach. */
  async #illustrated(request: Request): Promise<Request | undefined> {
    if (!part<HTMLInputElement>(this, "[name=pictures]").checked) return request;
    const pictures = await this.#stage.pictures();
    return pictures && { ...request, theme: illustratedTheme(request.theme, new Set(Object.keys(pictures))) };
  }

  async #make(request: Request, classroom?: Classroom): Promise<void> {
    const [signal, { sheets }, bar] = [this.#begin(), request, part(this, "progress")];
    let count = 0;
    bar.removeAttribute("value");
    this.#rest(this.#text("work.making", { count: sheets ?? 1 }));
    part(this, ".working").hidden = false;
    try {
      const worker = new Worker(new URL("../make/make.worker.ts", import.meta.url), { type: "module" });
      const puzzles = await employ(worker, request, signal, (done) =>
        bar.setAttribute("value", String((count = done) / (sheets ?? 1))),
      );
      // With the puzzle in the address, a reload comes back to the same game.
      let fragment = "";
      const classSet = classroom && {
        sheets: handedOut(classroom.seats, puzzles, classroom.same),
        theme: request.theme.name,
        solutions: classroom.solutions,
      };
      if (classSet) await this.#stage.showClassSet(classSet, signal);
      else fragment = `#${await this.#stage.showPuzzle(puzzles[0], signal)}`;
      remember("classSet", classSet);
      history.replaceState(null, "", location.pathname + location.search + fragment);
      this.#rest("");
      this.#stage.focus();
    } catch (error) {
      if (signal.aborted) return;
      const refused = error instanceof Refusal;
      // The generator explains itself only in English.
      const detail = refused && this.#data.phrasebook.code.startsWith("en") ? ` ${error.message}` : "";
      this.#rest(refused && count > 0 ? this.#text("work.exhausted", { count }) : this.#text("work.failed") + detail);
    }
  }
}

customElements.define("zebra-maker", Maker);
