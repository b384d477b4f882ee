import type { AnyPuzzle } from "../../puzzle/family.ts";
import type { Phrasebook, Values } from "../../words/language/say.ts";
import type { SampleStyle, Strip } from "./strips.ts";
import type { Layer } from "../../draw/frame.ts";
import type { Measurer } from "../../draw/measurer.ts";
import type { Canvas, Front } from "./fronts/parts.ts";
import type { Palette } from "./palette.ts";
import type { CoverDesign } from "../../words/theme/cover.ts";

export type CoverPhrase = "subtitle" | "headline" | "blurb";

/** What a family of puzzles puts on a cover. */
export interface CoverPart<Puzzle extends AnyPuzzle = AnyPuzzle> {
  says(phrasebook: Phrasebook, what: CoverPhrase, values: Values, puzzles: readonly Puzzle[]): string;
  /** One of the puzzles, for the back, if any fits this height. */
  sampleOf(puzzles: readonly Puzzle[], height: number, style: SampleStyle): Strip | undefined;
  /** A front that shows the puzzles themselves. A book of them has it unless the recipe names another. */
  readonly front?: { readonly design: CoverDesign; draw(canvas: Canvas, puzzles: readonly Puzzle[]): Front };
  /** The picture on their social card, in place of one of the usual ones. */
  motif?(puzzles: readonly Puzzle[], palette: Palette, measurer: Measurer): Layer;
}
