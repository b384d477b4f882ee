import { pick, randomFrom } from "../../base/random.ts";
import type { Trim } from "../trims.ts";
import { gridFront } from "./fronts/grid.ts";
import { keyholeFront } from "./fronts/keyhole.ts";
import { WIDTH, type Canvas, type Front } from "./fronts/parts.ts";
import { pictureFront, type Picture } from "./fronts/picture.ts";
import { streetFront } from "./fronts/street.ts";
import { zebraFront } from "./fronts/zebra.ts";
import { paletteFor, type Palette } from "./palette.ts";
import { placed, type Measure } from "./art/shapes.ts";
import { DESIGNS, type DesignName } from "./settings.ts";
import { frontWords, type CoverFacts } from "./words.ts";

const FRONTS: Readonly<Record<DesignName, (canvas: Canvas) => Front>> = {
  zebra: zebraFront,
  street: streetFront,
  grid: gridFront,
  keyhole: keyholeFront,
};

/** The front in points, from the trim's top left corner. Its art runs on past the bleed. */
export function drawFront(
  book: CoverFacts,
  trim: Trim,
  measure: Measure,
  picture?: Picture,
): Front & { palette: Palette } {
  const { design, colour, seed = book.seed, lettering = true } = book.settings;
  // A stream for each choice, so that fixing one leaves the others as they were.
  const palette = paletteFor(colour, randomFrom(seed, "cover colour"));
  const scale = trim.width / WIDTH;
  const random = randomFrom(seed, "cover art");
  const canvas = { height: trim.height / scale, words: frontWords(book), palette, random, measure };
  const draw = FRONTS[design ?? pick(randomFrom(seed, "cover design"), DESIGNS)];
  const front = picture ? pictureFront(canvas, picture, scale, lettering) : draw(canvas);
  return { ...placed(front, 0, 0, scale), ground: front.ground, palette };
}
