// A puzzle's part in a collection that is one mystery.
import { pick, randomFrom } from "../../base/random.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { canEncipher, type CipherName } from "../../puzzle/mystery/cipher.ts";
import type { CastMember } from "../../puzzle/mystery/mystery.ts";

export interface Role {
  /** In the theme's order. The culprit is one of them. */
  readonly suspects: readonly CastMember[];
  readonly culprit: string;
  /** Of a closing case: the culprit of each case that it needs. Its first clues are about them, in this order. */
  readonly carried?: readonly string[];
  /** Its story belongs to the running story, so no other is dealt to it. */
  readonly keepsStory?: boolean;
  /** One of its clues is shown in this. */
  readonly cipher?: CipherName;
}

/** Deciphering a longer sentence is a chore. */
const LONGEST_CIPHER = 70;

/** The puzzle with one clue in the cipher, where its script allows. Only the lengths of the clues decide which. */
export function withCipher<Puzzle extends AnyPuzzle>(puzzle: Puzzle, cipher: CipherName | undefined): Puzzle {
  if (!cipher) return puzzle;
  const fit = puzzle.clues.filter(({ text }) => text.length <= LONGEST_CIPHER && canEncipher(text));
  const chosen = pick(randomFrom("cipher", puzzle.id), fit);
  return { ...puzzle, clues: puzzle.clues.map((clue) => (clue === chosen ? { ...clue, cipher } : clue)) };
}
