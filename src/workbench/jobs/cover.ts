import { barcodeBox } from "../../book/cover/back.ts";
import { motifsOf } from "../../book/cover/words.ts";
import { panelsOf } from "../../book/volume.ts";
import type { Rect } from "../../draw/geometry.ts";
import { prepareWrap } from "../../prepare/cover.ts";
import { DESIGNS } from "../../words/theme/cover.ts";
import { call } from "../bench.ts";
import { inBook } from "../store/places.ts";
import { coverSheet, frontSheet } from "../view/front.ts";
import { iconOf } from "../view/icon.ts";
import { bookOn } from "../view/open-book.ts";

const inset = ({ x, y, width, height }: Rect, left: number, right: number, ends: number): Rect => ({
  x: x + left,
  y: y + ends,
  width: width - left - right,
  height: height - 2 * ends,
});

/** The whole wrap, and the printer's guides on it. */
export const wrap = call(inBook, async ({ bench, folder }, { book }) => {
  const { prepared, volume } = await bookOn(bench, book).set();
  const [{ back, spine, front }, { coverSafety, hinge }] = [panelsOf(volume), volume.printer];
  const [barcode, bySpine] = [barcodeBox(volume), Math.max(coverSafety, hinge)];
  const motifs = (motifsOf(prepared.cover) ?? []).map(async (name) => ({ name, url: await iconOf(folder, name) }));
  return {
    sheet: await coverSheet(bench, prepared, await prepareWrap(prepared.world, prepared.cover, volume)),
    guides: {
      cut: [{ ...back, width: front.x + front.width - back.x }],
      fold: [spine],
      safe: [inset(back, coverSafety, bySpine, coverSafety), inset(front, bySpine, coverSafety, coverSafety)],
      barcode: [{ ...barcode, x: back.x + barcode.x, y: back.y + barcode.y }],
    },
    pages: volume.pages,
    motifs: await Promise.all(motifs),
  };
});

/** The book's front in each design. */
export const fronts = call(inBook, async ({ bench }, { book }) => {
  const { prepared, volume } = await bookOn(bench, book).set();
  const { cover } = prepared;
  return Promise.all(
    [undefined, ...DESIGNS].map(async (design) => {
      const settings = { ...cover.settings, design, image: undefined, lettering: undefined };
      return { design, sheet: await frontSheet(bench, { ...prepared, cover: { ...cover, settings } }, volume.trim) };
    }),
  );
});
