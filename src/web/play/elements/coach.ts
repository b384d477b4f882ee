import type { Advice } from "../advice.ts";
import { itemName, type Subject } from "../subject.ts";
import { markup } from "../../../base/markup.ts";
import { fill, part, parts, setAttribute } from "./dom.ts";

/** Shows advice above the tools. Its buttons are kept and relabelled, so that Enter can be pressed again and again. */
export function drawCoach(dock: HTMLElement, subject: Subject, advice: Advice | undefined, shareable: boolean): void {
  const { text } = subject;
  const coach = part(dock, ".coach");
  const focused = document.activeElement;
  const hadFocus = coach.contains(focused);
  const lines = advice?.lines.map((line) => markup`<p>${line}</p>`);
  const words = part(coach, ".advice");
  fill(words, markup`${advice && markup`<strong>${advice.heading}</strong>${lines}`}`);
  setAttribute(coach, "data-tone", advice && (advice.tone ?? "plain"));
  parts(coach, ".replies span button").forEach((button, index) => {
    const action = advice?.actions[index];
    button.hidden = !action;
    setAttribute(button, "data-do", action?.[0]);
    fill(button, markup`${action && text(`actions.${action[1]}`)}`);
  });
  const accusations = advice?.suspects?.map(
    (item) =>
      markup`<button type="button" class="button" data-do="accuse" value="${item}">${itemName(subject, item)}</button>`,
  );
  fill(part(coach, ".suspects"), markup`${accusations}`);
  coach.querySelector(".next")?.toggleAttribute("hidden", !advice?.finished);
  part(coach, ".share").hidden = !shareable;
  if (!shareable) part(coach, ".result").textContent = "";
  setAttribute(words, "tabindex", words.scrollHeight > words.clientHeight ? "0" : undefined);
  if (!(focused instanceof HTMLElement) || !hadFocus) return;
  // A key held down must not run on from the last hint into "Play again".
  if (advice?.finished || focused.hidden || !focused.isConnected)
    part(dock, '.tools [data-do="hint"]').focus({ preventScroll: true });
}
