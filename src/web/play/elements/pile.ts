import { markup, type Markup } from "../../../base/markup.ts";
import { say, type Phrasebook } from "../../../words/language/say.ts";
import type { PaperJob, Printout } from "../../paper/job.ts";
import { showPages } from "../../paper/preview.ts";
import { paperField, paperSize } from "../paper-size.ts";
import { offerToPrint, printPages } from "../../paper/tray.ts";
import { part } from "./dom.ts";
import { typesetInWorker } from "./typesetter.ts";

const printButton = (name: string, label: string): Markup =>
  markup`<button type="button" class="button${name === "print" && " primary"}" name="${name}" disabled>${label}</button>`;

function headMarkup(job: PaperJob, words: Phrasebook): Markup {
  const head = (title: string, ...buttons: Markup[]): Markup => markup`
    <div class="made-head">
      <h2 tabindex="-1">${title}</h2>
      <div class="sharing">${paperField(say(words, "make.paper.size"))}${buttons}<p role="status"></p></div>
    </div>
    <div class="pile"></div>`;
  if ("puzzles" in job) return head(job.title, printButton("print", say(words, "make.book.print")));
  const count = job.sheets.length;
  const different = new Set(job.sheets.map(({ puzzle }) => puzzle)).size === count;
  return head(
    say(words, different ? "make.set.ready" : "make.set.copies", { count }),
    printButton("print", say(words, "make.set.print")),
    ...(["sheets", "key"] as const).map((some) => printButton(`print-${some}`, say(words, `make.set.${some}`))),
  );
}

/** The pages that each button prints. */
function rangesOf(job: PaperJob, { pagesEach = 0 }: Printout): Record<string, [from?: number, to?: number]> {
  if ("puzzles" in job) return { print: [] };
  const keyFrom = job.sheets.length * pagesEach;
  return { print: [], "print-sheets": [0, keyFrom], "print-key": [keyFrom] };
}

export interface PileSetting {
  words: Phrasebook;
  /** The address of the list of the site's packs. */
  packs: string;
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** Shows the pages of a class set or a book, with the buttons that print them. */
export async function showPile(root: HTMLElement, job: PaperJob, setting: PileSetting): Promise<void> {
  const { words, packs, signal, onProgress } = setting;
  root.innerHTML = headMarkup(job, words).html;
  const printout = await typesetInWorker({ job, size: paperSize(), packs }, signal);
  await showPages(part(root, ".pile"), printout, signal, onProgress);
  offerToPrint(printout);
  const count = printout.pages.length;
  const advice = say(words, printout.pagesEach === 2 ? "make.paper.doubled" : "make.paper.save");
  part(root, "[role=status]").textContent = `${say(words, "make.paper.pages", { count })} ${advice}`;
  for (const [name, range] of Object.entries(rangesOf(job, printout))) {
    const button = part<HTMLButtonElement>(root, `[name=${name}]`);
    button.disabled = false;
    button.onclick = () => void printPages(printout, ...range);
  }
}
