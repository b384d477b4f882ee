import { rectangle } from "../../draw/geometry.ts";
import { anchor, slabOf, heightOf, ruleAt, shape, stacked, type Slab, type Box } from "../page/boxes.ts";
import { phrase, text, widthOf } from "../page/layout.ts";
import type { TypeName } from "../page/type.ts";
import type { BookPuzzle } from "../parts/book-puzzle.ts";
import { section, type Section } from "../parts/headings.ts";
import { pictureBox, square } from "../parts/picture.ts";
import { starPath, stars } from "./levels.ts";
import { picturesFrom, parade } from "./opener.ts";
import type { BookLayout } from "../part.ts";

/** A star to colour in for each puzzle, as large as lets them share a page. */
export function progressChart(layout: BookLayout, puzzles: readonly BookPuzzle[]): Section {
  const { width, height, types } = layout;
  const least = Math.max(39, widthOf(layout, "heading", String(puzzles.length)) * 2.6);
  const most = Math.floor(width / least);
  let across = Math.min(5, most);
  while (across < most && Math.ceil(puzzles.length / across) * (width / across) > height - types.chapter.leading - 90)
    across++;
  const pitch = width / across;
  const side = pitch * 0.9;
  const rows = Array.from({ length: Math.ceil(puzzles.length / across) }, (_, row) => {
    const boxes = puzzles.slice(row * across, (row + 1) * across).flatMap(({ number }, index): Box[] => {
      const rect = square((index + 0.05) * pitch, 0, side);
      const place = { x: rect.x, y: side * 0.55 - types.heading.leading / 2, width: side };
      return [
        shape("rule", starPath(side), rect),
        text(layout, "heading", String(number), { ...place, align: "centre", tag: "label" }),
      ];
    });
    return slabOf(boxes, pitch - side);
  });
  const [title, lede] = [phrase(layout, "children.progress.title"), phrase(layout, "children.progress.lede")];
  return section(layout, { name: "progress", title, lede }, rows);
}

export function certificate(layout: BookLayout, book: string, puzzles: readonly BookPuzzle[]): Section {
  const { width, height } = layout;
  const [title, margin] = [phrase(layout, "children.certificate.title"), width * 0.09];
  const inner = width - 2 * margin;
  const centred = (type: TypeName, words: string, tag: "h1" | "p" = "p"): Slab =>
    slabOf([text(layout, type, words, { x: margin, width: inner, align: "centre", even: true, tag })]);
  const blank = (label: string, x: number): Box[] => [
    ruleAt("rule", x, 18, inner * 0.42),
    text(layout, "label", label, { x, y: 21, width: inner * 0.42, align: "centre" }),
  ];
  const side = height * 0.15;
  const trophy = pictureBox(layout, "trophy", square((width - side) / 2, 0, side));
  const flanks = [-1, 1].flatMap((way) => stars(layout, 1, width / 2 + way * side - side / 4, side / 4, side / 2));
  const pictures = picturesFrom(
    layout,
    puzzles.map(({ puzzle }) => puzzle),
    5,
  );
  const partsWith = (heading: TypeName, name: TypeName): Slab[] => [
    slabOf([trophy, ...flanks]),
    centred(heading, title, "h1"),
    centred("body", phrase(layout, "children.certificate.given")),
    slabOf([ruleAt("rule", margin * 1.5, 24, inner - margin)]),
    centred("body", phrase(layout, "children.certificate.for")),
    centred(name, book),
    slabOf(parade(layout, pictures, { x: margin, y: 0, width: inner, height: height * 0.075 })),
    slabOf([
      ...blank(phrase(layout, "children.certificate.signed"), margin),
      ...blank(phrase(layout, "worksheet.date"), margin + inner * 0.58),
    ]),
  ];
  const large = partsWith("display", "title");
  const parts = heightOf(large) < height * 0.8 ? large : partsWith("title", "heading");
  const air = Math.max(0, (height - 24 - heightOf(parts)) / (parts.length + 1));
  const whole = { x: 0, y: 0, width, height };
  const boxes = [
    anchor("certificate", { title, depth: 0 }),
    shape("heavy", rectangle(1, 1, width - 2, height - 2), whole),
    shape("dots", rectangle(7, 7, width - 14, height - 14), whole),
    ...stacked(
      parts.map((part) => ({ ...part, above: air })),
      12 + air,
    ),
  ];
  return { name: "certificate", title, loose: [{ boxes, section: title, furniture: "none" }] };
}
