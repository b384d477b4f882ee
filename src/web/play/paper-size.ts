import { markup, type Markup } from "../../base/markup.ts";
import type { PaperSize } from "../paper/job.ts";
import { readStored, writeStored } from "./storage.ts";

const PAPER_SIZES: Record<PaperSize, string> = { a4: "A4", letter: "Letter" };

const KEY = "zebrapress:paper";
const ON_LETTER = /-(US|CA|MX|PH|CL|CO|CR|DO|GT|NI|PA|PR|SV|VE)\b/i;

/** It holds for this page even where storage is blocked. */
let chosenHere: string | undefined;

/** The reader's last choice, or else what is usual where their language is set to. */
export function paperSize(): PaperSize {
  const chosen = chosenHere ?? readStored(KEY);
  if (chosen === "a4" || chosen === "letter") return chosen;
  return ON_LETTER.test(navigator.language) ? "letter" : "a4";
}

export const choosePaperSize = (size: string): void => void writeStored(KEY, (chosenHere = size));

export function paperField(label: string): Markup {
  const options = Object.entries(PAPER_SIZES).map(
    ([size, name]) => markup`<option value="${size}"${size === paperSize() && " selected"}>${name}</option>`,
  );
  return markup`<label class="field paper">${label}<select name="paper">${options}</select></label>`;
}
