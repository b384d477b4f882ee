import { basename } from "node:path";
import { frameOfBoxes } from "../../book/page/frames.ts";
import type { Frame } from "../../draw/frame.ts";
import { bitmapsIn } from "../../draw/pictures/gallery.ts";
import { fontFaceCss, type FontFile } from "../../prepare/fonts/fonts.ts";
import type { World } from "../../prepare/world.ts";
import { frameHtml } from "../../web/print/sheet.ts";
import { paperFamily, SheetStyles } from "../../web/print/styles.ts";
import type { Bench } from "../bench.ts";
import type { SetBook } from "./open-book.ts";

/** A frame, as the page shows it. Its size is in points. */
export interface ShownSheet {
  width: number;
  height: number;
  language: string;
  html: string;
  css: string;
  /** The rules for its fonts, which only a document can load. */
  fonts: string;
}

export interface Lettered {
  readonly world: World;
  readonly language: { readonly code: string };
  readonly fonts: readonly FontFile[];
  /** A cover's heaviest faces, and its own pictures as data URLs. */
  readonly black?: readonly FontFile[];
  readonly urls?: Readonly<Record<string, string>>;
}

/** Enough for a page that fills a screen. */
const PICTURE_PIXELS = 1200;

export async function sheetOf(bench: Bench, frame: Frame, lettered: Lettered): Promise<ShownSheet> {
  const { world, language, fonts, black = [], urls = {} } = lettered;
  const hrefs = new Map(Object.entries(urls));
  for (const { name, grey = false } of bitmapsIn(frame.art))
    if (!hrefs.has(name)) hrefs.set(name, await world.gallery.bitmapUrl(name, grey, PICTURE_PIXELS));
  const styles = new SheetStyles(frame, language.code, paperFamily);
  const html = frameHtml(frame, 0, styles, ({ name }) => hrefs.get(name)!);
  const files = [
    ...fonts.map((file) => ({ ...file, family: paperFamily(file.family, { weight: 400 }) })),
    ...black.map((file) => ({ ...file, family: paperFamily(file.family, { weight: "black" }) })),
  ];
  const urlOf = ({ path }: FontFile): string =>
    bench.offer(path, { name: basename(path), bytes: () => world.font(path) });
  return { ...styles.paper, language: language.code, html, css: styles.css(), fonts: fontFaceCss(files, urlOf) };
}

/** Pages are numbered from 1. */
export const frameAt = ({ bound }: SetBook, page: number): Frame => frameOfBoxes(bound, bound.pages[page - 1]);

export const pageSheet = (bench: Bench, book: SetBook, page: number): Promise<ShownSheet> =>
  sheetOf(bench, frameAt(book, page), book.prepared);

export const firstPageOf = ({ bound }: SetBook, puzzle: number): number =>
  bound.puzzlesOn.findIndex((numbers) => numbers.includes(puzzle)) + 1;
