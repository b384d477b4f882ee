import type { Advice } from "../advice.ts";
import type { Subject } from "../subject.ts";
import { markup } from "../../../base/markup.ts";
import { fill, part, parts, setAttribute } from "./dom.ts";

/** Shows advice above the tools. Its buttons are kept and relabelled, so that Enter can be pressed again and again. */
export function drawCoach(dock: HTMLElement, { text }: Subject, advice: Advice | undefined): void {
  const coach = part(dock, ".coach");
  const focused = document.activeElement;
  const lines = advice?.lines.map((line) => markup`<p>${line}</p>`);
  const words = part(coach, ".advice");
  fill(words, markup`${advice && markup`<strong>${advice.heading}</strong>${lines}`}`);
  setAttribute(coach, "data-tone", advice && (advice.tone ?? "plain"));
  parts(coach, "button").forEach((button, index) => {
    const action = advice?.actions[index];
    button.hidden = !action;
    setAttribute(button, "data-do", action?.[0]);
    fill(button, markup`${action && text(`actions.${action[1]}`)}`);
  });
  coach.querySelector(".next")?.toggleAttribute("hidden", !advice?.finished);
  setAttribute(words, "tabindex", words.scrollHeight > words.clientHeight ? "0" : undefined);
  if (!(focused instanceof HTMLElement) || !coach.contains(focused)) return;
  // A key held down must not run on from the last hint into "Play again".
  if (advice?.finished || focused.hidden) part(dock, '.tools [data-do="hint"]').focus({ preventScroll: true });
}
