import { CheckError } from "../../base/errors.ts";
import { counted } from "../../base/report.ts";
import { falseCluesIn } from "../../words/clues/false-clues.ts";
import { puzzlesCommand } from "./folders.ts";
import type { CollectionFolder, Member } from "./member.ts";

/** An earlier generator could word an amount falsely. Such a puzzle must not go to press. */
export function falseCluesError({ name }: CollectionFolder, members: readonly Member[]): CheckError | undefined {
  const lines = members.flatMap(({ puzzle, source }, index) =>
    falseCluesIn(puzzle).map(({ clue, reason }) => `  Puzzle ${index + 1} (${source}), clue ${clue}: ${reason}.`),
  );
  if (lines.length === 0) return undefined;
  return new CheckError(
    [`${name} has ${counted(lines.length, "false clue")}:`, ...lines].join("\n"),
    `${puzzlesCommand(name, "--reword")} words them truly, and keeps their logic and numbers. ` +
      "In a file of your own, mend the clue's text.",
  );
}
