import { isolated } from "../../base/text/direction.ts";
import { say } from "../../words/language/say.ts";
import { GRID_STAGE } from "./grid/stage.ts";
import { keepFragment, pageData, part } from "./elements/dom.ts";
import { Stage, type StageData } from "./elements/stage.ts";
import type { StageParts } from "./part.ts";

const STAGE_PARTS: Required<StageParts> = {
  grid: () => GRID_STAGE,
  plan: async () => (await import("./plan/stage.ts")).PLAN_STAGE,
};

/** Opens the puzzle in the address's fragment. */
class SharedPuzzle extends HTMLElement {
  #opening = new AbortController();

  connectedCallback(): void {
    const data = pageData<StageData>(this);
    const stage = new Stage(part(this, ".stage"), data, STAGE_PARTS, 1);
    const [notice, message, title] = [part(this, ".notice"), part(this, ".notice [role=status]"), document.title];
    const open = async (): Promise<void> => {
      this.#opening.abort();
      const { signal } = (this.#opening = new AbortController());
      stage.clear();
      notice.hidden = false;
      document.title = title;
      message.textContent = say(data.phrasebook, "make.link.opening");
      try {
        document.title = `${isolated((await stage.showLink(location.hash, signal)).title)} · ${title}`;
        notice.hidden = true;
      } catch (error) {
        if (!signal.aborted) message.textContent = stage.refusal(error);
      }
    };
    keepFragment();
    addEventListener("hashchange", open);
    void open();
  }
}

customElements.define("zebra-shared", SharedPuzzle);
