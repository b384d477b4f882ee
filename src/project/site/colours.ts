import { contrast, hexOf, mix, rgbOf } from "../../base/colour.ts";

export interface Colours {
  accent: string;
  paper: string;
  ink: string;
}

const [BLACK, WHITE] = ["#000000", "#ffffff"];
/** WCAG asks 4.5 of text. The rest is room for the tinted backgrounds of hovered and chosen things. */
const LEGIBLE = 5;

/** How much lighter the first colour is than the second, as WCAG's ratio: below 1 if it is darker. */
export const lighterBy = (a: string, b: string): number =>
  contrast(a, BLACK) >= contrast(b, BLACK) ? contrast(a, b) : 1 / contrast(a, b);

/** The colour nearest to the wanted one, on the way to `limit`, that stands out enough from every background. */
function legible(wanted: string, limit: string, backgrounds: readonly string[], least = LEGIBLE): string {
  for (let share = 0; share < 1; share += 0.02) {
    const colour = mix(wanted, limit, share);
    if (backgrounds.every((background) => contrast(colour, background) >= least)) return colour;
  }
  return limit;
}

/** The same hue at full strength. Mixing a deep colour with white alone would turn it grey. */
function brightened(hex: string): string {
  const rgb = rgbOf(hex);
  return hexOf(rgb.map((part) => (part * 240) / Math.max(1, ...rgb)));
}

/** A pale colour, darker and with more of its own tint. */
const deepened = (hex: string, by: number): string => hexOf(rgbOf(hex).map((part) => 250 * (part / 255) ** (1 + by)));

/** Every colour of one scheme, from the three in the settings. The keys are custom properties of tokens.css. */
export function paletteOf({ accent, paper, ink }: Colours): Record<string, string> {
  const dark = lighterBy(ink, paper) > 1;
  const raised = dark ? mix(paper, ink, 0.055) : mix(paper, WHITE, 0.68);
  const sunk = dark ? mix(paper, BLACK, 0.32) : deepened(paper, 0.6);
  const papers = [paper, raised, sunk];
  const limit = dark ? WHITE : BLACK;
  const start = dark && contrast(accent, raised) < LEGIBLE ? brightened(accent) : accent;
  const shown = legible(start, limit, papers, dark ? 6 : LEGIBLE);
  return {
    paper,
    "paper-raised": raised,
    "paper-sunk": sunk,
    ink,
    "ink-soft": legible(mix(ink, paper, 0.28), limit, papers, 6),
    rule: dark ? mix(paper, ink, 0.16) : mix(deepened(paper, 0.8), ink, 0.09),
    "rule-strong": legible(mix(paper, ink, 0.5), limit, papers, 3),
    accent: shown,
    "on-accent": dark ? paper : raised,
    "accent-wash": mix(raised, shown, 0.1),
  };
}

export function paletteCss(light: Colours, dark: Colours): string {
  const rule = (colours: Colours): string =>
    `:root{${Object.entries(paletteOf(colours))
      .map(([name, colour]) => `--${name}:${colour}`)
      .join(";")}}`;
  return `@media screen{${rule(light)}}\n@media screen and (prefers-color-scheme:dark){${rule(dark)}}`;
}
