import { mix } from "../../base/colour.ts";
import { layered, placed, type Drawing } from "../../draw/frame.ts";
import type { Rect } from "../../draw/geometry.ts";
import { say } from "../../words/language/say.ts";
import { byFamily } from "../part.ts";
import { panelsOf, type Volume } from "../volume.ts";
import { tick } from "./art/icons.ts";
import { block } from "./art/shapes.ts";
import { fit, reachOf } from "./fit.ts";
import { drawFrieze } from "./frieze.ts";
import { BOLD, HEAVY, SERIF, WIDTH } from "./fronts/parts.ts";
import { PAPER, brightOn, inkOn } from "./palette.ts";
import { coverSays, headlineOf, showable, type Jacket } from "./words.ts";

const LEAST = 7.5;
/** The selling points stand beside the barcode if they have this much room there, and otherwise over it. */
const BESIDE = 100;
/** The part of the book that each speaks of. */
const PROMISED = { proved: "puzzles", guide: "how-to-solve", key: "answers" } as const;

/** Where the printer puts its barcode, from the back's top left corner. */
export function barcodeBox(volume: Volume): Rect {
  const [{ back }, { width, height, side, foot }] = [panelsOf(volume), volume.printer.barcode];
  return { x: back.width - side - width, y: back.height - foot - height, width, height };
}

/** A blurb, a puzzle to try, and the barcode's place. It is drawn in points, over the ground colour. */
export function drawBack(jacket: Jacket): Drawing {
  const { book, volume, ground, palette, measurer } = jacket;
  const { language, settings } = book;
  const [trim, { printer }] = [panelsOf(volume).back, volume];
  const { deep, accent } = palette;
  const unit = trim.width / WIDTH;
  const margin = Math.max(46 * unit, printer.coverSafety + 2, printer.hinge + 2);
  const width = trim.width - 2 * margin;
  const ink = inkOn(ground, palette);
  const barcode = barcodeBox(volume);
  const beside = barcode.x - margin - 32 >= BESIDE;
  const promises = (["proved", "guide", "key"] as const).filter((key) => !book.without?.includes(PROMISED[key]));
  const bullets = settings.bullets ?? promises.map((key) => say(language, `cover.${key}`));
  const pitch = beside ? Math.min(26, 82 / bullets.length) : 15;
  const pointsTop = beside ? barcode.y + 8 : barcode.y - 5 - pitch * bullets.length;
  const [over, floor] = [printer.bleed + 1, beside ? barcode.y - 16 : pointsTop - 10];
  const frieze = drawFrieze(jacket, margin);

  const large = { face: SERIF, colour: ink, size: 36 * unit, least: LEAST };
  const headline = fit(
    headlineOf(book),
    { x: margin, y: Math.max(frieze.bottom + 18 * unit, printer.coverSafety + 2), width, height: 40 * unit },
    large,
    measurer,
  );
  let bottom = headline.bottom + 6 * unit;
  const blurb = settings.blurb ?? coverSays(book, "blurb");
  const paragraphs = blurb.split(/\n\s*\n|\n(?=[-•*] )/);
  const together = { x: margin + 8 * unit, y: 0, width: width - 16 * unit, height: trim.height * 0.22 };
  const leading = Math.max(1.32, reachOf(blurb).leading + 0.14);
  const small = { face: BOLD, colour: ink, size: Math.max(11, 14.5 * unit), least: LEAST, leading, drop: 0 };
  // Paragraphs share the size at which they would fit as one.
  const size = fit(blurb, together, small, measurer).lines[0].size;
  const blurbLines = paragraphs.flatMap((text) => {
    const set = fit(text, { ...together, y: bottom + size * 0.7, height: trim.height }, { ...small, size }, measurer);
    bottom = set.bottom;
    return set.lines;
  });

  const [pad, tab] = [22 * unit, Math.max(17, 24 * unit)];
  const top = bottom + tab + 4 * unit;
  const room = floor - 18 * unit - top;
  const style = { width: width - 2 * pad, language, palette, measurer, more: settings.more };
  const [[part, puzzles] = []] = byFamily(book.paperOf, showable(book, book.puzzles)).sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const sample = part?.cover.sampleOf(puzzles!, room - 2 * pad, style);
  const { caption = say(language, "cover.sample") } = settings;
  const card = (height: number): Drawing => {
    const words = (caption || "").toUpperCase();
    const wide = Math.min(width - 50 * unit, Math.max(140 * unit, measurer.width(words, HEAVY) * tab * 0.58));
    const label = { x: (width - wide) / 2, y: -tab * 0.36, width: wide, height: tab * 0.72 };
    const setting = { face: HEAVY, colour: inkOn(accent, palette), size: tab * 0.56, least: LEAST };
    return layered(
      block(5 * unit, 5 * unit, width, height, mix(ground, deep, 0.55), 8 * unit),
      block(0, 0, width, height, PAPER, 8 * unit),
      caption ? block(label.x - 10 * unit, -tab / 2, label.width + 20 * unit, tab, accent, tab / 2) : [],
      fit(words, label, setting, measurer).lines,
    );
  };
  const cardTop = top + (room - 2 * pad - (sample?.height ?? 0)) / 2;

  const points = bullets.map((words, index) => {
    const y = pointsTop + index * pitch;
    const box = { x: margin + 20, y, width: beside ? barcode.x - margin - 32 : width - 20, height: pitch - 2 };
    const setting = {
      face: BOLD,
      colour: PAPER,
      size: Math.max(10.5, 14 * unit),
      least: LEAST,
      align: "left",
      drop: 0,
    } as const;
    return layered(
      placed(tick(brightOn(deep, palette)), margin + 6, y + 6, 0.15),
      fit(words, box, setting, measurer).lines,
    );
  });

  return layered(
    frieze,
    headline.lines,
    blurbLines,
    sample ? placed(layered(card(sample.height + 2 * pad), placed(sample, pad, pad)), margin, cardTop) : [],
    block(-over, floor, trim.width + over, trim.height - floor + over, deep),
    ...points,
    block(barcode.x - 1, barcode.y - 1, barcode.width + 2, barcode.height + 2, "#fff"),
  );
}
