import { markup, type Markup } from "../../../../base/markup.ts";
import { cellAt, type Cell, type Person } from "../../../../puzzle/plan/model.ts";
import type { Light } from "../../advice.ts";
import { CELL, fill, part, parts, setAttribute } from "../../elements/dom.ts";
import { pairOf, type Spot } from "../../marks.ts";
import { cellInWords, marksInWords, surroundings, type CellState } from "../describe.ts";
import { MAYBE, inLineWith, personAt, type Marking } from "../marks.ts";
import type { Named } from "../named.ts";
import { glowMarkup } from "../view/glow.ts";
import type { CardFace } from "./cards.ts";
import type { PlanSubject } from "../subject.ts";

/** Where a cell's spots are lit for several reasons, the first of these shows. */
const LIGHTS: readonly Light[] = ["wrong", "target", "right", "used"];

export const squareIn = ({ dataset }: HTMLElement): Cell => Number(dataset.square);

/** An empty cell over each of the drawing's. Each says its own name, so the grid needs no headings. */
function gridMarkup({ puzzle: { floor }, own, open }: PlanSubject): Markup {
  const rows = Array.from({ length: floor.rows }, (_, row) => {
    const cells = Array.from({ length: floor.columns }, (_, column) => cellAt(row, column)).map(
      (cell) =>
        markup`<div role="gridcell" tabindex="${cell === 0 ? 0 : -1}" data-square="${cell}" class="${!open.has(cell) && "shut"}"></div>`,
    );
    return markup`<div role="row">${cells}</div>`;
  });
  return markup`<svg class="glow" viewBox="0 0 ${floor.columns} ${floor.rows}" aria-hidden="true"></svg><div class="squares" role="grid" aria-label="${own("blank")}" aria-describedby="play-keys">${rows}</div>`;
}

/** The plan's cells: shows what stands in each, and says it. */
export class PlanBoard {
  readonly rows: HTMLElement[][];
  readonly #root: HTMLElement;
  readonly #subject: PlanSubject;
  readonly #faces: readonly CardFace[];
  /** Its refusal stays until something else happens. */
  #refused: Cell | undefined;
  /** What each cell is, whatever is marked on it. */
  readonly #surroundings: Map<HTMLElement, string[]>;

  /** The drawing is a copy of the sheet's, which stays for a browser that prints the page as it is. */
  constructor(root: HTMLElement, drawing: HTMLElement, subject: PlanSubject, faces: readonly CardFace[]) {
    [this.#root, this.#subject, this.#faces] = [root, subject, faces];
    root.append(...[".plan", ".legend"].map((name) => part(drawing, name).cloneNode(true)));
    const plan = part(root, ".plan");
    for (const name of ["role", "aria-label"]) plan.removeAttribute(name);
    part(plan, ".floor").insertAdjacentHTML("beforeend", gridMarkup(subject).html);
    plan.insertAdjacentHTML(
      "beforeend",
      markup`<p class="tell" aria-hidden="true">${subject.own("start")}</p><p class="visually-hidden" role="status"></p>`
        .html,
    );
    this.rows = parts(root, "[role=row]").map((row) => parts(row, CELL));
    this.#surroundings = new Map(this.rows.flat().map((cell) => [cell, surroundings(subject, squareIn(cell))]));
  }

  draw(marking: Marking, chosen: Person, autoCross: boolean, lights: ReadonlyMap<Spot, Light> = new Map()): void {
    const subject = this.#subject;
    if (this.#refused !== undefined) part(this.#root, ".tell").textContent = "";
    this.#refused = undefined;
    const lit = [...lights].map(([spot, light]) => {
      const [cell, who] = pairOf(spot);
      return { cell, light, places: light === "target" && (who >= MAYBE || subject.placement[who] === cell) };
    });
    const unplaced = (people: readonly Person[] = []): Person[] => people.filter((who) => !marking.placed.has(who));
    for (const [element, fixed] of this.#surroundings) {
      const cell = squareIn(element);
      const [who, inLine] = [personAt(marking, cell), inLineWith(marking, cell).length > 0];
      const empty = who === undefined && subject.open.has(cell);
      const cross = !empty ? undefined : marking.crossed.has(cell) ? "cross" : autoCross && inLine ? "auto" : undefined;
      const advised = LIGHTS.find((light) => lit.some((one) => one.cell === cell && one.light === light));
      const [maybe, not] = [marking.maybe, marking.not].map((marks) =>
        empty && !cross ? unplaced(marks.get(cell)) : [],
      );
      const state: CellState = {
        who,
        cross,
        maybe,
        not,
        light: advised ?? (who !== undefined && inLine ? "clash" : undefined),
      };
      fill(element, this.#content(state, chosen));
      setAttribute(element, "data-who", who?.toString());
      setAttribute(element, "data-cross", cross);
      setAttribute(element, "data-light", state.light);
      element.classList.toggle("ruled", advised === "target" && !lit.some((one) => one.cell === cell && one.places));
      element.classList.toggle("chosen", who === chosen);
      setAttribute(element, "aria-label", cellInWords(subject, cell, [...marksInWords(subject, state), ...fixed]));
    }
  }

  /** Everyone's maybes show. Only the chosen person's nots do, since all of them would bury the plan. */
  #content({ who, maybe, not }: CellState, chosen: Person): Markup {
    const initials = this.#faces.map(({ initial }) => initial);
    if (who !== undefined) return this.#faces[who].markup;
    const letters = maybe.map(
      (one) => markup`<b data-tint="${one}" class="${one === chosen && "own"}" data-initial="${initials[one]}"></b>`,
    );
    return markup`${not.includes(chosen) && markup`<s data-tint="${chosen}" data-initial="${initials[chosen]}"></s>`}${
      letters.length > 0 &&
      markup`<span class="maybes" style="--across:${Math.max(2, Math.ceil(Math.sqrt(letters.length)))}">${letters}</span>`
    }`;
  }

  light(named: Named): void {
    fill(part(this.#root, ".glow"), glowMarkup(named));
  }

  /** Names a cell's area and things under the plan. */
  tell(cell: Cell): void {
    if (cell === this.#refused) return;
    this.#refused = undefined;
    part(this.#root, ".tell").textContent = cellInWords(this.#subject, cell, surroundings(this.#subject, cell, false));
  }

  /** For a screen reader. */
  announce(words: string): void {
    part(this.#root, "[role=status]").replaceChildren(words);
  }

  refuse(cell: Cell, words: string): void {
    this.#refused = cell;
    part(this.#root, ".tell").innerHTML = markup`<strong>${words}</strong>`.html;
    this.announce(words);
    const flash = { boxShadow: ["inset 0 0 0 3px #ac1f2d", "inset 0 0 0 3px transparent"] };
    part(this.#root, `[data-square="${cell}"]`).animate(flash, { duration: 700, easing: "ease-in" });
  }
}
