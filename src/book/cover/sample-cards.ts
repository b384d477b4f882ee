// A whodunit's cards, in the sample on the back.
import { mix } from "../../base/colour.ts";
import { layered, placed } from "../../draw/frame.ts";
import { fullNameOf, type Category } from "../../puzzle/stored.ts";
import { itemFacts } from "../../words/item-facts.ts";
import { say } from "../../words/language/say.ts";
import { motifArt } from "./art/motifs.ts";
import { block, times } from "./art/shapes.ts";
import { BOLD } from "./fronts/parts.ts";
import { PAPER } from "./palette.ts";
import { LABEL, paragraph, stackedStrips, type SampleStyle, type Strip } from "./strips.ts";

/** A card for each item, with its picture, its full name and the facts that clues rely on. `side` is a picture's, in ems. */
export function sampleCards(category: Category, size: number, side: number, style: SampleStyle): Strip {
  const { width, language, palette, measurer } = style;
  const { items, pictures = [] } = category;
  const [small, gap, pad] = [Math.max(7.2, size * 0.85), size * 0.35, size * 0.3];
  const across = items.length === 4 ? 2 : Math.min(3, items.length);
  const wide = (width - gap * (across - 1)) / across;
  const picture = pictures.some(Boolean) ? Math.min(side * size, wide * 0.36) : 0;
  const indent = picture + pad * (picture ? 2 : 1.5);
  const set = (text: string, face: typeof BOLD): Strip =>
    paragraph(text, face, small, wide - indent - pad, palette.deep, measurer);
  const labels = items.map((_, index) => {
    const facts = itemFacts(category, index).join(say(language, "book.facts.between"));
    return stackedStrips([set(fullNameOf(category, index), BOLD), set(facts, LABEL)], 0);
  });
  const height = Math.max(picture, ...labels.map((label) => label.height)) + 2 * pad;
  const cards = times(items.length, (index) =>
    placed(
      layered(
        block(0, 0, wide, height, mix(PAPER, palette.main, 0.14), pad),
        pictures[index] ? placed(motifArt(pictures[index], picture, measurer), pad + picture / 2, height / 2) : [],
        placed(labels[index], indent, (height - labels[index].height) / 2),
      ),
      (index % across) * (wide + gap),
      Math.floor(index / across) * (height + gap),
    ),
  );
  return { ...layered(...cards), height: Math.ceil(items.length / across) * (height + gap) - gap };
}
