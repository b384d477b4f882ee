import { markup, type Markup } from "../../../base/markup.ts";
import type { Category } from "../../../puzzle/stored.ts";
import type { Subject } from "../subject.ts";

/** Only a name that the site knows gives a picture, so a share link cannot make the page fetch anything else. */
function pictureOf({ pictures }: Subject, category: Category, index: number): string | undefined {
  const name = category.pictures?.[index] ?? "";
  return Object.hasOwn(pictures, name) ? pictures[name] : undefined;
}

const isAddress = (picture: string): boolean => picture.startsWith("/");

/** It always stands beside the item's name, so a screen reader passes over it. */
export function drawnPicture(picture: string | undefined): Markup | undefined {
  if (picture === undefined) return undefined;
  return isAddress(picture)
    ? markup`<img class="picture" src="${picture}" alt="" draggable="false">`
    : markup`<i class="picture" aria-hidden="true">${picture}</i>`;
}

export const pictureMarkup = (subject: Subject, category: Category, index: number): Markup | undefined =>
  drawnPicture(pictureOf(subject, category, index));

/** A child's word can head a column without being turned if it has no more letters than this. */
const SHORT_WORD = 6;

/** Whether it has an early reader's large cells: every item has a picture, or is a number or a child's short word. */
export function isPictured(subject: Subject): boolean {
  const { categories, culprit, children = false } = subject.stored;
  // The first list of names only heads rows, which have room for any word.
  const names = categories[0].layout === "row" ? 1 : 0;
  const shown = categories.flatMap((category, at) =>
    category.items.map(
      (item, index) =>
        pictureOf(subject, category, index) ??
        (/\d/.test(item) || (children && (at === names || item.length <= SHORT_WORD))),
    ),
  );
  return !culprit && shown.every(Boolean) && (children || shown.some((one) => one !== true));
}
