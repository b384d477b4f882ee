// The sentences of a collection that are not proved to say what their clues say.
import { CheckError } from "../../base/errors.ts";
import { counted } from "../../base/report.ts";
import type { Wording } from "../../generate/proofread/part.ts";
import { asArgument, puzzlesCommand } from "./folders.ts";
import { textHash } from "./identity.ts";
import type { CollectionFolder, Member } from "./member.ts";
import { clueCalled, differs, uncheckedNote, wordingRemedy, wordingText } from "./wording-notes.ts";

/** What we wrote, of a clue that we drew, needs no reading. Only an earlier generator's amounts are in doubt. */
export function wordingOfMember(
  { manifest }: CollectionFolder,
  { puzzle, file, name, origin, wording, falseAmounts = [] }: Member,
): Wording[] {
  if (!wording) return falseAmounts;
  const ours = origin === "edited" && puzzle.id === name ? (manifest.files[file]?.texts ?? "") : "";
  return wording.filter((one) => differs(one) || !ours.includes(textHash(one.text)));
}

/** A puzzle with a sentence that says other than its clue must not go to press. */
export function falseCluesError(stored: CollectionFolder, members: readonly Member[]): CheckError | undefined {
  const found = members.map((member) => wordingOfMember(stored, member).filter(differs));
  const lines = found.flatMap((some, i) =>
    some.map((one) => `  Puzzle ${i + 1} (${members[i].source}), clue ${one.clue}: ${wordingText(one, "  ")}`),
  );
  if (lines.length === 0) return undefined;
  return new CheckError(
    [`${stored.name} has ${counted(lines.length, "false clue")}:`, ...lines].join("\n"),
    remedyIn(stored.name, found.flat()),
  );
}

export function remedyIn(collection: string, found: readonly Wording[]): string {
  if (!found.some(({ falseAmount }) => falseAmount)) return wordingRemedy(found);
  return (
    `${puzzlesCommand(collection, "--reword")} words the amounts truly, and keeps their logic and numbers. ` +
    "In a file of your own, mend the clue's text."
  );
}

/** Names the sentences that could not be read, with any item that they seem to lack. */
export function uncheckedIn(stored: CollectionFolder, members: readonly Member[]): string | undefined {
  const places = members.flatMap((member, i) =>
    (member.wording ? wordingOfMember(stored, member) : []).map((one) => `puzzle ${i + 1}, ${clueCalled(one)}`),
  );
  const command = `\`zebrapress check --collection ${asArgument(stored.name)}\``;
  return places.length > 0 ? `${stored.name}: ${uncheckedNote(places, command)}` : undefined;
}
