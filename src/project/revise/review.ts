// What to tell the user when recipes or themes have moved on, and the stored puzzles have not.
import { counted } from "../../base/report.ts";
import type { PuzzleSettings } from "../recipe.ts";
import { puzzlesCommand } from "../collection/folders.ts";
import type { CollectionFolder } from "../collection/member.ts";
import { commissionFor } from "./commission.ts";
import { shapePrint, wishFor } from "../collection/settings.ts";
import { editedThemes } from "./theme-records.ts";

const isReshaped = ({ manifest: { shape } }: CollectionFolder, settings: PuzzleSettings): boolean =>
  shape !== undefined && shape !== shapePrint(settings);

export async function notesOnStored(
  folder: string,
  stored: CollectionFolder,
  settings: PuzzleSettings,
): Promise<string[]> {
  const { name } = stored;
  const notes: string[] = [];
  if (isReshaped(stored, settings))
    notes.push(
      `${name}: its recipe or flags have changed in a way that only new puzzles follow. ` +
        `${puzzlesCommand(name, "--fresh")} makes all anew.`,
    );
  const edited = await editedThemes(folder, stored, settings);
  if (edited.length > 0)
    notes.push(
      `${name}: a theme was edited since its puzzles were made (${edited.join(", ")}). ` +
        `${puzzlesCommand(name, "--reword")} carries that into them, and keeps their logic and your edits.`,
    );
  return notes;
}

/** For a build, which changes no stored puzzle: what `puzzles` would do, and what it would leave. */
export async function changesSince(folder: string, stored: CollectionFolder): Promise<string[]> {
  const { name, manifest } = stored;
  const { anew, counts, givenUp, settings } = wishFor(folder, stored);
  // A recipe that cannot be met is refused now, not when the user next makes puzzles.
  const commission =
    anew || counts || isReshaped(stored, settings) ? await commissionFor(folder, name, settings) : undefined;
  if (anew) return [`${name}: its recipe has a new seed. For that seed's puzzles, run ${puzzlesCommand(name)}.`];
  const notes = await notesOnStored(folder, stored, settings);
  if (commission && counts && (commission.orders.length !== manifest.count || givenUp > 0))
    notes.unshift(
      `${name}: its recipe has a new count. To have ${counted(commission.orders.length, "puzzle")}, run ${puzzlesCommand(name)}.`,
    );
  return notes;
}
