import type { Browser } from "puppeteer-core";
import type { CoverFacts } from "../../book/cover/words.ts";
import type { Trim } from "../../book/trims.ts";
import type { Volume } from "../../book/volume.ts";
import { svgOf } from "../../draw/svg.ts";
import { frontCover, prepareWrap } from "../../prepare/cover.ts";
import type { World } from "../../prepare/world.ts";
import { toPng } from "../png.ts";
import { letteringSvg } from "../../draw/lettering.ts";

/** The front as a PNG, `width` pixels wide. */
export const coverPicture = async (world: World, book: CoverFacts, trim: Trim, width: number): Promise<Uint8Array> =>
  toPng(await frontCover(world, book, trim), width);

/** The one-page PDF that a printer wraps around the book. */
export async function wrapCover(
  world: World,
  book: CoverFacts,
  volume: Volume,
  browser: Browser | Promise<Browser>,
  kept?: (key: unknown, print: () => Promise<Uint8Array>) => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const { frame, typecase, pictures } = await prepareWrap(world, book, volume);
  const print = async (): Promise<Uint8Array> => {
    // The type stays text, so that preflight can see where it is.
    const svg = await svgOf(frame, typecase, { pictures, lettering: (drawn) => letteringSvg(drawn, typecase, true) });
    const { printSheet } = await import("./print.ts");
    return printSheet(svg, { width: frame.width, height: frame.height, bleed: volume.printer.bleed }, await browser);
  };
  return kept ? kept([frame, pictures, volume], print) : print();
}
