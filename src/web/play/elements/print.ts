import { say } from "../../../words/language/say.ts";
import { choosePaperSize, paperField, paperSize } from "../paper-size.ts";
import type { Subject } from "../subject.ts";
import { part } from "./dom.ts";

/** The page as it stands, for when the typesetter is out of reach. On paper, a reveal appears only if it is open. */
function printPlainly(root: HTMLElement, withAnswer: boolean): void {
  const reveals = [...root.querySelectorAll("details")].map((reveal) => ({ reveal, wasOpen: reveal.open }));
  for (const { reveal } of reveals) reveal.open = withAnswer && (reveal.open || reveal.matches(".answer"));
  const restore = (): void => reveals.forEach(({ reveal, wasOpen }) => (reveal.open = wasOpen));
  addEventListener("afterprint", restore, { once: true });
  print();
}

/** Prints a handout. Its key has the worked solution if that is open. Nothing that this needs is loaded before. */
export async function printPuzzle(root: HTMLElement, subject: Subject, withAnswer: boolean): Promise<void> {
  const status = part(root, ".printing");
  if (status.textContent) return;
  status.textContent = say(subject.phrasebook, "make.paper.setting");
  const solutions = withAnswer && part<HTMLDetailsElement>(root, ".solution").open;
  const job = {
    language: subject.phrasebook.code,
    sheets: [{ puzzle: subject.stored }],
    key: withAnswer,
    solutions,
  };
  try {
    const { printHandout } = await import("./typesetter.ts");
    await printHandout({ job, size: paperSize(), packs: root.dataset.packs ?? "" });
  } catch (error) {
    console.error(error);
    printPlainly(root, withAnswer);
  } finally {
    status.textContent = "";
  }
}

/** Adds the choice of paper beside a player's Print buttons, and has Ctrl-P do what the first of them does. */
export function offerPrinting(root: HTMLElement, subject: Subject, signal: AbortSignal): void {
  const buttons = part(root, "[data-do=print-answer]").parentElement!;
  buttons.insertAdjacentHTML("beforeend", paperField(say(subject.phrasebook, "make.paper.size")).html);
  root.insertAdjacentHTML("beforeend", '<p class="printing no-print" role="status"></p>');
  const field = part<HTMLSelectElement>(buttons, "[name=paper]");
  field.oninput = (event) => {
    event.stopPropagation();
    choosePaperSize(field.value);
  };
  const onKey = (event: KeyboardEvent): void => {
    // On a keyboard with no Latin letters, the key's place tells.
    const isP = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "p" : event.code === "KeyP";
    if (!isP || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
    event.preventDefault();
    void printPuzzle(root, subject, false);
  };
  addEventListener("keydown", onKey, { signal });
}
