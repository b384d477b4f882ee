// Carries the answers of solved cases into later clues, and opens the story that they have earned.
import { part, parts } from "../play/elements/dom.ts";
import { storedGame } from "../play/saved-game.ts";
import { readStored, writeStored } from "../play/storage.ts";
import { unseal, unsealed } from "./seal.ts";

const ANSWERED_PREFIX = "zebrapress:answered:";

/** What was answered on this page, for a browser that stores nothing. */
const answeredHere = new Set<string>();

const isAnswered = (id: string): boolean =>
  answeredHere.has(id) || storedGame(id)?.status === "solved" || readStored(ANSWERED_PREFIX + id) === true;

function write(place: HTMLElement, name: string): void {
  if (place.textContent !== name) place.textContent = name;
}

function openPlayer(player: HTMLElement): void {
  parts(player, "[data-sealed]").forEach(unseal);
  player.removeAttribute("data-waiting");
  player.dispatchEvent(new Event("carried"));
  const needs = document.querySelector<HTMLDetailsElement>(".needs");
  if (!needs) return;
  const summary = part(needs, "summary");
  summary.textContent = needs.dataset.ready!;
  if (needs.contains(document.activeElement)) summary.focus();
  needs.open = false;
}

export function showAnswers(): void {
  for (const holder of parts(document, "[data-case]")) {
    const { case: id = "", reply } = holder.dataset;
    if (!isAnswered(id)) continue;
    const wasFocused = holder.contains(document.activeElement);
    for (const state of parts(holder, "[data-when]")) state.hidden = state.dataset.when !== "answered";
    parts(holder, "[data-sealed]").forEach(unseal);
    if (wasFocused && !holder.matches("[data-answered]")) part(holder, "[data-when=answered]").focus();
    holder.toggleAttribute("data-answered", true);
    if (reply) for (const gap of parts(document, `[data-from="${CSS.escape(id)}"]`)) write(gap, unsealed(reply));
  }
  const [player] = parts(document, "zebra-player[data-waiting]");
  if (player && !document.querySelector(".needs [data-case]:not([data-answered])")) openPlayer(player);
}

/** A wrong name is refused, since the later case would have no answer with it. */
function takeAnswer(form: HTMLFormElement): void {
  const isRight = new FormData(form).get("answer") === unsealed(form.dataset.reply!);
  part(form, "[role=alert]").textContent = isRight ? "" : form.dataset.wrong!;
  if (!isRight) return;
  const id = form.closest<HTMLElement>("[data-case]")!.dataset.case!;
  answeredHere.add(id);
  writeStored(ANSWERED_PREFIX + id, true);
  showAnswers();
}

export function carryAnswers(): void {
  for (const form of parts<HTMLFormElement>(document, ".on-paper form")) {
    form.onsubmit = (event) => {
      event.preventDefault();
      takeAnswer(form);
    };
    form.oninput = () => (part(form, "[role=alert]").textContent = "");
  }
  for (const change of ["storage", "pageshow"]) addEventListener(change, showAnswers);
  const [[player], [sequel]] = [parts(document, "zebra-player"), parts(document, ".sequel")];
  if (player && sequel)
    new MutationObserver(() => {
      if (player.matches("[data-solved]")) answeredHere.add(sequel.dataset.case!);
      showAnswers();
    }).observe(player, { attributeFilter: ["data-solved"] });
  showAnswers();
}
