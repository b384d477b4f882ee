import { centredOn } from "../../book/either-paper.ts";
import { framesOf } from "../../book/page/frames.ts";
import { contentOf } from "../../book/resolve.ts";
import type { Trim } from "../../book/trims.ts";
import { prepareFront } from "../../prepare/cover.ts";
import { blackFonts } from "../../prepare/fonts/shipped.ts";
import { onEitherPaper, pagesOf, prepareBook } from "../../prepare/manuscript.ts";
import type { BookSource } from "../../prepare/source.ts";
import type { World } from "../../prepare/world.ts";
import type { TypesetJob } from "./job.ts";

/** The screen edition. The cover's own frame takes the place of the page that would hold its picture. */
export async function typesetSmallBook(world: World, source: BookSource, trim: Trim): Promise<TypesetJob> {
  const book = prepareBook(world, source, contentOf({}, source.book));
  const { frame: cover } = await prepareFront(world, book.cover, trim);
  const [, ...inside] = framesOf(onEitherPaper(book) ?? pagesOf(book, trim));
  return {
    title: book.manuscript.title,
    frames: [cover, ...inside.map((frame) => centredOn(trim, frame))],
    fonts: book.fonts,
    coverFonts: blackFonts(book.fonts),
  };
}
