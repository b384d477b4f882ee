// content/vouched.txt: the sentences that the user has read against their clues.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "../../base/limits.ts";
import type { ProofreadingPart, Wording } from "../../generate/proofread/part.ts";
import type { AnyPuzzle, AnyPuzzleFile } from "../../puzzle/family.ts";
import { filledText } from "../../puzzle/mystery/mystery.ts";
import type { Language } from "../../words/language/language.ts";
import { readText } from "../disk/read.ts";
import { writeFileWhole } from "../disk/write.ts";
import { hashOf } from "./identity.ts";
import { differs } from "./wording-notes.ts";
import { outlineOf } from "../../family/outlines.ts";

export const VOUCHED = join("content", "vouched.txt");
const HEADING =
  "# Sentences that you have read against their clues. Delete a line to have its sentence listed again.\n";

const vouchedIn = (folder: string): string =>
  existsSync(join(folder, VOUCHED)) ? readText(join(folder, VOUCHED), LIMITS.linesFileBytes) : "";

/** It changes with the sentence, its clue, or what the clue speaks of. */
const sealOf = (part: ProofreadingPart, file: AnyPuzzleFile, { clue, text }: Wording): string =>
  hashOf(JSON.stringify([text, ...part.groundsOf(file, clue - 1)]));

export function recordVouched(
  folder: string,
  read: readonly { part: ProofreadingPart; file: AnyPuzzleFile; wording: Wording }[],
): void {
  const lines = new Set(
    read.map(({ part, file, wording }) => `${sealOf(part, file, wording)}  ${wording.text.replace(/\s+/g, " ")}\n`),
  );
  if (lines.size > 0)
    writeFileWhole(join(folder, VOUCHED), (vouchedIn(folder) || HEADING).replace(/\n?$/, "\n") + [...lines].join(""));
}

/** A gap's words are one more label for its item, so a carried sentence is read with the usual label there. */
function withGapsFilled(file: AnyPuzzleFile): AnyPuzzleFile {
  const said = (item: string): string => outlineOf(file).mention(file as AnyPuzzle, item);
  const clues = file.clues.map(({ text, gap, ...clue }) => ({
    ...clue,
    text: text && gap ? filledText({ text, gap }, said(gap.item)) : text,
  }));
  return { ...file, clues } as AnyPuzzleFile;
}

/** A file's sentences that are neither proved nor vouched for. Nobody can vouch for one that reads as another clue. */
export function unvouchedIn(
  part: ProofreadingPart,
  folder: string,
  file: AnyPuzzleFile,
  language: Language,
): Wording[] {
  const found = part
    .wordingIn(withGapsFilled(file), language)
    .map((one) => ({ ...one, text: file.clues[one.clue - 1].text! }));
  const vouched = found.length > 0 ? vouchedIn(folder) : "";
  return found.filter((one) => (differs(one) && !one.stranger) || !vouched.includes(sealOf(part, file, one)));
}
