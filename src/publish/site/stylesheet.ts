import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { isChinese, typefacesFor } from "../../draw/typefaces.ts";
import { paletteCss } from "../../project/site/colours.ts";
import type { SiteSettings } from "../../project/site/settings.ts";
import { fontFaceCss, fontsFor } from "../fonts/fonts.ts";
import { digest, type Asset } from "./assets.ts";

function stacks(selector: string, language: string): string {
  const { display, text, labels } = typefacesFor(language);
  return `${selector}{--font-display:${display};--font-text:${text};--font-label:${labels}}`;
}

/** The style sheet with the site's colours and fonts, and then those of the font files that its text needs. */
export function stylesheetAssets(
  folder: string,
  { colours }: SiteSettings,
  text: string,
  languages: string[],
): Asset[] {
  const files = fontsFor(folder, text, languages.find(isChinese) ?? "en");
  const fonts = new Map(
    [...new Set(files.map(({ path }) => path))].map((path) => {
      const bytes = readFileSync(path);
      return [path, { path: `fonts/${digest(bytes)}${extname(path)}`, make: () => bytes }];
    }),
  );
  const css = [
    paletteCss(colours.light, colours.dark),
    stacks(":root", "en"),
    stacks(":root:lang(zh)", "zh"),
    fontFaceCss(files, ({ path }) => `../${fonts.get(path)?.path}`),
  ].join("\n");
  return [{ path: `assets/site.${digest(css)}.css`, make: () => css }, ...fonts.values()];
}
