import { pick, randomFrom } from "../../base/random.ts";
import { layered, type Drawing } from "../../draw/frame.ts";
import type { Rect } from "../../draw/geometry.ts";
import { say } from "../../words/language/say.ts";
import { nameKey } from "../../words/theme/theme.ts";
import { block } from "./art/shapes.ts";
import { fit } from "./fit.ts";
import { HEAVY } from "./fronts/parts.ts";
import { PAPER, brightOn, inkOn, type Palette } from "./palette.ts";
import { COLOURS } from "../../words/theme/cover.ts";
import type { CoverFacts } from "./words.ts";
import type { Measurer } from "../../draw/measurer.ts";

/** Colours this far apart in the list are unlike, and eight volumes pass before one comes again. */
const STRIDE = 3;

/** The volumes of a series share a drawing, and each has its own colour. The recipe's choices still hold. */
export function asOneOfSet(book: CoverFacts): CoverFacts {
  const { series, settings } = book;
  if (!series) return book;
  const seed = nameKey(series.name);
  const suited = book.look?.colour;
  const first = COLOURS.indexOf(
    COLOURS.find((name) => name === suited) ?? pick(randomFrom(seed, "cover colour"), COLOURS),
  );
  const turn = COLOURS[(first + STRIDE * (series.volume - 1)) % COLOURS.length];
  const colour = settings.colour ?? (series.volume === 1 ? suited : undefined) ?? turn;
  return { ...book, seed, settings: { ...settings, colour } };
}

const bareWords = (text: string): string => nameKey(text).replace(/[^\p{L}\p{M}\p{N}]/gu, "");

/** The series' name, unless the title already is that name, with or without the volume's number. */
export function seriesName(title: string, { name, volume }: NonNullable<CoverFacts["series"]>): string {
  const [whole, start] = [bareWords(title), bareWords(name)];
  const numbered = new RegExp(`^(\\D{0,8}${volume}\\D?)?$`, "u");
  return whole.startsWith(start) && numbered.test(whole.slice(start.length)) ? "" : name;
}

/** The series' name and the volume's number on a band, which runs on by `over` above and to each side. */
export function seriesBand(
  { title, series, language, settings }: CoverFacts,
  row: Rect,
  over: number,
  palette: Palette,
  measurer: Measurer,
): Drawing {
  if (!series) return layered();
  const { x, y, width, height } = row;
  const name = seriesName(title, series);
  const share = settings.volume ? 0.36 : 0.24;
  const tab = { x: x + width * (1 - share) * (name ? 1 : 0.5), y, width: width * share, height };
  const face = { ...HEAVY, letterSpacing: 0.08 };
  const setting = { face, size: height * 0.66, least: 7.1 };
  const bright = brightOn(palette.deep, palette);
  const number = (settings.volume ?? say(language, "cover.volume", { number: series.volume })).toUpperCase();
  const foot = y + height * 1.35;
  return layered(
    block(x - over, y - over, width + 2 * over, foot - y + over, palette.deep),
    block(x - over, foot - height * 0.08, width + 2 * over, height * 0.08, bright),
    block(tab.x, y, tab.width, height, bright, height / 2),
    fit(
      name.toUpperCase(),
      { ...row, width: width * (0.97 - share) },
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
