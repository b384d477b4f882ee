// Whether a puzzle's sentences say what its clues say, in words for the user.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { CheckError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { proofreadingOf } from "../../family/proofreading.ts";
import type { Wording } from "../../generate/proofread/part.ts";
import type { AnyPuzzle, AnyPuzzleFile } from "../../puzzle/family.ts";
import type { Language } from "../../words/language/language.ts";
import { readText } from "../disk/read.ts";
import { writeFileWhole } from "../disk/write.ts";
import { hashOf } from "./identity.ts";

export type { Wording };

export const VOUCHED = join("content", "vouched.txt");
const HEADING =
  "# Sentences that you have read against their clues. Delete a line to have its sentence listed again.\n";

const vouchedIn = (folder: string): string =>
  existsSync(join(folder, VOUCHED)) ? readText(join(folder, VOUCHED), LIMITS.linesFileBytes) : "";

/** It changes with the sentence, its clue, or what the clue speaks of. */
const sealOf = (file: AnyPuzzleFile, { clue, text }: Wording): string =>
  hashOf(JSON.stringify([text, ...proofreadingOf(file).groundsOf(file, clue - 1)]));

/** Records that the user has read some sentences against their clues. */
export function vouchFor(folder: string, read: readonly { file: AnyPuzzleFile; wording: Wording }[]): void {
  const lines = new Set(
    read.map(({ file, wording }) => `${sealOf(file, wording)}  ${wording.text.replace(/\s+/g, " ")}\n`),
  );
  if (lines.size > 0)
    writeFileWhole(join(folder, VOUCHED), (vouchedIn(folder) || HEADING).replace(/\n?$/, "\n") + [...lines].join(""));
}

export const falseAmountsIn = (file: AnyPuzzleFile): Wording[] => proofreadingOf(file).falseAmountsIn(file);

/** A file's sentences that are neither proved nor vouched for. Nobody can vouch for one that reads as another clue. */
export function wordingOf(folder: string, file: AnyPuzzleFile, language: Language): Wording[] {
  const found = proofreadingOf(file).wordingIn(file, language);
  const vouched = found.length > 0 ? vouchedIn(folder) : "";
  return found.filter((one) => (differs(one) && !one.stranger) || !vouched.includes(sealOf(file, one)));
}

export const withTrueAmounts = (puzzle: AnyPuzzle, language: Language): AnyPuzzle =>
  proofreadingOf(puzzle).withTrueAmounts?.(puzzle, language) ?? puzzle;

export const differs = ({ status }: Wording): boolean => status === "differs";

/** Some lines on one sentence. The first goes on from the clue's name. */
export function wordingText({ status, text, reason, says, logic, lacks, falseAmount }: Wording, indent = ""): string {
  const lacking = lacks && `it seems to lack ${lacks.map((item) => `"${item}"`).join(" and ")}`;
  const rows = [
    ["It reads:      ", text],
    ["That means:    ", says === text ? undefined : says],
    [falseAmount ? "Write:" : "The logic says:", logic],
  ];
  const first = status === "differs" ? reason : ["unchecked", reason ?? lacking].filter(Boolean).join(", and ");
  return [`${first}.`, ...rows.flatMap(([label, line]) => (line ? `${indent}  ${label} ${line}` : []))].join("\n");
}

/** What to do about some sentences that differ from their clues. */
export function wordingRemedy(found: readonly Wording[]): string {
  const stranger = found.find((one) => one.stranger)?.stranger;
  const alias = stranger
    ? ` If "${stranger}" is your own name for the item, run "zebrapress check" on it with --vouch-for "${stranger}".`
    : "";
  return `Mend the clue's "text", or remove it and the clue is worded for you.${alias}`;
}

/** Stops a file whose sentences say other than its clues, and returns those that could not be read. */
export function refuseMisworded(folder: string, file: AnyPuzzleFile, source: string, language: Language): Wording[] {
  const found = wordingOf(folder, file, language);
  const lines = found.filter(differs).map((one) => `${source}, clue ${one.clue}: ${wordingText(one)}`);
  if (lines.length > 0) throw new CheckError(lines.join("\n"), wordingRemedy(found));
  return found;
}

export const clueCalled = ({ clue, lacks }: Wording): string =>
  `clue ${clue}${lacks ? ` (which seems to lack ${lacks.map((item) => `"${item}"`).join(" and ")})` : ""}`;

/** Tells the user of sentences that could not be read. `command` would list them. */
export function uncheckedNote(places: readonly string[], command: string): string {
  const shown = places.slice(0, 5).join("; ") + (places.length > 5 ? `; and ${places.length - 5} more` : "");
  return `Unchecked, since the words are your own: ${shown}. ${command} shows each beside its logic, and --vouch ends this note.`;
}
