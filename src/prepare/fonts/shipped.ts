import type { Font } from "fontkit";
import type { Face } from "../../draw/type.ts";
import { FAMILIES } from "../../draw/typefaces.ts";
import { openFont, type FontFile } from "./file.ts";
import { SHIPPED_FONTS, type World } from "../world.ts";

/** An @fontsource package, and the faces of it that we load. */
export interface Shipped {
  family: string;
  id: string;
  weights: readonly number[];
  /** Its heaviest weight, for covers. */
  black: number;
  italic: boolean;
}

export const LATIN: readonly Shipped[] = [
  { family: FAMILIES.display, id: "fraunces", weights: [400, 600, 700, 900], black: 900, italic: true },
  { family: FAMILIES.text, id: "literata", weights: [400, 600, 700], black: 900, italic: true },
  { family: FAMILIES.labels, id: "source-sans-3", weights: [400, 600, 700], black: 900, italic: true },
];
export const THAI: Shipped = { family: FAMILIES.thai, id: "sarabun", weights: [400, 700], black: 800, italic: false };
export const CHINESE: Shipped = {
  family: FAMILIES.chinese,
  id: "noto-sans-sc",
  weights: [400, 700],
  black: 900,
  italic: false,
};
export const SHIPPED: readonly Shipped[] = [...LATIN, THAI, CHINESE];
/** Only code on a user's own page is set in it, so it is no other family's fallback. */
export const MONOSPACE: Shipped = {
  family: FAMILIES.code,
  id: "source-code-pro",
  weights: [400],
  black: 400,
  italic: false,
};

/** Chinese text takes these from its own family, where they are full width. */
export const CHINESE_MARKS = "‘’“”—…·";

/** The part of a family that one file holds. Its range promises more than the font has, so the font is asked too. */
export interface Subset {
  stem: string;
  range: string;
  spans: [number, number][];
  font?: Font;
}

/** Our fonts are the same in every world. */
const subsets = new Map<string, Subset[]>();

function subsetsOf(world: Pick<World, "font">, { id }: Shipped): Subset[] {
  if (!subsets.has(id)) {
    const index = new TextDecoder().decode(world.font(`${SHIPPED_FONTS}${id}/unicode.json`));
    const ranges = JSON.parse(index) as Record<string, string>;
    const listed = Object.entries(ranges).map(([name, range]): Subset => {
      const ends = range.split(",").map((span) => span.slice(2).split("-"));
      const spans = ends.map(([from, to = from]): [number, number] => [parseInt(from, 16), parseInt(to, 16)]);
      return { stem: `${SHIPPED_FONTS}${id}/files/${id}-${name.replace(/[[\]]/g, "")}`, range, spans };
    });
    // The commonest characters are listed last.
    subsets.set(id, listed.reverse());
  }
  return subsets.get(id)!;
}

export function subsetWith(world: Pick<World, "font">, shipped: Shipped, code: number): Subset | undefined {
  return subsetsOf(world, shipped).find(
    (subset) =>
      subset.spans.some(([from, to]) => from <= code && code <= to) &&
      (subset.font ??= openFont(world, `${subset.stem}-400-normal.woff`)).hasGlyphForCodePoint(code),
  );
}

/** The WOFF that sets a character, as a browser picks: upright if there is no italic, and the next heavier weight. */
export function shippedPath(
  world: Pick<World, "font">,
  shipped: Shipped,
  code: number,
  { weight, italic }: Face,
): string | undefined {
  const { weights, black } = shipped;
  const nearest = weight === "black" ? black : (weights.find((known) => known >= weight) ?? weights.at(-1));
  const subset = subsetWith(world, shipped, code);
  const face = italic && shipped.italic ? `${weight === 700 ? 700 : 400}-italic` : `${nearest}-normal`;
  return subset && `${subset.stem}-${face}.woff`;
}

/** The files that hold any of these characters. The commonest come last, where a browser looks first. */
export function shippedFiles(world: Pick<World, "font">, shipped: Shipped, codes: readonly number[]): FontFile[] {
  if (codes.length === 0) return [];
  const needed = new Set(codes.map((code) => subsetWith(world, shipped, code)));
  const faces = shipped.weights.map((weight): Pick<FontFile, "weight" | "style"> => ({ weight, style: "normal" }));
  if (shipped.italic) faces.push({ weight: 400, style: "italic" });
  return subsetsOf(world, shipped)
    .filter((subset) => needed.has(subset))
    .reverse()
    .flatMap(({ stem, range }) =>
      faces.map((face) => ({
        family: shipped.family,
        ...face,
        path: `${stem}-${face.weight}-${face.style}.woff2`,
        unicodeRange: range,
      })),
    );
}

/** The bold twins of our italic files, which only a user's own pages have. */
export const boldItalicFonts = (files: readonly FontFile[]): FontFile[] =>
  files
    .filter(({ path }) => path.startsWith(SHIPPED_FONTS) && path.includes("-400-italic."))
    .map((file) => ({ ...file, weight: 700, path: file.path.replace("-400-italic.", "-700-italic.") }));

/** The same files in their heaviest weight, which only covers have. */
export function blackFonts(files: readonly FontFile[]): FontFile[] {
  return files.flatMap((file) => {
    const shipped = SHIPPED.find(({ id }) => file.path.startsWith(`${SHIPPED_FONTS}${id}/`));
    if (!shipped) return [file];
    const path = file.path.replace("-700-normal.", `-${shipped.black}-normal.`);
    return file.weight === 700 ? [{ ...file, weight: shipped.black, path }] : [];
  });
}

/** The path of each family's list of subsets, and of the WOFF2 of every face that pages or covers may use. */
export function everyShippedFile(world: Pick<World, "font">): string[] {
  return SHIPPED.flatMap((shipped) => {
    const { id, weights, black, italic } = shipped;
    const faces = [...new Set([...weights, black])].map((weight) => `${weight}-normal`);
    if (italic) faces.push("400-italic");
    const files = subsetsOf(world, shipped).flatMap(({ stem }) => faces.map((face) => `${stem}-${face}.woff2`));
    return [`${SHIPPED_FONTS}${id}/unicode.json`, ...files];
  });
}
