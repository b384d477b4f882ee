import { basename, extname } from "node:path";
import { FAMILIES, isChinese, typefacesFor } from "../../draw/typefaces.ts";
import { loadLanguage } from "../../project/catalogue.ts";
import { paletteCss } from "../../project/site/colours.ts";
import type { SiteSettings } from "../../project/site/settings.ts";
import type { SiteJob } from "../../web/archive/job.ts";
import { fontFaceCss, fontsFor, type FontFile } from "../../prepare/fonts/fonts.ts";
import { fontsCalled, ourFontCalled } from "../../prepare/fonts/named.ts";
import { SITE_SETTINGS } from "../../project/site/settings-file.ts";
import { mistakeAt } from "../../base/mistake-at.ts";
import { digest, type Asset } from "./assets.ts";
import { drawnName } from "./language-names.ts";
import type { World } from "../../prepare/world.ts";
import type { DiskWorld } from "../../project/world.ts";

type Use = "text" | "display" | "labels";
const PROPERTIES: Record<Use, string> = { text: "--font-text", display: "--font-display", labels: "--font-label" };
const USES = Object.keys(PROPERTIES) as Use[];

interface ClubFont {
  use: Use;
  family: string;
  /** None, if it is one of ours. */
  files: FontFile[];
}

/** A browser takes formats that a press cannot, so any font in content/fonts will do. */
function clubFont(world: World, use: Use, name: string): ClubFont {
  const named = fontsCalled(world, name, use !== "display");
  const found = named.flatMap(({ font, path }) => (font ? { font, path } : []));
  if (found.length === 0) return { use, family: FAMILIES[ourFontCalled(world, name, named)], files: [] };
  const family = `Club ${digest(name)}`;
  const files = found.flatMap(({ font, path }) => {
    const style = font.italicAngle !== 0 || font["OS/2"]?.fsSelection.italic ? "italic" : "normal";
    const weights = "wght" in font.variationAxes ? [400, 600, 700] : [font["OS/2"]?.usWeightClass ?? 400];
    return weights.map((weight): FontFile => ({ family, weight, style, path }));
  });
  return { use, family, files };
}

const clubFonts = (world: World, font: SiteSettings["font"] = {}): ClubFont[] =>
  USES.flatMap((use) => {
    const name = typeof font === "string" ? font : font[use];
    return name ? mistakeAt(SITE_SETTINGS, () => clubFont(world, use, name)) : [];
  });

/** Our families stay behind the club's, for the letters that it lacks. */
function stacks(selector: string, language: string, club: readonly ClubFont[]): string {
  const stackOf = (use: Use): string =>
    [...club.flatMap((font) => (font.use === use ? `"${font.family}"` : [])), typefacesFor(language)[use]].join(", ");
  return `${selector}{${USES.map((use) => `${PROPERTIES[use]}:${stackOf(use)}`).join(";")}}`;
}

/** Books have more faces than a page can afford. A browser takes the nearest weight for the others. */
const WEIGHTS: Partial<Record<string, readonly number[]>> = {
  [FAMILIES.display]: [700],
  [FAMILIES.text]: [400],
  [FAMILIES.labels]: [400, 600],
};

export interface Styles extends Pick<SiteJob, "stylesheet" | "chineseStylesheet" | "everydayFonts"> {
  assets: Asset[];
}

/** The style sheets with the site's colours and fonts, and those of the font files that its text needs. */
export function siteStyles(
  world: DiskWorld,
  { colours, font }: SiteSettings,
  text: string,
  languages: string[],
): Styles {
  const club = clubFonts(world, font);
  const isWhole = (family: string): boolean => !WEIGHTS[family] || club.some((own) => own.family === family);
  const ours = fontsFor(world, text, languages.find(isChinese) ?? "en").filter(
    ({ family, weight, style }) => isWhole(family) || (style === "normal" && WEIGHTS[family]!.includes(weight)),
  );
  const files = [...ours, ...club.flatMap((own) => own.files)];
  const fonts = new Map(
    [...new Set(files.map(({ path }) => path))].map((path) => {
      const bytes = world.font(path);
      return [path, { path: `fonts/${digest(bytes)}${extname(path)}`, make: () => bytes }];
    }),
  );
  const pathOf = ({ path }: FontFile): string => fonts.get(path)?.path ?? "";
  const faces = (some: readonly FontFile[]): string => fontFaceCss(some, (file) => `../${pathOf(file)}`);
  const sheet = (name: string, css: string): Asset => ({ path: `assets/${name}.${digest(css)}.css`, make: () => css });
  const chinese = files.filter(({ family }) => family === FAMILIES.chinese || family === FAMILIES.chineseMarks);
  const others = files.filter((file) => !chinese.includes(file));
  const names = languages.flatMap((code) => drawnName(world, loadLanguage(world, code)) ?? []);
  const css = [
    paletteCss(colours.light, colours.dark),
    stacks(":root", "en", club),
    stacks(":root:lang(zh)", "zh", club),
    faces(others),
    ...names.map((name) => name.css),
    // A family of the club's may have no bold.
    ...(club.length > 0 ? [":root{font-synthesis:weight style}"] : []),
  ];
  const sheets = [sheet("site", css.join("\n")), ...(chinese.length > 0 ? [sheet("chinese", faces(chinese))] : [])];
  return {
    stylesheet: sheets[0].path,
    chineseStylesheet: sheets.at(1)?.path,
    everydayFonts: others.filter(({ family, path }) => WEIGHTS[family] && /-latin-\d/.test(basename(path))).map(pathOf),
    assets: [...sheets, ...fonts.values(), ...names.map(({ asset }) => asset)],
  };
}
