import type { AnyPuzzle } from "../../src/puzzle/family.ts";
import type { CipherName } from "../../src/puzzle/mystery/cipher.ts";
import type { Mystery } from "../../src/puzzle/mystery/mystery.ts";
import { load, make } from "./collections.ts";
import { tempFolder } from "./folders.ts";

/** Two chapters of three puzzles, and a finale. Puzzle 2 is a floor plan. */
export const SMALL_MYSTERY = `
finale: true
parts:
  - { sizes: [3x2], grades: [beginner], themes: [manor], count: 2 }
  - { sizes: [5x5], grades: [beginner], themes: [country-house], count: 2 }
  - { sizes: [3x2], grades: [easy], themes: [manor], count: 3 }
`;

/** A folder whose collection "club" is one mystery. */
export async function mysteryFolder(recipe = SMALL_MYSTERY, files: Record<string, string> = {}): Promise<string> {
  const folder = tempFolder({ "content/collections/club.yaml": recipe, ...files });
  await make(folder);
  return folder;
}

/** The small mystery, with a clue in a cipher in puzzles 1, 2 and 4, and in no other. */
export async function sampleMystery(): Promise<{ puzzles: AnyPuzzle[]; mystery: Mystery }> {
  const { puzzles, mystery } = await load(await mysteryFolder());
  for (const { clues } of puzzles) for (const clue of clues) delete clue.cipher;
  const ciphers: [number, number, CipherName][] = [
    [0, 0, "reversed"],
    [1, 1, "shuffled"],
    [3, 0, "shifted"],
  ];
  for (const [puzzle, clue, cipher] of ciphers) puzzles[puzzle].clues[clue].cipher = cipher;
  return { puzzles, mystery: mystery! };
}
