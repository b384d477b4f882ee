import { markup, type Markup } from "../../../base/markup.ts";
import type { Subject } from "../subject.ts";

/** Only a name that the site knows gives a picture, so a share link cannot make the page fetch anything else. */
export const pictureCalled = ({ pictures }: Subject, name = ""): string | undefined =>
  Object.hasOwn(pictures, name) ? pictures[name] : undefined;

export const isAddress = (picture: string): boolean => picture.startsWith("/");

/** It always stands beside the item's name, so a screen reader passes over it. */
export function drawnPicture(picture: string | undefined): Markup | undefined {
  if (picture === undefined) return undefined;
  return isAddress(picture)
    ? markup`<img class="picture" src="${picture}" alt="" draggable="false">`
    : markup`<i class="picture" aria-hidden="true">${picture}</i>`;
}
