import type { AnyPuzzle } from "../../puzzle/family.ts";
import type { Phrasebook, Values } from "../../words/language/say.ts";
import type { SampleStyle, Strip } from "./strips.ts";

export type CoverPhrase = "subtitle" | "headline" | "blurb";

/** What a family of puzzles puts on a cover. */
export interface CoverPart<Puzzle extends AnyPuzzle = AnyPuzzle> {
  says(phrasebook: Phrasebook, what: CoverPhrase, values?: Values): string;
  /** One of the puzzles, for the back, if any fits this height. */
  sampleOf(puzzles: readonly Puzzle[], height: number, style: SampleStyle): Strip | undefined;
}
