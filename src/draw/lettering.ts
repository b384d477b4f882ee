// satori shapes and sets a frame's type, so no browser and no installed font is needed.
import { strFromU8 } from "fflate";
import type { Font } from "satori";
import { kept } from "../base/maps.ts";
import { hasRightToLeft } from "../base/text/direction.ts";
import { BEFORE, type Frame } from "./frame.ts";
import type { Measurer } from "./measurer.ts";
import { runsOf, type Run } from "./runs.ts";
import type { Face } from "./type.ts";

/** A font file under a family name of its own, since satori knows nothing of unicode ranges. */
export interface Cut {
  readonly name: string;
  readonly data: Uint8Array;
  /** The same for the same bytes. */
  readonly digest: string;
}

/** Some of a line's words, and the files that they need, in the order to try them. */
export interface Stretch {
  readonly words: string;
  readonly cuts: readonly Cut[];
}

/** The fonts: their measures, and their files. */
export interface Typecase extends Measurer {
  stretchesOf(words: string, face: Face): Stretch[];
}

/** satori rounds boxes to whole pixels and outlines to tenths, so it works this much larger. */
const ZOOM = 10;
/** satori would draw these as boxes. */
const UNSEEN = /[\u200b\p{Variation_Selector}]/gu;

export const stretchesIn = ({ pieces, face }: Run, typecase: Typecase): Stretch[] =>
  pieces.flatMap((piece) => typecase.stretchesOf(piece.replace(UNSEEN, ""), face));

const element = (style: Record<string, string | number>, children?: unknown): unknown => ({
  type: "div",
  props: { style: { display: "flex", ...style }, children },
});

/** A row that is placed by the run's anchor. An empty strut in it holds the baseline, whatever the fonts. */
function row(run: Run, stretches: readonly Stretch[], reach: number, measurer: Measurer): unknown {
  const { letterSpacing = 0, wordSpacing, kerning, ligatures } = run.face;
  const size = run.size * ZOOM;
  const strut = Math.ceil(size * 2);
  const justifyContent = { left: "flex-start", centre: "center", right: "flex-end" }[run.align];
  const before = reach * BEFORE[run.align];
  const box = { position: "absolute", left: run.x * ZOOM - before, top: run.y * ZOOM - strut, width: reach };
  const turn = run.angle
    ? { transform: `rotate(${run.angle}deg)`, transformOrigin: `${before}px ${strut}px` }
    : undefined;
  const type = {
    fontSize: size,
    letterSpacing: letterSpacing * size,
    color: run.colour,
    whiteSpace: "pre",
    ...(wordSpacing && { wordSpacing: wordSpacing * size }),
    ...(kerning === false && { fontKerning: "none" }),
    ...(ligatures === false && { fontFeatureSettings: '"liga" 0, "clig" 0' }),
  };
  return element({ ...box, ...turn, justifyContent, alignItems: "baseline" }, [
    element({ width: 0, height: strut }),
    ...stretches.map(({ words, cuts }) =>
      // satori gives no width to spaces that stand alone.
      words.trim()
        ? element(
            {
              ...type,
              fontFamily: cuts.map((cut) => cut.name).join(","),
              ...(hasRightToLeft(words) && { direction: "rtl" }),
            },
            words,
          )
        : element({ width: measurer.width(words, run.face) * size }),
    ),
  ]);
}

/** satori writes live text a word at a time, which loses the kerning between words. This joins each line up again. */
function joined(type: string): string {
  let last = { end: NaN, look: "" };
  const piece = /(<\/text>)?<text x="([^"]*)" (y="[^"]*") width="([^"]*)" height="([^"]*)"([^>]*)>/g;
  return type.replace(piece, (whole, before?: string, ...[x, y, width, height, rest]: string[]) => {
    // Kerning moves a piece a little. Two lines on one baseline are a table's cell apart.
    const follows = before && y + rest === last.look && Math.abs(Number(x) - last.end) < Number(height) / 4;
    last = { end: Number(x) + Number(width), look: y + rest };
    return follows ? "" : whole;
  });
}

const fontLists = new Map<string, Pick<Cut, "name" | "data">[]>();
const MOST_LISTS = 8;

/** satori parses fonts again unless it gets the very list that it has had before. */
function fontsOf(cuts: readonly Cut[]): Pick<Cut, "name" | "data">[] {
  const key = cuts.map(({ name, digest }) => name + digest).join();
  if (fontLists.size > MOST_LISTS) fontLists.clear();
  return kept(fontLists, key, () => cuts.map(({ name, data }) => ({ name, data })));
}

/** A frame's texts as SVG elements: outlines, or with `live` real text and the fonts that it needs. */
export async function letteringSvg(frame: Frame, typecase: Typecase, live = false): Promise<string> {
  const runs = frame.texts.flatMap((text) => runsOf(text, typecase));
  if (runs.length === 0) return "";
  // satori orders the words within a stretch, and sets the stretches from left to right.
  const stretches = runs.map((run) => stretchesIn(run, typecase));
  const cuts = [...new Set(stretches.flat().flatMap((stretch) => stretch.cuts))];
  const size = { width: Math.ceil(frame.width) * ZOOM, height: Math.ceil(frame.height) * ZOOM };
  const rows = runs.map((run, index) => row(run, stretches[index], 2 * Math.max(size.width, size.height), typecase));
  const fonts = fontsOf(cuts) as Font[];
  const { default: satori } = await import("satori");
  const set = await satori(element(size, rows) as Parameters<typeof satori>[0], { ...size, fonts, embedFont: !live });
  // satori writes a mask for every box, though none is used.
  const type = set.replace(/^<svg[^>]*>|<\/svg>$|<mask .*?<\/mask>/g, "");
  const group = `<g transform="scale(${1 / ZOOM})">${live && !hasRightToLeft(type) ? joined(type) : type}</g>`;
  if (!live) return group;
  const faces = cuts.map(
    ({ name, data }) => `@font-face{font-family:${name};src:url(data:;base64,${btoa(strFromU8(data, true))})}`,
  );
  return `<style>${faces.join("")}text{white-space:pre;text-rendering:geometricPrecision}</style>${group}`;
}
