import type { Random } from "../../../base/random.ts";
import { layered, placed, type Align, type Drawing, type Layer } from "../../../draw/frame.ts";
import type { Rect } from "../../../draw/geometry.ts";
import type { Measurer } from "../../../draw/measurer.ts";
import type { Face } from "../../../draw/type.ts";
import { block, polar, coverShape, svg, times } from "../art/shapes.ts";
import { fit } from "../fit.ts";
import { brightOn, inkOn, type Palette } from "../palette.ts";

/** A front is drawn this wide, whatever the trim. Its art runs on by `OVER`, which is more than any bleed or hardcover's wrap. */
export const WIDTH = 600;
export const OVER = 130;
/** The smallest type, which is 7 pt on a front 5.3 inches wide. */
export const LEAST = 11;

export const SERIF: Face = { role: "display", weight: "black" };
export const HEAVY: Face = { role: "labels", weight: "black" };
export const BOLD: Face = { role: "labels", weight: 700 };
const SPACED: Face = { role: "labels", weight: 700, letterSpacing: 0.1 };

export interface Canvas {
  readonly height: number;
  /** How far the cut edge lies to the right of `WIDTH`, where a printer has the design drawn further in. */
  readonly beyond: number;
  readonly words: FrontWords;
  readonly motifs?: readonly string[];
  /** Most of its puzzles have a culprit. */
  readonly ofCases: boolean;
  readonly palette: Palette;
  readonly random: Random;
  readonly measurer: Measurer;
}

/** `ground` runs on over the spine and the back. */
export type Front = Drawing & { readonly ground: string };

export const ground = (height: number, colour: string): Layer =>
  block(-OVER, -OVER, WIDTH + 2 * OVER, height + 2 * OVER, colour);

export interface TitleStyle {
  readonly face: Face;
  readonly colour: string;
  /** For the title's last line, its hard shadow, and the subtitle. */
  readonly last?: string;
  readonly shadow?: string;
  readonly under: string;
  readonly align?: Align;
  readonly capitals?: boolean;
}

/** The title, as large as it will go, with the subtitle under it. Together they are centred in the box. */
export function heading(
  { words, measurer }: Pick<Canvas, "words" | "measurer">,
  box: Rect,
  style: TitleStyle,
): Drawing {
  const { face, colour, last = colour, shadow, align, capitals } = style;
  const small = { face: BOLD, colour: style.under, size: 27, least: LEAST, leading: 1.15, align, drop: 0 };
  const subtitle = fit(words.subtitle, { ...box, y: 0, height: Math.min(64, box.height * 0.28) }, small, measurer);
  const gap = 20;
  // A short title on a square page would otherwise crowd the top edge.
  const size = Math.min(168, box.height * 0.8);
  const large = { face, colour, size, least: LEAST, leading: capitals ? 0.86 : 0.98, align };
  const room = { ...box, height: box.height - subtitle.bottom - gap };
  const title = fit(capitals ? words.title.toUpperCase() : words.title, room, large, measurer);
  const lines = title.lines.map((line, i, all) => (i > 0 && i === all.length - 1 ? { ...line, colour: last } : line));
  const shadows = lines.flatMap((line) => {
    const offset = line.size * 0.035;
    return shadow ? [{ ...line, colour: shadow, x: line.x + offset, y: line.y + offset }] : [];
  });
  return layered(shadows, lines, placed(subtitle.lines, 0, title.bottom + gap));
}

/** A scalloped seal with the badge's words, 140 across, around (0, 0). */
export function seal({ words, palette, measurer }: Canvas, fill: string): Drawing {
  if (!words.badge) return layered();
  const colour = inkOn(fill, palette);
  const scallops = times(18, (i) => {
    const [x, y] = polar(64, (i + 1) / 18);
    return svg`A14 14 0 0 1 ${x} ${y}`;
  });
  const shape = coverShape(`M64 0${scallops.join("")}Z`, fill);
  // A number that opens the badge is set large, over the rest.
  const [, number, rest] = /^(\d+\+?)(?:\s+|(?=\p{sc=Han}))(.{1,16})$/u.exec(words.badge) ?? [];
  if (!number) {
    const setting = { face: HEAVY, colour, size: 34, least: 13, leading: 1 };
    const box = { x: -48, y: -37, width: 96, height: 74 };
    return layered(shape, fit(words.badge.toUpperCase(), box, setting, measurer).lines);
  }
  const count = fit(
    number,
    { x: -47, y: -38, width: 94, height: 46 },
    { face: SERIF, colour, size: 62, least: 16, drop: 1 },
    measurer,
  );
  const unit = fit(
    rest.toUpperCase(),
    { x: -44, y: 15, width: 88, height: 26 },
    { face: HEAVY, colour, size: 19, least: 13, leading: 1, drop: 0.1 },
    measurer,
  );
  return layered(shape, count.lines, unit.lines);
}

export const footHeight = (words: FrontWords): number => (words.author ? 92 : 62);

/** A band along the foot with the selling points and the author. */
export function foot({ height, words, palette, measurer }: Canvas, fill: string): Drawing {
  const top = height - footHeight(words);
  const colour = inkOn(fill, palette);
  const row = (y: number, tall: number): Rect => ({ x: 36, y, width: WIDTH - 72, height: tall });
  const points = { face: SPACED, colour: brightOn(fill, palette), size: 18, least: LEAST };
  return layered(
    block(-OVER, top, WIDTH + 2 * OVER, height - top + OVER, fill),
    fit(words.points.toUpperCase(), row(top + 12, 26), points, measurer).lines,
    fit(words.author, row(top + 39, 32), { face: { ...SERIF, weight: 700 }, colour, size: 26, least: LEAST }, measurer)
      .lines,
  );
}

export interface FrontWords {
  readonly title: string;
  readonly subtitle: string;
  readonly author: string;
  /** What the seal says. Without words there is no seal. */
  readonly badge: string;
  /** Short selling points, such as the grades. */
  readonly points: string;
}
