import type { Text } from "../../draw/frame.ts";
import type { Face, Measurer } from "../../draw/type.ts";
import { tidied } from "../../draw/wrap.ts";
import { allowsSpineText, spineWidth, type Volume } from "../volume.ts";
import { BOLD, SERIF } from "./fronts/parts.ts";
import type { CoverFacts } from "./words.ts";

const LARGEST = 30;
const ENDS = 40;
/** From one upright Chinese character to the next, in ems. */
const STEP = 1.1;

const standsUpright = (text: string): boolean => /^[\p{sc=Han} ]+$/u.test(text);

/** The farthest that any ink can go above and below the baseline, in ems. The folds forgive nothing. */
function reachOf(text: string): { above: number; below: number } {
  if (/^[ -~‘’“”–—]*$/.test(text)) return { above: 0.84, below: 0.27 };
  return /^[ -ſ‐-…\p{sc=Han}]*$/u.test(text) ? { above: 1.02, below: 0.3 } : { above: 1.36, below: 0.42 };
}

/** The title and the author along the x axis, from the head of the spine. What would be under 7 pt is left off. */
export function spineLines(book: CoverFacts, volume: Volume, colour: string, measurer: Measurer): Text[] {
  if (!allowsSpineText(volume)) return [];
  const smallest = volume.printer.smallestType + 0.1;
  const [title, author] = [tidied(book.title), tidied(book.author ?? "")];
  const [width, length] = [spineWidth(volume), volume.trim.height - 2 * ENDS];
  const lengthOf = (text: string, face: Face): number =>
    standsUpright(text) ? [...text].length * STEP : measurer.width(text, face);
  const largest = (text: string): number => {
    const { above, below } = reachOf(text);
    return Math.min(LARGEST, width * 0.55, (width - 2 * volume.printer.spine!.safety) / (above + below));
  };
  const set = (text: string, face: Face, size: number, x: number): Text[] => {
    const { above, below } = reachOf(text);
    if (!standsUpright(text))
      return [{ lines: [text], room: length, face, size, colour, x, y: ((above - below) / 2) * size, align: "left" }];
    const upright = { align: "centre", angle: -90, leading: STEP * size, room: width } as const;
    return [{ lines: [...text], face, size, colour, x: x + 0.92 * size, y: 0, ...upright }];
  };

  const titleLength = lengthOf(title, SERIF);
  const both = titleLength + 2 + lengthOf(author, BOLD);
  const shared = Math.min(largest(title), length / both);
  const authorSize = Math.min(largest(author), Math.max(smallest, shared * 0.8));
  if (author && Math.min(shared, authorSize) >= smallest)
    return [
      ...set(title, SERIF, shared, ENDS + Math.min(length - both * shared, length * 0.1)),
      ...set(author, BOLD, authorSize, ENDS + length - lengthOf(author, BOLD) * authorSize),
    ];
  const size = Math.min(largest(title), length / titleLength);
  return size < smallest ? [] : set(title, SERIF, size, ENDS + (length - titleLength * size) / 2);
}
