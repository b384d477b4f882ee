import { Markup, markup } from "../../../base/markup.ts";
import { everyPart, itemsIn, type Clue, type Item } from "../../../puzzle/model.ts";
import type { Subject } from "../subject.ts";
import { clueButton, trayButtons } from "../view/tools.ts";
import { closestTo, part, parts, setAttribute } from "./dom.ts";

/** The items that a clue names, and those that have a trait that it speaks of. */
const aboutWhat = (clue: Clue): Item[] => [
  ...itemsIn(clue),
  ...everyPart(clue).flatMap((one) => ("members" in one ? one.members : [])),
];

/** Makes the printed list of clues into buttons. Pointing at one lights its rows and columns, and a click strikes it out. */
export class Clues {
  readonly #root: HTMLElement;
  readonly #buttons: HTMLElement[];

  constructor(
    root: HTMLElement,
    subject: Subject,
    onPoint: (items: readonly Item[]) => void,
    onStrike: (clue: number) => void,
  ) {
    parts(root, "ol > li").forEach(
      (item, clue) => (item.innerHTML = clueButton(subject, clue, new Markup(item.innerHTML)).html),
    );
    const cast = root.closest(".puzzle")?.querySelector(".story .cast");
    part(root, "h2").insertAdjacentHTML("afterend", trayButtons(subject, Boolean(cast)).html);
    if (cast) {
      const label = subject.text("cards.heading");
      const copy = markup`<div class="cast" role="group" tabindex="0" aria-label="${label}">${new Markup(cast.innerHTML)}</div>`;
      root.insertAdjacentHTML("beforeend", copy.html);
      // Above the board, the full cards would fill the first screen.
      root.closest(".desk")?.after(cast);
    }
    [this.#root, this.#buttons] = [root, parts(root, "[data-clue]")];
    let pointed: HTMLElement | null = null;
    let firstTouch = false;
    const clueAt = (event: Event): HTMLElement | null => closestTo(event, "[data-clue]");
    const point = (button: HTMLElement | null): void => {
      pointed?.classList.remove("pointed");
      (pointed = button)?.classList.add("pointed");
      onPoint(button ? aboutWhat(subject.puzzle.clues[Number(button.dataset.clue)]) : []);
    };
    root.addEventListener("pointerover", (event) => event.pointerType === "touch" || point(clueAt(event)));
    root.addEventListener("pointerleave", (event) => event.pointerType === "touch" || point(null));
    root.addEventListener("focusin", (event) => clueAt(event)?.matches(":focus-visible") && point(clueAt(event)));
    // A finger cannot hover, so its first touch only points. The light then stays while it marks the board.
    root.addEventListener(
      "pointerdown",
      (event) => (firstTouch = event.pointerType === "touch" && clueAt(event) !== pointed),
    );
    root.addEventListener("click", (event) => {
      const button = clueAt(event);
      if (!button) return;
      const onlyPoints = firstTouch && button.getAttribute("aria-pressed") === "false";
      firstTouch = false;
      point(onlyPoints ? button : null);
      if (!onlyPoints) onStrike(Number(button.dataset.clue));
    });
  }

  draw(struck: ReadonlySet<number>, broken: readonly number[], lit: readonly number[] = []): void {
    this.#buttons.forEach((button, clue) => {
      setAttribute(button, "aria-pressed", String(struck.has(clue)));
      button.classList.toggle("lit", lit.includes(clue));
      button.classList.toggle("broken", broken.includes(clue));
    });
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
