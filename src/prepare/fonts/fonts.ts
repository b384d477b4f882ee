import { FAMILIES, isChinese } from "../../draw/typefaces.ts";
import { InputError } from "../../base/errors.ts";
import { lettersOf } from "../../draw/breaks.ts";
import { MAY_HAVE_EMOJI, lackingEmoji } from "../../draw/pictures/emoji.ts";
import { rangeOf, type FontFile } from "./file.ts";
import { OWN_FONTS, ownFiles, ownFonts } from "./own.ts";
import { CHINESE, CHINESE_MARKS, LATIN, SHIPPED, THAI, shippedFiles, subsetWith, type Shipped } from "./shipped.ts";
import type { World } from "../world.ts";

export type { FontFile };

/** But for the tags that tell one flag from another. */
const INVISIBLE = /(?![\u{e0020}-\u{e007f}])[\p{Cc}\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;
const LISTED = 8;

/** The pictures that a letter prints as. A sign that our fonts have, such as ©, stays text unless it is marked as an emoji. */
export function emojiPictures(world: World, letter: string): readonly string[] | undefined {
  if (!MAY_HAVE_EMOJI.test(letter)) return undefined;
  const plain = /^\P{Emoji_Presentation}\ufe0e?$/u.test(letter);
  return plain && lacking(world, SHIPPED, [letter.codePointAt(0)!]).length === 0
    ? undefined
    : world.gallery.emoji(letter);
}

const withoutEmoji = (world: World, text: string): string =>
  MAY_HAVE_EMOJI.test(text)
    ? lettersOf(text)
        .filter((letter) => !emojiPictures(world, letter))
        .join("")
    : text;

function codesIn(world: World, text: string): number[] {
  return [...new Set(withoutEmoji(world, text).normalize("NFC"))]
    .filter((character) => !INVISIBLE.test(character))
    .map((character) => character.codePointAt(0)!);
}

const lacking = (world: World, families: readonly Shipped[], codes: readonly number[]): number[] =>
  codes.filter((code) => !families.some((shipped) => subsetWith(world, shipped, code)));

/** The files that this text needs, in every weight that pages may use. Basic Latin is always among them. */
export function fontsFor(world: World, text: string, language: string): FontFile[] {
  // A style may turn the text into capitals, and those may be in another file.
  const letters = [...new Set(text.normalize("NFC"))].join(" ");
  const codes = codesIn(world, `a ${letters} ${letters.toUpperCase()}`).sort((a, b) => a - b);
  const notLatin = lacking(world, LATIN, codes);
  const notThai = lacking(world, [THAI], notLatin);
  const marks = isChinese(language) ? codesIn(world, CHINESE_MARKS).filter((code) => codes.includes(code)) : [];
  return [
    ...LATIN.flatMap((shipped) => shippedFiles(world, shipped, codes)),
    ...shippedFiles(world, THAI, notLatin),
    ...shippedFiles(world, CHINESE, notThai),
    ...marks.flatMap((code) =>
      shippedFiles(world, CHINESE, [code]).map((file) => ({
        ...file,
        family: FAMILIES.chineseMarks,
        unicodeRange: rangeOf([code]),
      })),
    ),
    ...ownFiles(world, lacking(world, [CHINESE], notThai)),
  ];
}

/** Also turns off faux bold and italic, which would print as Type 3 fonts. Two files may share a path. */
export function fontFaceCss(files: readonly FontFile[], urlOf: (file: FontFile) => string): string {
  const rules = files.map((file) => {
    const url = urlOf(file).replace(/["\\<\n]/g, encodeURIComponent);
    const range = file.unicodeRange ? `unicode-range:${file.unicodeRange};` : "";
    const face = `font-family:"${file.family}";font-weight:${file.weight};font-style:${file.style};`;
    return `@font-face{${face}font-display:swap;${range}src:url("${url}")}`;
  });
  return [...rules, ":root{font-synthesis:none}"].join("\n");
}

/** The characters of the text that neither our fonts nor the user's own have. */
export function missingGlyphs(world: World, text: string): string[] {
  const codes = lacking(world, SHIPPED, codesIn(world, text));
  const usable = codes.length > 0 ? ownFonts(world).filter((own) => own.fault === undefined) : [];
  return codes
    .filter((code) => !usable.some(({ font }) => font?.hasGlyphForCodePoint(code)))
    .map((code) => String.fromCodePoint(code));
}

/** Refuses text that would print in a system font or as a box. `where` names it, such as `the puzzle "Tea Time"`. */
export function checkGlyphs(world: World, text: string, where: string): void {
  const missing = world.standInWidth ? [] : missingGlyphs(world, text);
  if (missing.length === 0) return;
  const [emoji] = lackingEmoji(text, world.gallery.emoji).filter((letter) =>
    missing.some((character) => letter.includes(character)),
  );
  if (emoji) {
    const [cell] = text.split(/\s+/).filter((word) => word.includes(emoji));
    throw new InputError(
      `There is no picture for the emoji ${emoji}${cell === emoji ? "" : ` in "${cell}"`}, in ${where}.`,
      "Use a word or another emoji: `zebrapress list pictures WORD` finds them.",
    );
  }
  const codes = missing.map((character) => character.codePointAt(0)!);
  const named = codes
    .slice(0, LISTED)
    .map((code, index) => `"${missing[index]}" (U+${code.toString(16).toUpperCase().padStart(4, "0")})`);
  const more = missing.length > LISTED ? ` and ${missing.length - LISTED} more` : "";
  const unusable = ownFonts(world)
    .filter(({ font, fault }) => fault && (!font || codes.some((code) => font.hasGlyphForCodePoint(code))))
    .map(({ name, fault }) => ` ${name} is there, but it ${fault}.`);
  const them = missing.length === 1 ? "it" : "them";
  throw new InputError(
    `No embedded font has ${named.join(", ")}${more}, in ${where}.`,
    `Reword ${them}, or put a static TrueType font (.ttf) that has ${them} in ${OWN_FONTS}/.${unusable.join("")}`,
  );
}
