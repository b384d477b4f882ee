// Whether a puzzle's sentences say what its clues say, in words for the user.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { CheckError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { partsIn, type Clue } from "../../puzzle/model.ts";
import { labelOf, logicOf, namedClue, type PuzzleFile } from "../../puzzle/stored.ts";
import { misgivingsIn, type Misgiving } from "../../read/judge.ts";
import { falseCluesIn } from "../../words/clues/false-clues.ts";
import { wordPlainly } from "../../words/clues/plain.ts";
import type { Language } from "../../words/language/language.ts";
import { readText } from "../disk/read.ts";
import { writeFileWhole } from "../disk/write.ts";
import { hashOf } from "./identity.ts";

/** A sentence that is not proved to say what its clue says. */
export interface Wording {
  /** Its number, from 1. */
  readonly clue: number;
  readonly status: Misgiving["status"];
  readonly text: string;
  readonly reason?: string;
  /** What the sentence says, and what the clue does. */
  readonly says?: string;
  readonly logic?: string;
  readonly stranger?: string;
  readonly lacks?: string[];
  /** An earlier generator worded its amount falsely. */
  readonly falseAmount?: true;
}

export const VOUCHED = join("content", "vouched.txt");
const HEADING =
  "# Sentences that you have read against their clues. Delete a line to have its sentence listed again.\n";

const vouchedIn = (folder: string): string =>
  existsSync(join(folder, VOUCHED)) ? readText(join(folder, VOUCHED), LIMITS.linesFileBytes) : "";

/** It changes with the sentence, its clue, or the order that the clue may count along. */
function sealOf(file: PuzzleFile, { clue, text }: Wording): string {
  const [axis] = file.categories;
  return hashOf(JSON.stringify([text, namedClue(file.categories, logicOf(file).clues[clue - 1]), axis.items]));
}

/** Records that the user has read some sentences against their clues. */
export function vouchFor(folder: string, read: readonly { file: PuzzleFile; wording: Wording }[]): void {
  const lines = new Set(
    read.map(({ file, wording }) => `${sealOf(file, wording)}  ${wording.text.replace(/\s+/g, " ")}\n`),
  );
  if (lines.size > 0)
    writeFileWhole(join(folder, VOUCHED), (vouchedIn(folder) || HEADING).replace(/\n?$/, "\n") + [...lines].join(""));
}

/** Any clue about a puzzle's items, in our words. A sum brings the values that were read from the items. */
function inWords(file: PuzzleFile, clue: Clue, language: Language): string {
  const sums = partsIn([clue]).filter((part) => part.kind === "sum");
  const categories = file.categories.map((one, on) => {
    const values = sums.find((sum) => (sum.on ?? 0) === on)?.values;
    return values ? { ...one, values: [...values] } : one;
  });
  return wordPlainly(
    { ...file, categories, clues: [namedClue(categories, clue), ...file.clues.filter(({ text }) => text)] },
    language,
  ).clues[0].text;
}

function described(
  file: PuzzleFile,
  { index, status, meaning, stranger, turning, lacks }: Misgiving,
  language: Language,
): Wording {
  const labels = lacks.map((item) => labelOf(file.categories, item));
  const said = meaning && inWords(file, meaning, language);
  const other = status === "unread" ? "it can be read in two ways" : "it reads as another clue";
  const reason = turning ? `it has "${turning.has}" where its clue needs "${turning.needs}"` : meaning && other;
  return {
    clue: index + 1,
    status,
    text: file.clues[index].text!,
    reason: stranger ? `it names "${stranger.name}", which is in no list` : reason,
    says: stranger ? said?.replace(labelOf(file.categories, stranger.item), () => stranger.name) : said,
    logic: inWords(file, logicOf(file).clues[index], language),
    stranger: stranger?.name,
    lacks: labels.length > 0 ? labels : undefined,
  };
}

export const falseAmountsIn = (file: PuzzleFile): Wording[] =>
  falseCluesIn(file).map(({ clue, reason, text }) => ({
    clue,
    status: "differs",
    text: file.clues[clue - 1].text!,
    reason,
    logic: text,
    falseAmount: true,
  }));

/** A file's sentences that are neither proved nor vouched for. Nobody can vouch for one that reads as another clue. */
export function wordingOf(folder: string, file: PuzzleFile, language: Language): Wording[] {
  const amounts = falseAmountsIn(file);
  const others = misgivingsIn(file, language.grammar)
    .filter(({ index }) => !amounts.some(({ clue }) => clue === index + 1))
    .map((one) => described(file, one, language));
  const vouched = others.length > 0 ? vouchedIn(folder) : "";
  const open = others.filter(
    (one) => (one.status === "differs" && !one.stranger) || !vouched.includes(sealOf(file, one)),
  );
  return [...amounts, ...open].sort((a, b) => a.clue - b.clue);
}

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
export function refuseMisworded(folder: string, file: PuzzleFile, source: string, language: Language): Wording[] {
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
