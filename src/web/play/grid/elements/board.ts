import type { Item } from "../../../../puzzle/model.ts";
import type { View } from "../../../../solve/deduce/step.ts";
import type { Light } from "../../advice.ts";
import { cellListener } from "../../elements/cells.ts";
import { parts, setAttribute } from "../../elements/dom.ts";
import { onDrag } from "../../elements/drag.ts";
import { cellAfter, letterOf } from "../../elements/keys.ts";
import { pairOf, type Signs, type Spot } from "../../marks.ts";
import { ruledOut, type Pen } from "../marks.ts";
import { boardMarkup } from "../view/board.ts";
import type { GridSubject } from "../subject.ts";

/** What the board reports, and asks for. */
interface Hand {
  /** Without a pen, the one that the player has chosen. */
  write(cell: Spot, pen?: Pen | "eraser"): void;
  crossOut(cells: readonly Spot[]): void;
  bringIntoView(cell: HTMLElement): void;
}

const KEY_PENS: Record<string, Pen | "eraser"> = {
  x: "cross",
  o: "tick",
  t: "tick",
  p: "pencil",
  Delete: "eraser",
  Backspace: "eraser",
};

const cellIn = (element: HTMLElement): Spot => Number(element.dataset.cell);

/** The staircase or the table: draws signs, and reports the cells that the player writes in. */
export class Board {
  readonly #root: HTMLElement;
  readonly #subject: GridSubject;
  readonly #hand: Hand;
  #view: View | undefined;
  #rows: HTMLElement[][] = [];
  #names = new Map<HTMLElement, string>();

  constructor(root: HTMLElement, subject: GridSubject, hand: Hand) {
    [this.#root, this.#subject, this.#hand] = [root, subject, hand];
    onDrag(
      root,
      () => this.#rows,
      (run) => hand.crossOut(run.map(cellIn)),
    );
    const on = cellListener(root);
    on("click", (cell) => hand.write(cellIn(cell)));
    on("contextmenu", (cell, event) => {
      event.preventDefault();
      hand.write(cellIn(cell), "tick");
    });
    on("keydown", (cell, event) => this.#key(cell, event));
    on("pointerover", (cell) => this.pointAt(pairOf(cellIn(cell))));
    on("focusin", (cell) => this.pointAt(pairOf(cellIn(cell))));
    on("pointerout", () => this.pointAt([]));
    on("focusout", () => this.pointAt([]));
  }

  /** Picks out the labels of some items, to lead the eye along a row and a column. */
  pointAt(items: readonly Item[]): void {
    for (const head of parts(this.#root, "[data-item]"))
      head.classList.toggle("pointed", items.includes(Number(head.dataset.item)));
  }

  /** Lights the whole rows and columns of a clue's items. */
  lineUp(items: readonly Item[]): void {
    for (const head of parts(this.#root, "[data-item]"))
      head.classList.toggle("lined", items.includes(Number(head.dataset.item)));
    for (const cell of this.#names.keys())
      cell.classList.toggle(
        "lined",
        pairOf(cellIn(cell)).some((item) => items.includes(item)),
      );
  }

  draw(view: View, signs: Signs, autoCross: boolean, lights: ReadonlyMap<Spot, Light> | undefined): void {
    if (view !== this.#view) this.#build(view);
    const { puzzle, text } = this.#subject;
    const excluded = ruledOut(signs, puzzle.size);
    for (const [element, name] of this.#names) {
      const cell = cellIn(element);
      const sign = signs.get(cell) ?? (autoCross && excluded.has(cell) ? "auto" : undefined);
      const light = lights?.get(cell) ?? (sign === "tick" && excluded.has(cell) ? "clash" : undefined);
      const values = { cell: name, sign: text(`signs.${sign ?? "blank"}`) };
      setAttribute(element, "data-sign", sign);
      setAttribute(element, "data-light", light);
      setAttribute(element, "aria-label", text(`states.${light ?? "plain"}`, values));
    }
  }

  #build(view: View): void {
    this.#view = view;
    this.#root.innerHTML = boardMarkup(this.#subject, view).html;
    this.#rows = parts(this.#root, "tbody tr").map((row) => parts(row, "[data-cell]"));
    this.#names = new Map(this.#rows.flat().map((cell) => [cell, this.#subject.spotName(cellIn(cell))]));
    this.#rows[0][0].tabIndex = 0;
  }

  #key(cell: HTMLElement, event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = cellAfter(this.#rows, cell, event.key, this.#subject.puzzle.size.positions);
    const pen = KEY_PENS[letterOf(event)];
    if (target) {
      target.focus({ preventScroll: true });
      this.#hand.bringIntoView(target);
    } else if (pen || event.key === " " || event.key === "Enter") this.#hand.write(cellIn(cell), pen);
    else return;
    event.preventDefault();
  }
}
