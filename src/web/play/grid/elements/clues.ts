import { Markup } from "../../../../base/markup.ts";
import { everyPart, itemsIn, type Clue, type Item } from "../../../../puzzle/model.ts";
import { closestTo, parts } from "../../elements/dom.ts";
import { clueButton } from "../../view/tools.ts";
import type { GridSubject } from "../subject.ts";

/** The items that a clue names, and those that have a trait that it speaks of. */
const aboutWhat = (clue: Clue): Item[] => [
  ...itemsIn(clue),
  ...everyPart(clue).flatMap((one) => ("members" in one ? one.members : [])),
];

/** Makes the printed list of clues into buttons. Pointing at one lights its rows and columns, and a click strikes it out. */
export function enlivenClues(
  root: HTMLElement,
  subject: GridSubject,
  onPoint: (items: readonly Item[]) => void,
  onStrike: (clue: number) => void,
): void {
  parts(root, "ol > li").forEach(
    (item, clue) => (item.innerHTML = clueButton(subject, clue, new Markup(item.innerHTML)).html),
  );
  let pointed: HTMLElement | null = null;
  let firstTouch = false;
  const clueAt = (event: Event): HTMLElement | null => closestTo(event, "[data-clue]");
  const point = (button: HTMLElement | null): void => {
    pointed?.classList.remove("pointed");
    (pointed = button)?.classList.add("pointed");
    // Lighting its items would give a ciphered clue away.
    onPoint(
      button && !button.querySelector(".ciphered") ? aboutWhat(subject.puzzle.clues[Number(button.dataset.clue)]) : [],
    );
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
