// All that layout and preparation know of what lies outside them. The disk has one version, and the browser another.
import { InputError } from "../base/errors.ts";
import type { Recalling } from "../base/recall.ts";
import type { Path } from "../base/text/document.ts";
import type { parseMarkdown } from "../book/own/markdown.ts";
import type { Figure } from "../book/own/passages.ts";
import type { Gallery } from "../draw/pictures/gallery.ts";
import type { Spoken } from "../words/language/dialect.ts";
import type { AnyPuzzle } from "../puzzle/family.ts";
import type { ThemeCover } from "../words/theme/cover.ts";
import type { Theme } from "../words/theme/theme.ts";
import type { PaperOf } from "../book/part.ts";

/** What is found in a world may be remembered for as long as the world lasts. Open another to see a later edit. */
export interface World {
  /** A font's file: one of the user's, or one of ours, whose path starts with `SHIPPED_FONTS`. */
  font(path: string): Uint8Array;
  /** The width in ems of a character that no font has, where the device's fonts may print it. Elsewhere it is refused. */
  standInWidth?(character: string): number;
  readonly gallery: Gallery;
  readonly paperOf: PaperOf;
  language(code: string): Spoken;
  /** With `shippedOnly`, none of the user's own, which may hold names that are not for others to see. */
  themes(language: string, shippedOnly?: boolean): readonly Theme[];
  /** What a puzzle's theme says of covers, if the theme is here. */
  themeCover(puzzle: AnyPuzzle): ThemeCover | undefined;
  readonly own: OwnFiles;
  /** Only a world in which a book is set again and again has one. */
  readonly recall?: Recalling;
}

/** After this comes the name of an @fontsource package and a path in it, such as `literata/unicode.json`. */
export const SHIPPED_FONTS = "@fontsource/";

/** The files that a user adds to a book. Their paths are from the user's folder, with forward slashes. */
export interface OwnFiles {
  /** Every file under a folder, in order. */
  list(folder: string): readonly string[];
  /** The Markdown page that a recipe names. */
  page(typed: string): { readonly path: string; readonly text: string };
  /** Reads Markdown. The parser is large, and cannot run in a web worker, so only a world with such files has it. */
  readonly markdown: typeof parseMarkdown;
  /** The picture that a recipe names, or that the page at `namedIn` does. */
  figure(typed: string, namedIn?: string): Figure;
  /** The front of a cover, upright. With `opaque`, its clear parts turn white. */
  coverImage(typed: string, opaque: boolean): Promise<CoverImage>;
  /** For messages: the file and the line of a key in a collection's recipe. */
  lineInRecipe(collection: string, key: Path): string;
}

export interface CoverImage {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** A data URL. */
  readonly url: string;
}

function absent(typed: string): never {
  throw new InputError(`There is no file ${typed} here.`, "Print this book with `zebrapress book`, in its folder.");
}

/** For a world with no user's folder behind it. */
export const NO_OWN_FILES: OwnFiles = {
  list: () => [],
  page: absent,
  markdown: () => absent("of Markdown"),
  figure: absent,
  coverImage: absent,
  lineInRecipe: (collection) => `The book "${collection}"`,
};

/** Layout cannot wait, so a world throws this for a file that it is still fetching. */
export class NotLoaded extends Error {
  readonly arrival: Promise<unknown>;

  constructor(arrival: Promise<unknown>) {
    super("A file has not arrived yet.");
    this.arrival = arrival;
  }
}

/** Starts the work again each time that a file which it asked for has arrived. */
export async function whenLoaded<T>(work: () => T | Promise<T>): Promise<T> {
  for (;;)
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await error.arrival;
    }
}
