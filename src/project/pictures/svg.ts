// A user's SVG as one file that needs no other, and is safe to publish.
import { dirname, join } from "node:path";
import { unescape } from "node:querystring";
import { XMLSerializer, type Element } from "@xmldom/xmldom";
import { InputError } from "../../base/errors.ts";
import { giveNote } from "../../base/text/notes.ts";
import { FAMILIES } from "../../draw/typefaces.ts";
import { CHINESE, THAI, shippedFiles, subsetWith } from "../../prepare/fonts/shipped.ts";
import { decodeText } from "../disk/decode.ts";
import type { Disk } from "../disk/disk.ts";
import { shippedFont } from "../shipped-font.ts";
import { damaged, dataUrl, findPicture, openBitmap, pictureBytes, reworked } from "./own.ts";
import { beyondResvg } from "./svg-features.ts";
import { SVG, drawingIn, elementsIn } from "./svg-markup.ts";
import { openSvg } from "./vectors.ts";

export interface OwnSvg {
  readonly name: string;
  readonly markup: string;
  readonly width: number;
  readonly height: number;
  /** The letters of its text that are in none of the fonts that it carries. */
  readonly letters: string;
  /** The first thing in it that only a browser is sure to draw rightly. */
  readonly feature?: string;
}

const PIXELS_IN: Readonly<Record<string, number>> = {
  "": 1,
  px: 1,
  pt: 4 / 3,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
};
const CSS_URL =
  /@import\s[^;]*?(?:"[^"]*"|'[^']*')[^;]*;?|@import[^;]*;?|url\(\s*(?:"([^"]*)"|'([^']*)'|([^)]*?))\s*\)/gi;
const DEEPEST = 4;

/** A picture that the SVG holds or links to, as a data URL with no metadata. */
async function embedded(disk: Disk, name: string, address: string, depth: number): Promise<string> {
  const [head, data] = /^data:[^,]*,([^]*)/i.exec(address)?.slice(0, 2) ?? [];
  let [path, bytes]: [string, Uint8Array?] = [name];
  if (head) bytes = /^[^,]*;base64,/i.test(head) ? Buffer.from(unescape(data), "base64") : Buffer.from(unescape(data));
  else
    try {
      path = findPicture(
        disk,
        unescape(address.replace(/^file:\/\/(\/(?=\w:))?/i, "")),
        dirname(join(disk.folder, name)),
      );
      bytes = pictureBytes(disk, path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(
        `The picture ${name} links to ${address.slice(0, 200)}, which is not an SVG, PNG or JPEG in the project's folder.`,
        "Put that file beside it, or embed it and save the SVG again.",
      );
    }
  if (/^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 100)))) {
    if (depth >= DEEPEST) throw damaged(name, " (it holds itself)");
    return dataUrl("image/svg+xml", Buffer.from((await svgFrom(disk, path, bytes, depth + 1)).markup));
  }
  const bitmap = await openBitmap(path, bytes);
  const format = bitmap.format === "jpeg" ? "jpeg" : "png";
  const options = format === "jpeg" ? { quality: 92 } : {};
  return dataUrl(`image/${format}`, await reworked(bitmap, (image) => image.toFormat(format, options).toBuffer()));
}

async function closedCss(css: string, name: string, embed: (address: string) => Promise<string>): Promise<string> {
  const replacements: string[] = [];
  for (const { 0: typed, 1: double, 2: single, 3: bare, index } of css.matchAll(CSS_URL)) {
    const address = (double ?? single ?? bare ?? "").trim();
    const isFont = typed.startsWith("@") || /@font-face[^}]*$/i.test(css.slice(0, index));
    if (address.startsWith("#") || (isFont && address.startsWith("data:"))) replacements.push(typed);
    else if (!isFont && !address.includes("#")) replacements.push(`url("${await embed(address)}")`);
    else if (address.startsWith("data:")) replacements.push(`url("${await embed(address)}")`);
    else {
      giveNote(
        `The picture ${name} is drawn without the font or style that it links to: ${typed.slice(0, 100)}. Embed it, or turn the text into paths.`,
      );
      replacements.push(typed.startsWith("@") ? "" : 'url("#none")');
    }
  }
  return css.replace(CSS_URL, () => replacements.shift()!);
}

