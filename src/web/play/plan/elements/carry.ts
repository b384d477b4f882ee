import type { Cell, Person } from "../../../../puzzle/plan/model.ts";
import { closestTo } from "../../elements/dom.ts";

/** How many pixels the pointer moves before a press is a drag. */
const SLACK = 10;

export interface Carrier {
  /** Whom a press on this element would pick up. */
  personIn(event: PointerEvent): Person | undefined;
  faceOf(who: Person): string;
  pickUp(who: Person): void;
  /** With no cell, they were let go off the plan. */
  drop(who: Person, cell: Cell | undefined): void;
}

const cellUnder = ({ clientX, clientY }: PointerEvent): HTMLElement | undefined =>
  document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-square]") ?? undefined;

/** Lets a mouse, pen or finger drag a person from their card or their cell. */
export function onCarry(root: HTMLElement, carrier: Carrier): void {
  let held: { who: Person; start: PointerEvent; onPlan: boolean; ghost?: HTMLElement; over?: HTMLElement } | undefined;
  const stop = (): void => {
    held?.ghost?.remove();
    held?.over?.classList.remove("dragged");
    held = undefined;
  };
  root.addEventListener(
    "pointerdown",
    (event) => {
      stop();
      const who = event.button === 0 && event.isPrimary ? carrier.personIn(event) : undefined;
      if (who === undefined) return;
      held = { who, start: event, onPlan: closestTo(event, ".board") !== null };
      // The board would take the drag for a run of crosses.
      if (held.onPlan) event.stopPropagation();
    },
    { capture: true },
  );
  root.addEventListener("pointermove", (event) => {
    if (!held || event.pointerId !== held.start.pointerId) return;
    if (event.buttons === 0) return stop();
    if (!held.ghost) {
      if (Math.hypot(event.clientX - held.start.clientX, event.clientY - held.start.clientY) < SLACK) return;
      held.ghost = Object.assign(document.createElement("div"), {
        className: "in-hand",
        innerHTML: carrier.faceOf(held.who),
      });
      held.ghost.classList.toggle("by-finger", event.pointerType === "touch");
      root.append(held.ghost);
      // Captured, the drag can end anywhere, and its click lands on no cell.
      root.setPointerCapture(event.pointerId);
      carrier.pickUp(held.who);
    }
    held.ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
    held.over?.classList.remove("dragged");
    (held.over = cellUnder(event))?.classList.add("dragged");
  });
  root.addEventListener("pointerup", (event) => {
    if (held && event.pointerId !== held.start.pointerId) return;
    const [carried, cell] = [held?.ghost && held, cellUnder(event)];
    stop();
    // Someone who is brought from their card and never reaches the plan stays where they were.
    if (carried && (cell || carried.onPlan)) carrier.drop(carried.who, cell && Number(cell.dataset.square));
  });
  root.addEventListener("pointercancel", stop);
}
