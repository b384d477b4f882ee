import { pick, randomFrom } from "../../base/random.ts";
import { layered, type Drawing } from "../../draw/frame.ts";
import type { Rect } from "../../draw/geometry.ts";
import { say } from "../../words/language/say.ts";
import { nameKey } from "../../words/theme/theme.ts";
import { block } from "./art/shapes.ts";
import { fit } from "./fit.ts";
import { HEAVY } from "./fronts/parts.ts";
import { PAPER, brightOn, inkOn, type Palette } from "./palette.ts";
import { COLOURS } from "./settings.ts";
import type { CoverFacts } from "./words.ts";
import type { Measurer } from "../../draw/measurer.ts";

/** Colours this far apart in the list are unlike, and eight volumes pass before one comes again. */
const STRIDE = 3;

/** The volumes of a series share a drawing, and each has its own colour. The recipe's choices still hold. */
export function asOneOfSet(book: CoverFacts): CoverFacts {
  const { series, settings } = book;
  if (!series) return book;
  const seed = nameKey(series.name);
  const first = COLOURS.indexOf(pick(randomFrom(seed, "cover colour"), COLOURS));
  const colour = settings.colour ?? COLOURS[(first + STRIDE * (series.volume - 1)) % COLOURS.length];
  return { ...book, seed, settings: { ...settings, colour } };
}

/** The series' name and the volume's number on a band, which runs on by `over` above and to each side. */
export function seriesBand(
  { series, language }: CoverFacts,
  row: Rect,
  over: number,
  palette: Palette,
  measurer: Measurer,
): Drawing {
  if (!series) return layered();
  const { x, y, width, height } = row;
  const tab = { x: x + width * 0.76, y, width: width * 0.24, height };
  const face = { ...HEAVY, letterSpacing: 0.08 };
  const setting = { face, size: height * 0.66, least: 7.1 };
  const bright = brightOn(palette.deep, palette);
  const number = say(language, "cover.volume", { number: series.volume }).toUpperCase();
  const foot = y + height * 1.35;
  return layered(
    block(x - over, y - over, width + 2 * over, foot - y + over, palette.deep),
    block(x - over, foot - height * 0.08, width + 2 * over, height * 0.08, bright),
    block(tab.x, y, tab.width, height, bright, height / 2),
    fit(
      series.name.toUpperCase(),
      { ...row, width: width * 0.73 },
      { ...setting, colour: PAPER, align: "left" },
      measurer,
    ).lines,
    fit(
      number,
      { ...tab, x: tab.x + height / 4, width: tab.width - height / 2 },
      { ...setting, colour: inkOn(bright, palette) },
      measurer,
    ).lines,
  );
}
