import { pick, type Random } from "../../base/random.ts";
import { contrast, hexOf, mix, rgbOf } from "../../base/colour.ts";
import { COLOURS, type ColourName } from "../../words/theme/cover.ts";

/** Flat colours only: printers refuse transparency, so a tint is a mix. */
export interface Palette {
  readonly main: string;
  readonly deep: string;
  readonly accent: string;
  readonly second: string;
}

export const PAPER = "#fffaee";

const PALETTES: Readonly<Record<ColourName, Palette>> = {
  red: { main: "#d8352a", deep: "#26121a", accent: "#ffc933", second: "#17939a" },
  orange: { main: "#f9821f", deep: "#21163a", accent: "#ffdf5e", second: "#14809f" },
  yellow: { main: "#ffc629", deep: "#1c1b2e", accent: "#e5402f", second: "#12979b" },
  green: { main: "#14874f", deep: "#0c2620", accent: "#ffd23f", second: "#f2694b" },
  teal: { main: "#078a96", deep: "#0a2431", accent: "#ffcf3f", second: "#f2594b" },
  blue: { main: "#1c5cc9", deep: "#0d183d", accent: "#ffcb2e", second: "#ff6f59" },
  purple: { main: "#6a39b5", deep: "#1d113d", accent: "#ffc93c", second: "#ff6b8b" },
  pink: { main: "#e23d7c", deep: "#291035", accent: "#ffdf4d", second: "#17a2a8" },
};

/** The first of the wished colours that stands out on this ground, or else paper or the deep colour. */
export function inkOn(ground: string, palette: Palette, ...wished: readonly string[]): string {
  const plain = contrast(ground, PAPER) >= Math.min(3.5, contrast(ground, palette.deep)) ? PAPER : palette.deep;
  return wished.find((colour) => contrast(ground, colour) >= 2.7) ?? plain;
}

/** The livelier colour for small type or marks on a dark ground. */
export const brightOn = (ground: string, { main, accent }: Palette): string =>
  [accent, main].find((colour) => contrast(ground, colour) >= 6) ?? PAPER;

/** A named palette, one built around a hex colour, or one drawn by lot. */
export function paletteFor(colour: string | undefined, random: Random): Palette {
  const name = colour ?? pick(random, COLOURS);
  if (Object.hasOwn(PALETTES, name)) return PALETTES[name as ColourName];
  const main = hexOf(rgbOf(name.replace(/^#?/, "#")));
  const distance = (palette: Palette): number =>
    Math.hypot(...rgbOf(palette.main).map((value, index) => value - rgbOf(main)[index]));
  const [nearest] = Object.values(PALETTES).sort((a, b) => distance(a) - distance(b));
  return { ...nearest, main, deep: mix(main, "#0b0b14", 0.86) };
}