async function closeLinks(element: Element, name: string, embed: (address: string) => Promise<string>): Promise<void> {
  const tag = element.localName!;
  if (tag === "style") element.textContent = await closedCss(element.textContent ?? "", name, embed);
  for (const attribute of [...element.attributes]) {
    const { localName, value } = attribute;
    const address = value.trim();
    if (localName !== "href" && localName !== "src") attribute.textContent = await closedCss(value, name, embed);
    else if (tag === "a" || address === "") element.removeAttributeNode(attribute);
    else if (address.startsWith("#")) continue;
    else if (/^(image|feImage|img)$/.test(tag)) attribute.textContent = await embed(address);
    else
      throw new InputError(
        `The picture ${name} takes a <${tag}> from another file, ${address.slice(0, 200)}.`,
        "Copy that part into it, or export it as a PNG.",
      );
  }
}

/** Not every device has Chinese and Thai fonts, so ours follow each family that is named. Returns the other letters. */
function addFonts(root: Element): string {
  const all = elementsIn(root);
  const texts = all.filter(({ localName }) => localName === "text" || localName === "foreignObject");
  const letters = [...new Set(texts.map((each) => each.textContent).join(""))].filter((letter) => letter.trim());
  const codes = letters.map((letter) => letter.codePointAt(0)!).filter((code) => code >= 0xe00);
  const world = { font: shippedFont };
  const files = [THAI, CHINESE]
    .flatMap((shipped) => shippedFiles(world, shipped, codes))
    .filter(({ weight }) => weight === 400);
  if (files.length === 0) return letters.join("");
  const followed = (families: string): string =>
    /^\s*(inherit|initial|unset)\s*$/.test(families) ? families : `${families}, ${FAMILIES.own}`;
  const inCss = (css: string): string =>
    css.replace(/@font-face[^}]*|(?<![\w-])(font(?:-family)?\s*:)([^;}!]+)/gi, (typed, key?: string, families = "") =>
      key ? key + followed(families) : typed,
    );
  if (!root.hasAttribute("font-family")) root.setAttribute("font-family", "serif");
  for (const element of all) {
    if (element.localName === "style") element.textContent = inCss(element.textContent ?? "");
    for (const [key, change] of Object.entries({ style: inCss, "font-family": followed, face: followed }))
      if (element.hasAttribute(key)) element.setAttribute(key, change(element.getAttribute(key)!));
  }
  const style = root.ownerDocument!.createElementNS(SVG, "style");
  style.textContent = files
    .map(({ path, unicodeRange }) => [dataUrl("font/woff2", shippedFont(path)), unicodeRange])
    .map(([url, range]) => `@font-face{font-family:${FAMILIES.own};unicode-range:${range};src:url("${url}")}`)
    .join("");
  root.appendChild(style);
  const lacking = (letter: string): boolean =>
    [THAI, CHINESE].every((shipped) => !subsetWith(world, shipped, letter.codePointAt(0)!));
  return letters.filter(lacking).join("");
}

/** Gives the drawing a size and a viewBox, so that every renderer scales it alike. */
function settleSize(root: Element, name: string): { width: number; height: number } {
  const [typedWidth, typedHeight] = ["width", "height"].map((side) => {
    const [, number, unit = ""] = /^\s*([\d.e+-]+)\s*([a-z%]*)\s*$/.exec(root.getAttribute(side) ?? "") ?? [];
    return Number(number) * PIXELS_IN[unit];
  });
  const typed = root
    .getAttribute("viewBox")
    ?.trim()
    .split(/[\s,]+/)
    .map(Number);
  const sized = typedWidth > 0 && typedHeight > 0;
  const ink = typed || sized ? undefined : openSvg(new XMLSerializer().serializeToString(root)).getBBox();
  const box = typed ?? (ink ? [ink.x, ink.y, ink.width, ink.height] : [0, 0, typedWidth, typedHeight]);
  const [width, height] = sized ? [typedWidth, typedHeight] : box.slice(2);
  if (!(width > 0 && height > 0)) throw damaged(name, " (it has no size)");
  for (const [key, value] of Object.entries({ width, height, viewBox: box.join(" ") }))
    root.setAttribute(key, String(value));
  return { width, height };
}

async function svgFrom(disk: Disk, name: string, bytes: Uint8Array, depth: number): Promise<OwnSvg> {
  const root = drawingIn(decodeText(bytes, name), name);
  for (const element of elementsIn(root))
    await closeLinks(element, name, (address) => embedded(disk, name, address, depth));
  const [size, feature, letters] = [settleSize(root, name), beyondResvg(root), addFonts(root)];
  return { name, markup: new XMLSerializer().serializeToString(root), ...size, letters, feature };
}

export const readSvg = (disk: Disk, name: string): Promise<OwnSvg> =>
  svgFrom(disk, name, pictureBytes(disk, findPicture(disk, name)), 0);
