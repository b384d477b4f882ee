import { mix } from "../../base/colour.ts";
import { readsPlainly } from "../../words/mystery/printed.ts";
import { randomFrom } from "../../base/random.ts";
import { clipped, layered, placed, type Drawing } from "../../draw/frame.ts";
import { rectangle, type Rect } from "../../draw/geometry.ts";
import { say } from "../../words/language/say.ts";
import { panelsOf, type Volume } from "../volume.ts";
import { tick } from "./art/icons.ts";
import { block } from "./art/shapes.ts";
import { hide } from "./art/stripes.ts";
import { fit, reachOf } from "./fit.ts";
import { BOLD, HEAVY, SERIF, WIDTH } from "./fronts/parts.ts";
import { PAPER, brightOn, inkOn } from "./palette.ts";
import { coverSays, leadingFamily, type Jacket } from "./words.ts";

const LEAST = 7.5;
/** The selling points stand beside the barcode if they have this much room there, and otherwise over it. */
const BESIDE = 100;
/** The part of the book that each speaks of. */
const PROMISED = { proved: "puzzles", guide: "how-to-solve", key: "answers" } as const;

/** Where the printer puts its barcode, from the back's top left corner. */
function barcodeBox(volume: Volume): Rect {
  const [{ back }, { width, height, side, foot }] = [panelsOf(volume), volume.printer.barcode];
  return { x: back.width - side - width, y: back.height - foot - height, width, height };
}

/** A blurb, a puzzle to try, and the barcode's place. It is drawn in points, over the ground colour. */
export function drawBack({ book, volume, ground, palette, measurer }: Jacket): Drawing {
  const { language, settings } = book;
  const [trim, { printer }] = [panelsOf(volume).back, volume];
  const { deep, accent } = palette;
  const unit = trim.width / WIDTH;
  const margin = Math.max(46 * unit, printer.coverSafety + 2, printer.hinge + 2);
  const width = trim.width - 2 * margin;
  const ink = inkOn(ground, palette);
  const barcode = barcodeBox(volume);
  const beside = barcode.x - margin - 32 >= BESIDE;
  const [pitch, pointsTop] = beside ? [26, barcode.y + 8] : [15, barcode.y - 50];
  const [over, band, floor] = [printer.bleed + 1, 30 * unit, beside ? barcode.y - 16 : pointsTop - 10];
  const reach = Math.max(30, over / unit);
  // A strip from one flank of a hide, turned on its side.
  const stripes = placed(
    hide(600, 670 + reach, 44, deep, randomFrom(book.seed, "back")),
    -reach * unit,
    215 * unit,
    unit,
    -90,
  );
  const edge = rectangle(-over, -over, trim.width + over, band + over);

  const large = { face: SERIF, colour: ink, size: 36 * unit, least: LEAST };
  const headline = fit(
    coverSays(book, "headline"),
    { x: margin, y: Math.max(band + 20 * unit, printer.coverSafety + 2), width, height: 40 * unit },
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
  const [{ cover }, puzzles] = leadingFamily(book);
  const sample = cover.sampleOf(puzzles.filter(readsPlainly), room - 2 * pad, {
    width: width - 2 * pad,
    language,
    palette,
    measurer,
    paperOf: book.paperOf,
  });
  const card = (height: number): Drawing => {
    const label = { x: width / 2 - 70 * unit, y: -tab * 0.36, width: 140 * unit, height: tab * 0.72 };
    const setting = { face: HEAVY, colour: inkOn(accent, palette), size: tab * 0.56, least: LEAST };
    return layered(
      block(5 * unit, 5 * unit, width, height, mix(ground, deep, 0.55), 8 * unit),
      block(0, 0, width, height, PAPER, 8 * unit),
      block(label.x - 10 * unit, -tab / 2, label.width + 20 * unit, tab, accent, tab / 2),
      fit(say(language, "cover.sample").toUpperCase(), label, setting, measurer).lines,
    );
  };
  const cardTop = top + (room - 2 * pad - (sample?.height ?? 0)) / 2;

  const kept = (["proved", "guide", "key"] as const).filter((key) => !book.without?.includes(PROMISED[key]));
  const points = kept.map((key, index) => {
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
      fit(say(language, `cover.${key}`), box, setting, measurer).lines,
    );
  });

  return layered(
    clipped(edge, block(-over, -over, trim.width + over, band + over, PAPER), stripes),
    block(-over, band - 1, trim.width + over, 4 * unit, deep),
    headline.lines,
    blurbLines,
    sample ? placed(layered(card(sample.height + 2 * pad), placed(sample, pad, pad)), margin, cardTop) : [],
    block(-over, floor, trim.width + over, trim.height - floor + over, deep),
    ...points,
    block(barcode.x - 1, barcode.y - 1, barcode.width + 2, barcode.height + 2, "#fff"),
  );
}
