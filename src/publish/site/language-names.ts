// A link to another language is on every page. A font for its few letters would outweigh the page, so they are drawn.
import type { Font } from "fontkit";
import { FAMILIES } from "../../draw/typefaces.ts";
import { openFont } from "../../prepare/fonts/file.ts";
import { fontsFor } from "../../prepare/fonts/fonts.ts";
import type { World } from "../../prepare/world.ts";
import type { Language } from "../../words/language/language.ts";
import { digest, type Asset } from "./assets.ts";

/** In thousandths of an em: the line's height, and its baseline from the top. */
const [EM, HEIGHT, BASELINE] = [1000, 1500, 1130];

/** A name's outlines, shaped a run at a time by the font that has the run's letters. */
function outlineOf(name: string, fonts: readonly Font[]): { path: string; width: number } {
  const runs: { font: Font; text: string }[] = [];
  for (const letter of name) {
    const font = fonts.find((one) => one.hasGlyphForCodePoint(letter.codePointAt(0)!)) ?? fonts[0];
    if (runs.at(-1)?.font === font) runs[runs.length - 1].text += letter;
    else runs.push({ font, text: letter });
  }
  let [path, width] = ["", 0];
  for (const { font, text } of runs) {
    const [{ glyphs, positions }, scale] = [font.layout(text), EM / font.unitsPerEm];
    glyphs.forEach((glyph, index) => {
      const { xOffset, yOffset, xAdvance } = positions[index];
      path += glyph.path.transform(scale, 0, 0, -scale, width + xOffset * scale, BASELINE - yOffset * scale).toSVG();
      width += xAdvance * scale;
    });
  }
  return { path, width };
}

/** The picture of a name that is not in Latin letters, and the rules that show it in place of the text. */
export function drawnName(world: World, { code, name }: Language): { css: string; asset: Asset } | undefined {
  const files = fontsFor(world, name, code).filter(({ weight, style }) => weight === 400 && style === "normal");
  if (!files.some(({ family }) => family === FAMILIES.chinese || family === FAMILIES.thai)) return undefined;
  const { path, width } = outlineOf(
    name,
    files.map((file) => openFont(world, file.path)),
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${HEIGHT}"><path d="${path}"/></svg>`;
  const [file, link] = [`name.${digest(svg)}.svg`, `.languages [lang="${code}"]`];
  const css = [
    `${link}::before{content:"";width:${width / EM}em;height:${HEIGHT / EM}em;background:currentColor;forced-color-adjust:none;`,
    `-webkit-mask:url("./${file}");mask:url("./${file}")}`,
    `${link} span{position:absolute;width:1px;overflow:hidden;white-space:nowrap;clip-path:inset(50%);font-family:system-ui}`,
  ];
  return { css: css.join(""), asset: { path: `assets/${file}`, make: () => svg } };
}
