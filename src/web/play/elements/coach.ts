import type { Advice } from "../advice.ts";
import type { Subject } from "../subject.ts";
import { markup } from "../../../base/markup.ts";
import { fill, part, parts, setAttribute } from "./dom.ts";

/** Shows advice above the tools. Its buttons are kept and relabelled, so that Enter can be pressed again and again. */
export function drawCoach(dock: HTMLElement, subject: Subject, advice: Advice | undefined, shareable: boolean): void {
  const { text } = subject;
  const coach = part(dock, ".coach");
  const focused = document.activeElement;
  const [hadFocus, command] = [coach.contains(focused), focused?.getAttribute("data-do")];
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
      markup`<button type="button" class="button" data-do="accuse" value="${item}">${subject.nameOf(item)}</button>`,
  );
  fill(part(coach, ".suspects"), markup`${accusations}`);
  coach.querySelector(".next")?.toggleAttribute("hidden", !advice?.finished);
  part(coach, ".share").hidden = !shareable;
  if (!shareable) part(coach, ".result").textContent = "";
  setAttribute(words, "tabindex", words.scrollHeight > words.clientHeight ? "0" : "-1");
  if (!(focused instanceof HTMLElement) || !hadFocus) return;
  if (focused.isConnected && !focused.hidden && focused.getAttribute("data-do") === command) return;
  // The button has gone, or now does something else, which a second Enter must not set off.
  const rest = advice ? ".advice" : command === "hint" ? '.tools [data-do="hint"]' : ".tools";
  part(dock, rest).focus({ preventScroll: true });
}
