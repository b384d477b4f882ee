import { Markup, markup } from "../../../../base/markup.ts";
import { cellName, type Cell, type Person } from "../../../../puzzle/plan/model.ts";
import { closestTo, part, parts, setAttribute } from "../../elements/dom.ts";
import type { PlanSubject } from "../subject.ts";

/** A person as their card shows them. */
export interface CardFace {
  readonly markup: Markup;
  readonly initial: string;
}

export interface CardEvents {
  choose(who: Person): void;
  strike(clue: number): void;
  /** The clues under the pointer; undefined when it leaves them. */
  point(clues: readonly number[] | undefined): void;
}

const cluesIn = (card: HTMLElement): number[] => parts(card, "[data-says]").map(({ dataset }) => Number(dataset.says));

/** Makes the printed cards into a choice of person. A phone has room for only one card, so there a row of faces chooses. */
export class Cards {
  readonly faces: readonly CardFace[];
  readonly #root: HTMLElement;
  readonly #subject: PlanSubject;
  readonly #cards: HTMLElement[];

  constructor(root: HTMLElement, subject: PlanSubject, events: CardEvents) {
    [this.#root, this.#subject, this.#cards] = [root, subject, parts(root, "[data-card]")];
    this.faces = parts(root, ".face").map((face) => ({
      markup: new Markup(face.outerHTML),
      initial: part(face, "b").dataset.initial!,
    }));
    this.#addControls();
    root.addEventListener("click", (event) => {
      const [clue, radio] = [closestTo(event, "[data-clue]"), closestTo(event, "[type=radio]")];
      if (clue) events.strike(Number(clue.dataset.clue));
      if (!radio) return;
      events.choose(Number(radio.getAttribute("value")));
      // A tap in the open tray has found its person, so the plan comes back into sight. An arrow key has no `detail`.
      if (event.detail > 0 && root.matches(".open")) part(root, ".tray").click();
      if (event.detail > 0 && this.isTray) this.showPlan();
    });
    const list = part(root, "ol");
    list.addEventListener("pointerover", (event) => {
      const card = closestTo(event, ".card");
      if (event.pointerType !== "touch") events.point(card ? cluesIn(card) : undefined);
    });
    list.addEventListener("pointerleave", () => events.point(undefined));
  }

  #addControls(): void {
    const { own, text, people } = this.#subject;
    this.#cards.forEach((card, who) => {
      const said = parts(card, "[data-says]").map(({ dataset }) => `says-${dataset.says}`);
      card.insertAdjacentHTML(
        "afterbegin",
        markup`<input type="radio" name="card" value="${who}" aria-describedby="${said.join(" ")}">`.html,
      );
    });
    for (const line of parts(this.#root, "[data-says]")) {
      const clue = Number(line.dataset.says);
      part(line, "span + span").id = `says-${clue}`;
      const tick = markup`<em>${text("clues.broken")}</em>
        <button type="button" data-clue="${clue}" aria-pressed="false" aria-label="${own("done", { number: clue + 1 })}"></button>`;
      line.insertAdjacentHTML("beforeend", tick.html);
    }
    const faces = people.map((who) => {
      const said = part(this.#cards[who], "input").getAttribute("aria-describedby") ?? "";
      return markup`<label data-tint="${who}"><input type="radio" name="face" value="${who}" aria-describedby="${said}">${this.faces[who].markup}</label>`;
    });
    const roster = markup`<div class="roster" role="radiogroup" aria-label="${own("roster")}">${faces}</div>`;
    part(this.#root, "ol").insertAdjacentHTML("beforebegin", roster.html);
  }

  /** Whether the cards are a tray above the plan, as on a phone. */
  get isTray(): boolean {
    return part(this.#root, ".roster").offsetWidth > 0;
  }

  /** Scrolls until the cards and the plan have the screen. */
  showPlan(): void {
    this.#root.closest(".desk")?.scrollIntoView({ block: "start" });
  }

  cluesOf(who: Person): number[] {
    return cluesIn(this.#cards[who]);
  }

  /** A clue as the page has it now, which may be in cipher. */
  wordsOf(clue: number): string {
    return part(this.#root, `#says-${clue}`).textContent;
  }

  isCiphered(clue: number): boolean {
    return this.#root.querySelector(`#says-${clue} .ciphered`) !== null;
  }

  draw(chosen: Person, placed: ReadonlyMap<Person, Cell>): void {
    const { own, nameOf } = this.#subject;
    for (const radio of parts<HTMLInputElement>(this.#root, "[type=radio]")) {
      const who = Number(radio.value);
      const cell = placed.has(who) ? cellName(placed.get(who)!) : undefined;
      radio.checked = who === chosen;
      setAttribute(radio, "aria-label", cell ? own("cell", { name: nameOf(who), cell }) : nameOf(who));
      setAttribute(radio.parentElement!.querySelector(".who") ?? part(radio.parentElement!, ".face"), "data-at", cell);
    }
  }

  /** Scrolls the list, and only the list, to someone's card. */
  reveal(who: Person): void {
    const list = part(this.#root, "ol");
    const [card, room] = [this.#cards[who], list].map((element) => element.getBoundingClientRect());
    list.scrollTop += Math.min(0, card.top - room.top) || Math.max(0, card.bottom - room.bottom);
  }
}
