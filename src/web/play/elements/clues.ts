import { itemsIn, type Item } from "../../../puzzle/model.ts";
import type { Subject } from "../subject.ts";
import { clueButton, trayButton } from "../view/tools.ts";
import { closestTo, part, parts, setAttribute } from "./dom.ts";

/** Makes the printed list of clues into buttons that strike out in place. */
export class Clues {
  readonly #root: HTMLElement;
  readonly #buttons: HTMLElement[];

  constructor(root: HTMLElement, subject: Subject, onPoint: (items: readonly Item[]) => void) {
    parts(root, "li").forEach((item, clue) => (item.innerHTML = clueButton(item.textContent ?? "", clue).html));
    part(root, "h2").insertAdjacentHTML("afterend", trayButton(subject).html);
    [this.#root, this.#buttons] = [root, parts(root, "[data-clue]")];
    for (const type of ["pointerover", "focusin"])
      root.addEventListener(type, (event) => {
        const button = closestTo(event, "[data-clue]");
        onPoint(button ? itemsIn(subject.puzzle.clues[Number(button.dataset.clue)]) : []);
      });
    for (const type of ["pointerleave", "focusout"]) root.addEventListener(type, () => onPoint([]));
  }

  draw(struck: ReadonlySet<number>, lit: readonly number[] = []): void {
    this.#buttons.forEach((button, clue) => {
      setAttribute(button, "aria-pressed", String(struck.has(clue)));
      button.classList.toggle("lit", lit.includes(clue));
    });
  }

  /** On a phone the clues are a tray above the board, which opens to show them all. */
  toggleTray(open = !this.#root.classList.contains("open")): void {
    this.#root.classList.toggle("open", open);
    setAttribute(part(this.#root, ".tray"), "aria-expanded", String(open));
  }

  /** Scrolls the list, and only the list, to the first clue that the advice cites. */
  reveal(): void {
    const [list, clue] = [part(this.#root, "ol"), this.#root.querySelector(".lit")];
    if (!clue) return;
    const [outer, inner] = [list.getBoundingClientRect(), clue.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom) list.scrollTop += inner.top - outer.top;
  }
}
