import { centredAt } from "../designs/parts.ts";
import { slabOf, type Slab } from "../page/boxes.ts";
import type { Layout } from "../page/layout.ts";
import { pictureBox } from "../parts/picture.ts";
import { INCH } from "../trims.ts";
import type { Figure } from "./passages.ts";

export interface Space {
  readonly width: number;
  readonly height: number;
}

/** A little over the 300 that printers ask for, so that rounding never takes it under. */
const DPI = 301;
const WIDEST_ICON = 1.25 * INCH;

/** Its share of the text's width, or else as much of the usual space as leaves it sharp. Neither passes `room`. */
export function figureSize(
  layout: Layout,
  { name, share, icon }: Figure,
  room: number,
  usual: Space = { width: room, height: layout.height * 0.45 },
): Space {
  const art = layout.measurer.gallery.artwork(name, Boolean(layout.colour));
  const sharp = icon ? WIDEST_ICON : ((art.pixelsAcross ?? Infinity) / DPI) * INCH;
  const space = share
    ? { width: layout.width * share, height: layout.height * 0.8 }
    : { width: Math.min(usual.width, sharp), height: usual.height };
  const width = Math.min(room, space.width, (space.height * art.width) / art.height);
  return { width, height: (width * art.height) / art.width };
}

export function figureWithin(layout: Layout, figure: Figure, space: Space, flush = false): Slab {
  const size = figureSize(layout, figure, space.width, space);
  const rect = { x: flush ? 0 : centredAt(layout, size.width), y: 0, ...size };
  return slabOf([pictureBox(layout, figure.name, rect, figure.description)], 12);
}
