import { randomFrom } from "../../base/random.ts";
import { placed, type Frame } from "../../draw/frame.ts";
import type { Trim } from "../trims.ts";
import { casebookFront } from "./fronts/casebook.ts";
import { gridFront } from "./fronts/grid.ts";
import { keyholeFront } from "./fronts/keyhole.ts";
import { medallionFront } from "./fronts/medallion.ts";
import { patchworkFront } from "./fronts/patchwork.ts";
import { WIDTH, type Canvas, type Front } from "./fronts/parts.ts";
import { pictureFront, type FrontImage } from "./fronts/picture.ts";
import { playroomFront } from "./fronts/playroom.ts";
import { streetFront } from "./fronts/street.ts";
import { zebraFront } from "./fronts/zebra.ts";
import { paletteFor, type Palette } from "./palette.ts";
import { DESIGNS, type CoverDesign } from "../../words/theme/cover.ts";
import { mostlyCases } from "./look.ts";
import { designOfCover, frontWords, motifsOf, showable, type CoverFacts } from "./words.ts";
import type { Measurer } from "../../draw/measurer.ts";
import { InputError } from "../../base/errors.ts";
import { byFamily } from "../part.ts";

const FRONTS: Readonly<Partial<Record<CoverDesign, (canvas: Canvas) => Front>>> = {
  zebra: zebraFront,
  street: streetFront,
  grid: gridFront,
  keyhole: keyholeFront,
  medallion: medallionFront,
  patchwork: patchworkFront,
  casebook: casebookFront,
  playroom: playroomFront,
};

function designedFront(book: CoverFacts, canvas: Canvas): Front {
  const design = designOfCover(book);
  for (const [{ cover }, puzzles] of byFamily(book.paperOf, book.puzzles))
    if (cover.front?.design === design)
      return cover.front.draw(canvas, showable(book, puzzles).length > 0 ? showable(book, puzzles) : puzzles);
  if (FRONTS[design]) return FRONTS[design](canvas);
  throw new InputError(
    `The cover design "${design}" shows a puzzle of that kind, and "${book.title}" has none.`,
    `Choose one of these: ${DESIGNS.join(", ")}.`,
  );
}

/** The front in points, from the trim's top left corner. Its art runs on past the bleed, and `beyond` that. */
export function drawFront(
  book: CoverFacts,
  trim: Trim,
  measurer: Measurer,
  image?: FrontImage,
  beyond = 0,
): Front & Frame & { palette: Palette } {
  const { colour = book.look?.colour, seed = book.seed, lettering = true } = book.settings;
  // A stream for each choice, so that fixing one leaves the others as they were.
  const palette = paletteFor(colour, randomFrom(seed, "cover colour"));
  const scale = trim.width / WIDTH;
  const random = randomFrom(seed, "cover art");
  const canvas = {
    height: trim.height / scale,
    beyond: beyond / scale,
    words: frontWords(book),
    motifs: motifsOf(book),
    ofCases: mostlyCases(book.puzzles),
    palette,
    random,
    measurer,
  };

  const front = image ? pictureFront(canvas, image, scale, lettering) : designedFront(book, canvas);
  return { ...placed(front, 0, 0, scale), width: trim.width, height: trim.height, ground: front.ground, palette };
}
