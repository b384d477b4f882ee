import { drawCard, type CardWords } from "../../book/cover/card.ts";
import { svgOf } from "../../draw/svg.ts";
import { toPng } from "../png.ts";
import { openTypecase } from "../../prepare/fonts/typecase.ts";
import { missingGlyphs } from "../../prepare/fonts/fonts.ts";
import type { World } from "../../prepare/world.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";

export interface CardFacts extends CardWords {
  /** A hex colour, or a cover's colour name. */
  colour: string;
  /** Its code. Chinese has quotation marks of its own. */
  language: string;
  seed: string;
  /** The card shows it, if its family has a picture of its own. */
  puzzle?: AnyPuzzle;
}

/** A 1200x630 PNG. A character that no font has is left out, since a web page can show it all the same. */
export async function socialCard(world: World, card: CardFacts): Promise<Uint8Array> {
  const missing = new Set(missingGlyphs(world, card.title + card.subtitle + card.siteName));
  const drawable = (text: string): string =>
    [...text.normalize("NFC")].filter((letter) => !missing.has(letter)).join("");
  const words = { title: drawable(card.title), subtitle: drawable(card.subtitle), siteName: drawable(card.siteName) };
  const typecase = openTypecase(world, card.language);
  const { puzzle } = card;
  const frame = drawCard(
    words,
    card.colour,
    card.seed,
    typecase,
    (palette) => puzzle && world.paperOf(puzzle).cover.motif?.([puzzle], palette, typecase),
  );
  return toPng(await svgOf(frame, typecase), frame.width);
}
