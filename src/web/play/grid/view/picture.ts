import type { Markup } from "../../../../base/markup.ts";
import type { Category } from "../../../../puzzle/stored.ts";
import { drawnPicture, pictureCalled } from "../../view/picture.ts";
import type { GridSubject } from "../subject.ts";

export const pictureMarkup = (subject: GridSubject, category: Category, index: number): Markup | undefined =>
  drawnPicture(pictureCalled(subject, category.pictures?.[index]));

/** A child's word can head a column without being turned if it has no more letters than this. */
const SHORT_WORD = 6;

/** Whether it has an early reader's large cells: every item has a picture, or is a number or a child's short word. */
export function isPictured(subject: GridSubject): boolean {
  const { categories, culprit, children = false } = subject.stored;
  // The first list of names only heads rows, which have room for any word.
  const names = categories[0].layout === "row" ? 1 : 0;
  const shown = categories.flatMap((category, at) =>
    category.items.map(
      (item, index) =>
        pictureCalled(subject, category.pictures?.[index]) ??
        (/\d/.test(item) || (children && (at === names || item.length <= SHORT_WORD))),
    ),
  );
  return !culprit && shown.every(Boolean) && (children || shown.some((one) => one !== true));
}
