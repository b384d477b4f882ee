import type { Trim } from "../../book/trims.ts";
import { withEmojiDrawn } from "../../draw/pictures/emoji.ts";
import { prepareFront, type DrawnCover } from "../../prepare/cover.ts";
import { fontsFor } from "../../prepare/fonts/fonts.ts";
import { blackFonts } from "../../prepare/fonts/shipped.ts";
import type { PreparedBook } from "../../prepare/manuscript.ts";
import type { Bench } from "../bench.ts";
import { sheetOf, type ShownSheet } from "./sheet.ts";

type Covered = Pick<PreparedBook, "world" | "language" | "cover">;

export function coverSheet(bench: Bench, { world, language }: Covered, drawn: DrawnCover): Promise<ShownSheet> {
  const frame = withEmojiDrawn(drawn.frame, drawn.typecase, true);
  const fonts = fontsFor(world, frame.texts.flatMap(({ lines }) => lines).join(" "), language.code);
  return sheetOf(bench, frame, { world, language, fonts, black: blackFonts(fonts), urls: drawn.pictures });
}

export const frontSheet = async (bench: Bench, book: Covered, trim: Trim): Promise<ShownSheet> =>
  coverSheet(bench, book, await prepareFront(book.world, book.cover, trim));
