import { basename, extname } from "node:path";
import { FAMILIES, isChinese, typefacesFor } from "../../draw/typefaces.ts";
import { paletteCss } from "../../project/site/colours.ts";
import type { SiteSettings } from "../../project/site/settings.ts";
import type { SiteJob } from "../../web/archive/job.ts";
import { fontFaceCss, fontsFor, type FontFile } from "../../prepare/fonts/fonts.ts";
import { digest, type Asset } from "./assets.ts";
import type { World } from "../../prepare/world.ts";

function stacks(selector: string, language: string): string {
  const { display, text, labels } = typefacesFor(language);
  return `${selector}{--font-display:${display};--font-text:${text};--font-label:${labels}}`;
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
export function siteStyles(world: World, { colours }: SiteSettings, text: string, languages: string[]): Styles {
  const files = fontsFor(world, text, languages.find(isChinese) ?? "en").filter(
    ({ family, weight, style }) => !WEIGHTS[family] || (style === "normal" && WEIGHTS[family].includes(weight)),
  );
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
  const css = [
    paletteCss(colours.light, colours.dark),
    stacks(":root", "en"),
    stacks(":root:lang(zh)", "zh"),
    faces(others),
  ];
  const sheets = [sheet("site", css.join("\n")), ...(chinese.length > 0 ? [sheet("chinese", faces(chinese))] : [])];
  return {
    stylesheet: sheets[0].path,
    chineseStylesheet: sheets.at(1)?.path,
    everydayFonts: others.filter(({ family, path }) => WEIGHTS[family] && /-latin-\d/.test(basename(path))).map(pathOf),
    assets: [...sheets, ...fonts.values()],
  };
}
