import { layered, placed, type Drawing, type Text } from "../../draw/frame.ts";
import type { Measurer } from "../../draw/measurer.ts";
import type { Face } from "../../draw/type.ts";
import { tidied } from "../../draw/wrap.ts";
import { allowsSpineText, panelsOf, spineWidth, type Volume } from "../volume.ts";
import { roundel } from "./art/motifs.ts";
import { block } from "./art/shapes.ts";
import { BOLD, HEAVY, SERIF } from "./fronts/parts.ts";
import { PAPER, brightOn, inkOn } from "./palette.ts";
import { seriesName } from "./series.ts";
import { motifsOf, type CoverFacts, type Jacket } from "./words.ts";

const LARGEST = 30;
const ENDS = 40;
/** A motif is no more than a speck on a disc that is smaller across. */
const LEAST_MOTIF = 9;
/** From one upright Chinese character to the next, in ems. */
const STEP = 1.1;

const standsUpright = (text: string): boolean => /^[\p{sc=Han} ]+$/u.test(text);

/** The farthest that any ink can go above and below the baseline, in ems. The folds forgive nothing. */
function farthestInk(text: string): { above: number; below: number } {
  if (/^[ -~‘’“”–—]*$/.test(text)) return { above: 0.84, below: 0.27 };
  return /^[ -ſ‐-…\p{sc=Han}]*$/u.test(text) ? { above: 1.02, below: 0.3 } : { above: 1.36, below: 0.42 };
}

/** Sets words along the x axis, from the head of a spine. */
interface Lettering {
  /** The width that ink may take. */
  readonly clear: number;
  readonly smallest: number;
  /** In ems. */
  lengthOf(text: string, face: Face): number;
  largest(text: string): number;
  set(text: string, face: Face, size: number, x: number, colour: string): Text;
}

function letteringOf(volume: Volume, measurer: Measurer): Lettering {
  const [width, { height }] = [spineWidth(volume), panelsOf(volume).spine];
  const clear = width - 2 * (volume.printer.spine?.safety ?? 0);
  return {
    clear,
    smallest: allowsSpineText(volume) ? volume.printer.smallestType + 0.1 : Infinity,
    lengthOf: (text, face) => (standsUpright(text) ? [...text].length * STEP : measurer.width(text, face)),
    largest(text) {
      const { above, below } = farthestInk(text);
      return Math.min(LARGEST, width * 0.55, clear / (above + below));
    },
    set(text, face, size, x, colour) {
      const { above, below } = farthestInk(text);
      if (!standsUpright(text))
        return { lines: [text], room: height, face, size, colour, x, y: ((above - below) / 2) * size, align: "left" };
      const upright = { align: "centre", angle: -90, leading: STEP * size, room: width } as const;
      return { lines: [...text], face, size, colour, x: x + 0.92 * size, y: 0, ...upright };
    },
  };
}

function titleLines(book: CoverFacts, lettering: Lettering, from: number, to: number, colour: string): Text[] {
  const { smallest, lengthOf, largest, set } = lettering;
  const [title, author, length] = [tidied(book.title), tidied(book.author ?? ""), to - from];
  const titleLength = lengthOf(title, SERIF);
  const both = titleLength + 2 + lengthOf(author, BOLD);
  const shared = Math.min(largest(title), length / both);
  const authorSize = Math.min(largest(author), Math.max(smallest, shared * 0.8));
  if (author && Math.min(shared, authorSize) >= smallest)
    return [
      set(title, SERIF, shared, from + Math.min(length - both * shared, length * 0.1), colour),
      set(author, BOLD, authorSize, to - lengthOf(author, BOLD) * authorSize, colour),
    ];
  const size = Math.min(largest(title), length / titleLength);
  return size < smallest ? [] : [set(title, SERIF, size, from + (length - titleLength * size) / 2, colour)];
}

/** The title and the author, after the first motif where that crowds neither out. */
function spineMiddle(
  { book, ground, palette, measurer }: Jacket,
  lettering: Lettering,
  from: number,
  to: number,
): Drawing {
  const ink = inkOn(ground, palette);
  const [[motif] = [], side] = [motifsOf(book), Math.min(44, lettering.clear)];
  const [alone, after] = [from, from + side + 10].map((start) => titleLines(book, lettering, start, to, ink));
  if (!motif || side < LEAST_MOTIF || after.length < Math.max(1, alone.length)) return layered(alone);
  return layered(placed(roundel(motif, side / 2, PAPER, measurer), from + side / 2, 0, 1, -90), after);
}

/**
 * The spine along the x axis, from its head. What would be under 7 pt is left off. A series has its name at the head
 * and its number at the foot, on bands that line up on a shelf whatever each book's thickness.
 */
export function drawSpine(jacket: Jacket): Drawing {
  const { book, volume, palette, measurer } = jacket;
  const { width, height } = panelsOf(volume).spine;
  const lettering = letteringOf(volume, measurer);
  if (!book.series || width === 0) return spineMiddle(jacket, lettering, ENDS, height - ENDS);
  const { clear, smallest, lengthOf, largest, set } = lettering;
  const [name, number] = [tidied(seriesName(book.title, book.series)).toUpperCase(), String(book.series.volume)];
  const [over, head, foot] = [volume.printer.bleed + 1, name ? height * 0.3 : ENDS, height - ENDS - 36];
  const bright = brightOn(palette.deep, palette);
  const nameSize = Math.min(largest(name), 12, (head - ENDS - 8) / lengthOf(name, BOLD));
  const numberSize = Math.min(24, (0.95 * clear) / lengthOf(number, HEAVY));
  const upright = { x: height - ENDS - 6, y: 0, align: "centre", angle: -90, room: width } as const;
  const across = (from: number, to: number, colour: string): Drawing =>
    layered(block(from, -width / 2 - 0.4, to - from, width + 0.8, colour));
  return layered(
    across(-over, head, palette.deep),
    across(head, head + 2.5, bright),
    across(foot - 2.5, foot, bright),
    across(foot, height + over, palette.deep),
    name && nameSize >= smallest ? set(name, BOLD, nameSize, head - 8 - lengthOf(name, BOLD) * nameSize, PAPER) : [],
    spineMiddle(jacket, lettering, head + 12, foot - 14),
    numberSize >= smallest ? { lines: [number], face: HEAVY, size: numberSize, colour: bright, ...upright } : [],
  );
}
