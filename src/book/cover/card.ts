import { mix } from "../../base/colour.ts";
import { pick, randomFrom, type Random } from "../../base/random.ts";
import { lettersOf } from "../../draw/breaks.ts";
import { layered, placed, type Frame, type Layer } from "../../draw/frame.ts";
import type { Measurer } from "../../draw/measurer.ts";
import { tidied } from "../../draw/wrap.ts";
import { HOUSE_WIDTH, houses } from "./art/houses.ts";
import { pencil } from "./art/icons.ts";
import { block, disc } from "./art/shapes.ts";
import { staircase } from "./art/staircase.ts";
import { zebraPicture } from "./art/zebra.ts";
import { fit } from "./fit.ts";
import { BOLD, SERIF } from "./fronts/parts.ts";
import { PAPER, brightOn, inkOn, paletteFor, type Palette } from "./palette.ts";

const CARD = { width: 1200, height: 630 } as const;
const FLOOR = 540;

export interface CardWords {
  title: string;
  subtitle: string;
  siteName: string;
}

const MOTIFS: readonly ((palette: Palette, random: Random) => Layer)[] = [
  (palette, random) => [disc(930, 330, 235, palette.accent), placed(zebraPicture(palette, random), 672, 96, 0.9)],
  (palette, random) => [
    disc(935, 300, 235, palette.accent),
    placed(houses(3, palette, random), 935 - 2.5 * HOUSE_WIDTH * 0.88, FLOOR, 0.88),
  ],
  (palette, random) => {
    const grid = staircase(palette, random, mix(palette.main, palette.deep, 0.5));
    return placed([grid, placed(pencil(palette.accent, palette), 205, 385, 0.7, -24)], 690, 80, 1, -5);
  },
];

/** A card is only a preview, so long text is cut short and not refused. */
function shortened(text: string, most: number): string {
  const letters = lettersOf(tidied(text.slice(0, most * 20)));
  return letters.length > most ? `${letters.slice(0, most).join("").trimEnd()}…` : letters.join("");
}

/** The picture that a link to the archive shows when it is shared. */
export function drawCard(
  words: CardWords,
  colour: string,
  seed: string,
  measurer: Measurer,
  motif?: (palette: Palette) => Layer | undefined,
): Frame {
  const random = randomFrom(seed, "card");
  const palette = paletteFor(colour, random);
  const ink = inkOn(palette.main, palette);
  const column = { x: 64, width: 590 };
  const left = { least: 8, align: "left" } as const;
  const large = { ...left, face: SERIF, colour: ink, size: 112, leading: 1, drop: 0.7 };
  const title = fit(shortened(words.title, 90), { ...column, y: 60, height: 300 }, large, measurer);
  const small = { ...left, face: BOLD, colour: ink, size: 40, drop: 0 };
  const subtitle = fit(
    shortened(words.subtitle, 130),
    { ...column, y: title.bottom + 30, height: 120 },
    small,
    measurer,
  );
  const name = { ...left, face: SERIF, colour: brightOn(palette.deep, palette), size: 38 };
  const drawing = layered(
    block(0, 0, CARD.width, CARD.height, palette.main),
    motif?.(palette) ?? pick(random, MOTIFS)(palette, random),
    block(0, FLOOR, CARD.width, CARD.height - FLOOR, palette.deep),
    block(0, FLOOR, CARD.width, 4, PAPER),
    title.lines,
    subtitle.lines,
    fit(shortened(words.siteName, 60), { x: 64, y: FLOOR + 22, width: 1072, height: 50 }, name, measurer).lines,
  );
  return { ...CARD, ...drawing };
}
