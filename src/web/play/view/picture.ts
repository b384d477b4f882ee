import { markup, type Markup } from "../../../base/markup.ts";
import type { Category } from "../../../puzzle/stored.ts";
import type { Subject } from "../subject.ts";

/** Only a name that the site knows gives a picture, so a share link cannot make the page fetch anything else. */
export function pictureOf({ pictures }: Subject, category: Category, index: number): string | undefined {
  const name = category.pictures?.[index] ?? "";
  return Object.hasOwn(pictures, name) ? pictures[name] : undefined;
}

export const isAddress = (picture: string): boolean => picture.startsWith("/");

/** It always stands beside the item's name, so a screen reader passes over it. */
export function drawnPicture(picture: string | undefined): Markup | undefined {
  if (picture === undefined) return undefined;
  return isAddress(picture)
    ? markup`<img class="picture" src="${picture}" alt="" draggable="false">`
    : markup`<i class="picture" aria-hidden="true">${picture}</i>`;
}

export const pictureMarkup = (subject: Subject, category: Category, index: number): Markup | undefined =>
  drawnPicture(pictureOf(subject, category, index));

/** A puzzle for an early reader: every item that is not a number has a picture. */
export function isPictured(subject: Subject): boolean {
  const { categories, culprit } = subject.stored;
  const shown = categories.flatMap((category) =>
    category.items.map((item, index) => pictureOf(subject, category, index) ?? /\d/.test(item)),
  );
  return !culprit && shown.every(Boolean) && shown.some((one) => one !== true);
}
