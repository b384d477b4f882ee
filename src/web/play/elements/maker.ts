import { say, type Values, type PhraseIn } from "../../../words/language/say.ts";
import type { Request } from "../make/make.ts";
import { employ } from "../make/work.ts";
import { markup, type Markup } from "../../../base/markup.ts";
import { fill, keepFragment, pageData, part } from "./dom.ts";
import { RequestForm, problemMarkup } from "./request-form.ts";
import { Stage, type StageData } from "./stage.ts";

export interface MakerData extends StageData {
  /** The address of each language's catalogue. */
  catalogues: Record<string, string>;
}

/** The make page: sends the form's request to a worker, and shows what comes back. */
class Maker extends HTMLElement {
  #data!: MakerData;
  #stage!: Stage;
  #work = new AbortController();

  connectedCallback(): void {
    this.#data = pageData<MakerData>(this);
    this.#stage = new Stage(part(this, ".stage"), this.#data, 2);
    const element = part<HTMLFormElement>(this, "form");
    const form = new RequestForm(element, this.#data.phrasebook, this.#data.catalogues);
    element.onsubmit = async (event) => {
      event.preventDefault();
      const sheets = part<HTMLInputElement>(this, "[name=sheets]");
      const isSet = event.submitter?.matches("[value=set]");
      if (isSet && !sheets.reportValidity()) return;
      const request = await form.read();
      if (request) await this.#make({ ...request, sheets: isSet ? sheets.valueAsNumber : undefined });
      else part(this, element.dataset.source === "lists" ? "[name=lists]" : "[name=theme]").focus();
    };
    part(this, "[name=cancel]").onclick = () => {
      this.#work.abort();
      this.#rest(markup`${this.#text("work.cancelled")}`);
      part(this, "[value=one]").focus();
    };
    element.hidden = false;
    keepFragment();
    if (/^#\d/.test(location.hash)) {
      const { signal } = this.#work;
      const refuse = (error: unknown): void => this.#rest(markup`${this.#stage.refusal(error)}`);
      this.#stage.showLink(location.hash, signal).catch((error) => signal.aborted || refuse(error));
    }
  }

  #text(key: PhraseIn<"make">, values?: Values): string {
    return say(this.#data.phrasebook, `make.${key}`, values);
  }

  #rest(message: Markup): void {
    part(this, ".working").hidden = true;
    fill(part(this, ".outcome"), message);
  }

  async #make(request: Request): Promise<void> {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    const { sheets } = request;
    const bar = part(this, "progress");
    bar.removeAttribute("value");
    part(this, ".working").hidden = false;
    fill(part(this, ".outcome"), markup`${this.#text("work.making", { count: sheets ?? 1 })}`);
    try {
      const worker = new Worker(new URL("../make/make.worker.ts", import.meta.url), { type: "module" });
      const puzzles = await employ(worker, request, signal, (done) =>
        bar.setAttribute("value", String(done / (sheets ?? 1))),
      );
      // With the puzzle in the address, a reload comes back to the same game.
      let fragment = "";
      if (sheets) await this.#stage.showClassSet(puzzles, signal);
      else fragment = `#${await this.#stage.showPuzzle(puzzles[0], signal)}`;
      history.replaceState(null, "", location.pathname + location.search + fragment);
      this.#rest(markup``);
      this.#stage.focus();
    } catch (error) {
      if (!signal.aborted) this.#rest(problemMarkup(this.#text("work.failed"), (error as Error).message));
    }
  }
}

customElements.define("zebra-maker", Maker);
