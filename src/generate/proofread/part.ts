// What proofreading asks of a family, and how its findings are put to the user.
import type { AnyPuzzle, AnyPuzzleFile } from "../../puzzle/family.ts";
import type { Misgiving } from "../../read/misgiving.ts";
import type { Language } from "../../words/language/language.ts";

/** A sentence that is not proved to say what its clue says. */
export interface Wording {
  /** Its number, from 1. */
  readonly clue: number;
  readonly status: "differs" | "unread";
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

export interface ProofreadingPart<File extends AnyPuzzleFile = AnyPuzzleFile, Puzzle extends AnyPuzzle = AnyPuzzle> {
  /** A file's sentences that are not proved, in their order. */
  wordingIn(file: File, language: Language): Wording[];
  /** Those that are known to be false without being read. */
  falseAmountsIn(file: File): Wording[];
  /** The puzzle with those worded truly, where an earlier generator made any. */
  withTrueAmounts?(puzzle: Puzzle, language: Language): Puzzle;
  /** All that the truth of a sentence depends on: its clue, by its index, and what that speaks of. */
  groundsOf(file: File, index: number): unknown[];
}

/** A misgiving about a sentence, in words. `inWords` gives our own sentence for any clue of its puzzle. */
export function wordingFrom<Clue>(
  { index, status, meaning, stranger, turning, lacks }: Misgiving<Clue, string>,
  text: string,
  clue: Clue,
  inWords: (clue: Clue) => string,
): Wording {
  const said = meaning === undefined ? undefined : inWords(meaning);
  const other = status === "unread" ? "it can be read in two ways" : "it reads as another clue";
  const reason = turning ? `it has "${turning.has}" where its clue needs "${turning.needs}"` : said && other;
  return {
    clue: index + 1,
    status,
    text,
    reason: stranger ? `it names "${stranger.name}", which is in no list` : reason,
    says: stranger ? said?.replace(stranger.item, () => stranger.name) : said,
    logic: inWords(clue),
    stranger: stranger?.name,
    lacks: lacks.length > 0 ? [...lacks] : undefined,
  };
}
