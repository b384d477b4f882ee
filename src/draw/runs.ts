import { isolated, piecesByDirection } from "../base/text/direction.ts";
import { placedText, type Text } from "./frame.ts";
import type { Measurer } from "./measurer.ts";

/** Words on one baseline in one type, with no marker and no tab. */
export type Run = Pick<Text, "face" | "size" | "colour" | "x" | "y" | "align" | "angle"> & {
  readonly words: string;
  /** The same words from left to right, with each right-to-left name a piece of its own. */
  readonly pieces: readonly string[];
};

/** A text taken apart, for whatever can set only a line at a time. */
export function runsOf(text: Text, measurer: Measurer): Run[] {
  const { face, size, colour, align, leading = 0, marker, tab } = text;
  const runs: Run[] = [];
  /** Returns where the words end. */
  const add = (cell: string, x: number, y: number, own = face): number => {
    const [words, pieces] = [piecesByDirection(cell).join(""), piecesByDirection(cell.trimEnd())];
    const at = placedText({ ...text, x, y, angle: 0 }, text.x, text.y, 1, text.angle);
    if (words.trim())
      runs.push({ words: words.trimEnd(), pieces, face: own, size, colour, align, x: at.x, y: at.y, angle: at.angle });
    return x + measurer.width(words, own) * size;
  };
  isolated(text.lines.join("\n"))
    .split("\n")
    .forEach((line, index) => {
      let x = marker && index === 0 ? add(marker.text, -marker.hang, 0, marker.face) + marker.gap : 0;
      for (const cell of line.split("\t")) {
        const end = add(cell, x, index * leading);
        x = tab ? (Math.floor(end / tab) + 1) * tab : end;
      }
    });
  return runs;
}
