import { CELL, closestTo, part, parts } from "./dom.ts";

/** The sizes of the clues' type on a projector, in pixels. */
const [LARGEST, SMALLEST] = [26, 11];

/** Fits the story and the clues to the screen, and keeps what matters out from under the clues, the headings and the dock. */
export class Fitter {
  readonly #root: HTMLElement;
  readonly #board: HTMLElement;
  /** How many pixels at the top and the foot of the screen are covered. The foot changes with every hint. */
  #covered = { top: 0, foot: 0 };

  constructor(root: HTMLElement) {
    [this.#root, this.#board] = [root, part(root, ".board")];
    part(root, ".bench").addEventListener("focusin", (event) => {
      const focused = closestTo(event, ":focus-visible");
      if (focused && !focused.closest(".dock, .unsaved")) this.bringIntoView(focused);
    });
  }

  fit(): void {
    const [root, board] = [this.#root, this.#board];
    const [clues, coach, tools] = [".clues", ".coach", ".tools"].map((name) => part(root, name));
    this.#fitStory(part(root, ".story"), part(root, ".tale"));
    const above = getComputedStyle(clues).position === "sticky" && clues.offsetWidth >= board.offsetWidth;
    this.#covered = { top: above ? clues.offsetHeight : 0, foot: coach.offsetHeight + tools.offsetHeight };
    board.style.setProperty("--covered-top", `${this.#covered.top}px`);
    this.#fitClues(part(clues, "ol"));
  }

  /** A story offers to unfold only if some of it is cut off. */
  #fitStory(story: HTMLElement, tale: HTMLElement): void {
    if (!story.matches(".open")) story.classList.toggle("long", tale.scrollHeight > tale.clientHeight + 4);
  }

  /** A class cannot scroll a projector, so there the type is as large as lets every clue show. */
  #fitClues(list: HTMLElement): void {
    list.style.fontSize = "";
    if (document.documentElement.dataset.view !== "projector") return;
    for (let size = LARGEST; size >= SMALLEST; size--) {
      list.style.fontSize = `${size}px`;
      if (list.scrollHeight <= list.clientHeight) return;
    }
  }

  /** The margin is set on the one element, since a change to every cell would restyle the whole board. */
  bringIntoView(element: HTMLElement): void {
    const { top, foot } = this.#covered;
    const head = element.matches(CELL) ? (this.#board.querySelector("thead")?.offsetHeight ?? 0) : 0;
    // A wide board scrolls in a box of its own, which must be in view too.
    const boxed = head > 0 && this.#board.matches(".wide");
    element.style.scrollMarginBlock = boxed ? `${head}px 0` : `${top + head + 8}px ${foot + 24}px`;
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = element.getBoundingClientRect();
    if (boxed) scrollBy(0, Math.min(0, box.top - top - head) || Math.max(0, box.bottom + foot + 24 - innerHeight));
  }

  /** Shows the clues and the cells that advice is about, or with no cells, at least the board's start. */
  showAdvice(): void {
    const cited = parts(this.#root, ".clues .lit").map((clue) => clue.getBoundingClientRect());
    if (cited.some(({ top, bottom }) => top < 0 || bottom > innerHeight - this.#covered.foot)) this.showDesk();
    // A scripted lesson speaks of all of its small board.
    if (this.#root.querySelector(".pens .asked")) this.bringIntoView(parts(this.#board, CELL).at(-1)!);
    const lit = parts(this.#board, '[data-light="target"], [data-light="wrong"]');
    const { bottom } = this.#board.getBoundingClientRect();
    const [first] = parts(this.#board, CELL);
    const hidden =
      bottom < this.#covered.top || first.getBoundingClientRect().bottom > innerHeight - this.#covered.foot;
    if (lit.length > 0) for (const cell of [lit[lit.length - 1], lit[0]]) this.bringIntoView(cell);
    else if (hidden) this.bringIntoView(first);
  }

  showDesk(): void {
    part(this.#root, ".desk").scrollIntoView({ block: "start" });
  }
}
