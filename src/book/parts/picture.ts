import { lettersOf } from "../../draw/breaks.ts";
import type { Group } from "../../draw/frame.ts";
import type { Rect } from "../../draw/geometry.ts";
import { MAY_HAVE_EMOJI } from "../../draw/pictures/emoji.ts";
import { fitted } from "../../draw/pictures/gallery.ts";
import type { Category } from "../../puzzle/stored.ts";
import type { Format } from "../page/format.ts";

/** A picture, as large as fits the rectangle. It needs a description only if no words beside it say what it is. */
export const pictureBox = (format: Format, name: string, rect: Rect, description?: string): Group & Rect =>
  fitted(format.measurer.gallery.artwork(name, Boolean(format.colour)), rect, description);

export const square = (x: number, y: number, side: number): Rect => ({ x, y, width: side, height: side });

/** An item as a page shows it. One that is only an emoji is all picture, and has no word. */
export interface Shown {
  readonly word: string;
  readonly picture?: string;
}

export function shownOf({ measurer }: Format, { items, pictures }: Category): Shown[] {
  return items.map((word, index) => {
    if (pictures?.[index]) return { word, picture: pictures[index] };
    const emoji = MAY_HAVE_EMOJI.test(word) && lettersOf(word).length === 1 ? measurer.gallery.emoji(word) : undefined;
    return emoji?.length === 1 ? { word: "", picture: emoji[0] } : { word };
  });
}

export const hasPictures = (format: Format, categories: readonly Category[]): boolean =>
  categories.some((category) => shownOf(format, category).some(({ picture }) => picture));
