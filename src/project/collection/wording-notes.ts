// How sentences that are not proved are put to the user.
import type { Wording } from "../../generate/proofread/part.ts";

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

export const clueCalled = ({ clue, lacks }: Wording): string =>
  `clue ${clue}${lacks ? ` (which seems to lack ${lacks.map((item) => `"${item}"`).join(" and ")})` : ""}`;

/** Tells the user of sentences that could not be read. `command` would list them. */
export function uncheckedNote(places: readonly string[], command: string): string {
  const shown = places.slice(0, 5).join("; ") + (places.length > 5 ? `; and ${places.length - 5} more` : "");
  return `Unchecked, since the words are your own: ${shown}. ${command} shows each beside its logic, and --vouch ends this note.`;
}

/** The same, for a puzzle in a file of its own. */
export const uncheckedInFile = (unread: readonly Wording[]): string =>
  uncheckedNote(unread.map(clueCalled), "`zebrapress check` on the file");
