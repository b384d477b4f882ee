import type { Font } from "fontkit";
import { kept } from "../../base/maps.ts";
import { FAMILIES } from "../../draw/typefaces.ts";
import { openFont, rangeOf, type FontFile } from "./file.ts";
import { NotLoaded, type World } from "../world.ts";

export const OWN_FONTS = "content/fonts";

/** A file in the user's content/fonts. One with a `fault` is never used. */
export type OwnFont = { name: string; path: string } & ({ font: Font; fault?: never } | { font?: Font; fault: string });

function faultOf(font: Font): string | undefined {
  // Chromium prints the first three as Type 3 fonts, and satori cannot read the last.
  if (Object.keys(font.variationAxes).length > 0) return "is a variable font";
  if (!("glyf" in font)) return "has PostScript or bitmap outlines";
  if (font["OS/2"]?.fsType.noEmbedding) return "has a licence that forbids embedding";
  if (font.type === "WOFF2") return "is a WOFF2 file, which covers cannot use";
  return undefined;
}

function openOwn(world: World, path: string): OwnFont {
  const name = path.slice(OWN_FONTS.length + 1);
  try {
    const font = openFont(world, path);
    // Tables are read on first use, so damage shows here and not in the middle of a book.
    font.hasGlyphForCodePoint(0x20);
    const fault = faultOf(font);
    return fault ? { name, path, font, fault } : { name, path, font };
  } catch (error) {
    if (error instanceof NotLoaded) throw error;
    return { name, path, fault: "cannot be read as a single font" };
  }
}

const opened = new WeakMap<World, OwnFont[]>();

/** Folders are searched too, since a downloaded family unpacks into some. */
export function ownFonts(world: World): OwnFont[] {
  return kept(opened, world, () => {
    const paths = world.own.list(OWN_FONTS).filter((path) => /\.(ttf|otf|ttc|woff2?)$/i.test(path));
    return paths.map((path) => openOwn(world, path));
  });
}

/** A regular and a bold face for these characters, each from the nearest weight that has them. */
export function ownFiles(world: World, codes: readonly number[]): FontFile[] {
  if (codes.length === 0) return [];
  const usable = ownFonts(world).flatMap((own) => (own.fault === undefined ? [own] : []));
  return [400, 700].flatMap((weight) => {
    const distance = (font: Font): number =>
      Math.abs((font["OS/2"]?.usWeightClass ?? 400) - weight) + (font.italicAngle === 0 ? 0 : 1000);
    const left = new Set(codes);
    return [...usable]
      .sort((a, b) => distance(a.font) - distance(b.font))
      .flatMap(({ font, path }): FontFile[] => {
        const held = [...left].filter((code) => font.hasGlyphForCodePoint(code) && left.delete(code));
        // Joiners must come from the same font as the letters that they join.
        const unicodeRange = rangeOf([...held, 0x200c, 0x200d]);
        return held.length > 0 ? [{ family: FAMILIES.own, weight, style: "normal", path, unicodeRange }] : [];
      });
  });
}
