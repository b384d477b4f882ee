import { Markup, markup } from "../../../base/markup.ts";
import type { Subject } from "../subject.ts";
import { trayButtons } from "../view/tools.ts";
import { part, parts, setAttribute } from "./dom.ts";

/** The list of clues: which are struck out, lit or broken, and how much of it shows. Each clue is a `data-clue`. */
export class ClueTray {
  readonly #root: HTMLElement;

  constructor(root: HTMLElement, subject: Subject) {
    this.#root = root;
    const cast = root.closest(".puzzle")?.querySelector(".story .cast");
    part(root, "h2").insertAdjacentHTML("afterend", trayButtons(subject, Boolean(cast)).html);
    if (!cast) return;
    const label = subject.text("cards.heading");
    const copy = markup`<div class="cast" role="group" tabindex="0" aria-label="${label}">${new Markup(cast.innerHTML)}</div>`;
    root.insertAdjacentHTML("beforeend", copy.html);
    // Above the board, the full cards would fill the first screen.
    root.closest(".desk")?.after(cast);
  }

  draw(struck: ReadonlySet<number>, broken: readonly number[], lit: readonly number[] = []): void {
    for (const button of parts(this.#root, "[data-clue]")) {
      const clue = Number(button.dataset.clue);
      setAttribute(button, "aria-pressed", String(struck.has(clue)));
      button.classList.toggle("lit", lit.includes(clue));
      button.classList.toggle("broken", broken.includes(clue));
    }
    if (lit.length < 2) this.#root.classList.remove("cited");
  }

  /** On a phone the clues are a tray above the board, which opens to show them all. */
  toggleTray(open = !this.#root.classList.contains("open")): void {
    this.#root.classList.toggle("open", open);
    setAttribute(part(this.#root, ".tray"), "aria-expanded", String(open));
  }

  /** The cards take the clues' place, so that they too are in reach while marking. */
  toggleCards(shown = !this.#root.classList.contains("carded")): void {
    this.#root.classList.toggle("carded", shown);
    this.#root.querySelector('[data-do="cards"]')?.setAttribute("aria-pressed", String(shown));
  }

  /** Scrolls the list, and only the list, to the clues that the advice cites, or the first that the marks break. */
  reveal(): void {
    const [list, clue] = [part(this.#root, "ol"), this.#root.querySelector(".lit, .broken")];
    if (!clue) return;
    this.toggleCards(false);
    this.#root.classList.remove("cited");
    const last = parts(list, ".lit").at(-1) ?? clue;
    const box = (element: Element): DOMRect => element.getBoundingClientRect();
    // Clues that are too far apart are shown alone. The list keeps its height, so that the board does not move.
    list.style.setProperty("--held", `${box(list).height}px`);
    this.#root.classList.toggle("cited", last !== clue && box(last).bottom - box(clue).top > box(list).height);
    if (box(clue).top < box(list).top || box(last).bottom > box(list).bottom)
      list.scrollTop += box(clue).top - box(list).top;
  }
}
