import { CARD, drawCard, type CardWords } from "../../book/cover/card.ts";
import type { Phrasebook } from "../../words/language/say.ts";
import { renderScene, toPng } from "../../draw/lettering.ts";
import { openTypecase } from "../fonts/typecase.ts";
import { missingGlyphs } from "../fonts/fonts.ts";

export interface CardFacts extends CardWords {
  /** A hex colour, or a cover's colour name. */
  colour: string;
  /** Fonts and line breaks follow the text's own script, so this changes nothing in the picture. */
  language?: string | Phrasebook;
  seed: string;
}

/** A 1200x630 PNG. A character that no font has is left out, since a web page can show it all the same. */
export async function socialCard(folder: string, card: CardFacts): Promise<Uint8Array> {
  const missing = new Set(missingGlyphs(folder, card.title + card.subtitle + card.siteName));
  const drawable = (text: string): string =>
    [...text.normalize("NFC")].filter((letter) => !missing.has(letter)).join("");
  const words = { title: drawable(card.title), subtitle: drawable(card.subtitle), siteName: drawable(card.siteName) };
  const typecase = openTypecase(folder);
  const scene = drawCard(words, card.colour, card.seed, typecase.measure);
  return toPng(await renderScene(scene, typecase, CARD), CARD.width);
}
