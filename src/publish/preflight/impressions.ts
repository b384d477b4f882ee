import type { PDFObject, PDFPage } from "../pdf-lib.ts";
import { INCH } from "../../book/trims.ts";
import { IDENTITY, compose, include, isEmpty, leastScale, nothing, overlap, transformed } from "./geometry.ts";
import type { Bounds, Matrix } from "./geometry.ts";
import { boundsOf, bytesOf, entry, pdfNameOf, numberOf, numbersOf } from "./objects.ts";
import { readOperations, type Operand } from "./operations.ts";
import { paintOf, spaceNamed, spaceOf, type Paint, type ColourSpace } from "./paint.ts";
import { PaintedPath } from "./path.ts";
import { typefaceOf, type Typeface } from "./typeface.ts";

/** One thing that a page paints, where it lands after every matrix and clip. */
export interface Impression {
  readonly bounds: Bounds;
  readonly paint: Paint;
  readonly transparent: boolean;
  /** The width of a stroke, or of a filled bar. */
  readonly line?: number;
  readonly type?: { readonly face: Typeface; readonly size: number; readonly missing: boolean };
  readonly dpi?: number;
  readonly filled?: boolean;
}

const DEEPEST_FORM = 20;
const UNIT: Bounds = { left: 0, bottom: 0, right: 1, top: 1 };
const INVISIBLE_TEXT = [3, 7];

const START = {
  matrix: IDENTITY,
  clip: { left: -Infinity, bottom: -Infinity, right: Infinity, top: Infinity } as Bounds,
  fill: paintOf("grey"),
  stroke: paintOf("grey"),
  lineWidth: 1,
  butt: true,
  fillAlpha: 1,
  strokeAlpha: 1,
  masked: false,
  blended: false,
  /** Inside a form that is itself laid on transparently. */
  veiled: false,
  face: typefaceOf(undefined),
  /** The text state, under its operators' names. */
  Tf: 0,
  Tc: 0,
  Tw: 0,
  Tz: 100,
  TL: 0,
  Ts: 0,
  Tr: 0,
};
type State = typeof START;

/** Runs a content stream as a printer would, and keeps what it paints. */
class Painter {
  private readonly impressions: Impression[];
  private readonly resources: PDFObject | undefined;
  private readonly depth: number;
  private readonly saved: State[] = [];
  private readonly path = new PaintedPath();
  private state: State;
  private clipping = false;
  /** The baseline, and how far along it the line starts and the pen stands. */
  private baseline = IDENTITY;
  private lineStart = 0;
  private pen = 0;
  /** Browsers place each letter on its own. Neighbours are gathered into one impression, which saves much time. */
  private letters: { ink: Bounds; missing: boolean } | undefined;

  constructor(impressions: Impression[], resources: PDFObject | undefined, state: State, depth: number) {
    [this.impressions, this.resources, this.state, this.depth] = [impressions, resources, { ...state }, depth];
    if (depth > DEEPEST_FORM) throw new Error("its drawings contain themselves");
  }

  run(content: PDFObject | undefined): void {
    readOperations(bytesOf(content), (operator, args) => this.obey(operator, args));
    this.endLetters();
  }

  // prettier-ignore
  private obey(operator: string, args: Operand[]): void {
    const { state, path } = this;
    const n = args as number[];
    if (this.letters && operator !== "Td" && operator !== "Tj") this.endLetters();
    switch (operator) {
      case "Td": return this.newLine(n[0], n[1]);
      case "Tj": case "TJ": return this.show(args);
      case "m": return path.move(state.matrix, n[0], n[1]);
      case "l": return path.line(state.matrix, n[0], n[1]);
      case "c": case "v": return path.curve(state.matrix, n);
      case "y": return path.curve(state.matrix, [...n, n[2], n[3]]);
      case "re": return path.rectangle(state.matrix, n);
      case "f": case "F": case "f*": return this.paintPath(true, false);
      case "S": case "s": return this.paintPath(false, true);
      case "B": case "B*": case "b": case "b*": return this.paintPath(true, true);
      case "n": return this.paintPath(false, false);
      case "W": case "W*": this.clipping = true; return;
      case "q": this.saved.push({ ...state }); return;
      case "Q": this.state = this.saved.pop() ?? state; return;
      case "cm": state.matrix = compose(n, state.matrix); return;
      case "w": state.lineWidth = n[0]; return;
      case "J": state.butt = n[0] === 0; return;
      case "gs": return this.setState(this.resource("ExtGState", args[0]));
      case "g": case "G": return this.setPaint(operator, paintOf("grey", n));
      case "rg": case "RG": return this.setPaint(operator, paintOf("RGB", n));
      case "k": case "K": return this.setPaint(operator, paintOf("CMYK", n));
      case "cs": case "CS": return this.setPaint(operator, paintOf(this.space(args[0])));
      case "sc": case "scn": return this.setPaint(operator, paintOf(state.fill.space, n));
      case "SC": case "SCN": return this.setPaint(operator, paintOf(state.stroke.space, n));
      case "BT": return this.startLine(IDENTITY);
      case "Tm": return this.startLine(n);
      case "TD": state.TL = -n[1]; return this.newLine(n[0], n[1]);
      case "T*": return this.newLine(0, -state.TL);
      case "Tf": state.face = typefaceOf(this.resource("Font", args[0])); state.Tf = n[1]; return;
      case "Tc": case "Tw": case "Tz": case "TL": case "Ts": case "Tr": state[operator] = n[0]; return;
      case '"': [state.Tw, state.Tc] = n; return this.obey("'", args.slice(2));
      case "'": this.newLine(0, -state.TL); return this.show(args);
      case "sh": return this.add(state.clip, paintOf(spaceOf(entry(this.resource("Shading", args[0]), "ColorSpace"))), {});
      case "ID": return this.inlineImage(args);
      case "Do": return this.place(this.resource("XObject", args[0]));
    }
  }

  private resource(kind: string, name: Operand): PDFObject | undefined {
    return entry(this.resources, kind, String(name));
  }

  private space(name: Operand): ColourSpace {
    return spaceNamed(String(name)) ?? spaceOf(this.resource("ColorSpace", name));
  }

  private setPaint(operator: string, paint: Paint): void {
    this.state[operator === operator.toLowerCase() ? "fill" : "stroke"] = paint;
  }

  private setState(settings: PDFObject | undefined): void {
    const { state } = this;
    const [mask, blend, cap] = [entry(settings, "SMask"), entry(settings, "BM"), numberOf(entry(settings, "LC"))];
    state.fillAlpha = numberOf(entry(settings, "ca")) ?? state.fillAlpha;
    state.strokeAlpha = numberOf(entry(settings, "CA")) ?? state.strokeAlpha;
    state.lineWidth = numberOf(entry(settings, "LW")) ?? state.lineWidth;
    if (cap !== undefined) state.butt = cap === 0;
    if (mask) state.masked = pdfNameOf(mask) !== "None";
    if (blend) state.blended = pdfNameOf(blend) !== "Normal" && pdfNameOf(blend) !== "Compatible";
  }

  private isTransparent(alpha = this.state.fillAlpha): boolean {
    return alpha < 1 || this.state.masked || this.state.blended || this.state.veiled;
  }

  private add(drawn: Bounds, paint: Paint, more: Partial<Impression>): void {
    const bounds = overlap(drawn, this.state.clip);
    if (!isEmpty(bounds)) this.impressions.push({ bounds, paint, transparent: this.isTransparent(), ...more });
  }

  private paintPath(filled: boolean, stroked: boolean): void {
    const { state, path } = this;
    if (filled) this.add(path.bounds(), state.fill, { filled, line: stroked ? Infinity : path.thinness(state.clip) });
    if (stroked) {
      const line = state.lineWidth * leastScale(state.matrix);
      this.add(path.bounds(line / 2, state.butt), state.stroke, {
        line,
        transparent: this.isTransparent(state.strokeAlpha),
      });
    }
    if (this.clipping) state.clip = overlap(state.clip, path.bounds());
    this.clipping = false;
    path.clear();
  }

  private startLine(baseline: Matrix): void {
    this.endLetters();
    this.baseline = baseline;
    this.lineStart = this.pen = 0;
  }

  private newLine(x: number, y: number): void {
    const next = this.lineStart + x;
    if (y === 0 && Math.abs(next - this.pen) < this.state.Tf) this.lineStart = this.pen = next;
    else this.startLine(compose([1, 0, 0, 1, next, y], this.baseline));
  }

  private show(parts: readonly Operand[]): void {
    const { face, Tf: size, Tc, Tw, Tz, Ts } = this.state;
    const stretch = Tz / 100;
    const letters = (this.letters ??= { ink: nothing(), missing: false });
    for (const part of parts) {
      if (typeof part === "number") this.pen -= (part / 1000) * size * stretch;
      if (typeof part !== "object") continue;
      for (let at = 0; at < part.length; at += face.wide ? 2 : 1) {
        const code = face.wide ? part[at] * 256 + part[at + 1] : part[at];
        const { advance, ink } = face.glyph(code);
        if (!isEmpty(ink)) {
          include(letters.ink, this.pen + ink.left * size * stretch, Ts + ink.bottom * size);
          include(letters.ink, this.pen + ink.right * size * stretch, Ts + ink.top * size);
        }
        letters.missing ||= face.wide && code === 0;
        this.pen += (advance * size + Tc + (code === 32 && !face.wide ? Tw : 0)) * stretch;
      }
    }
  }

  private endLetters(): void {
    const { letters } = this;
    const { face, Tf, Tr, matrix, fill, stroke } = this.state;
    this.letters = undefined;
    if (!letters || isEmpty(letters.ink) || INVISIBLE_TEXT.includes(Tr)) return;
    const m = compose(this.baseline, matrix);
    // The height at right angles to the baseline, so that a slant adds nothing.
    const size = Math.abs(Tf * (m[0] * m[3] - m[1] * m[2])) / (Math.hypot(m[0], m[1]) || 1);
    this.add(transformed(letters.ink, m), Tr % 4 === 1 ? stroke : fill, {
      type: { face, size, missing: letters.missing },
    });
  }

  private image(width: number, height: number, space: ColourSpace | undefined, masked: boolean): void {
    const { matrix, fill } = this.state;
    const dpi = INCH * Math.min(width / Math.hypot(matrix[0], matrix[1]), height / Math.hypot(matrix[2], matrix[3]));
    const transparent = masked || this.isTransparent();
    this.add(transformed(UNIT, matrix), space ? paintOf(space) : fill, { dpi, transparent });
  }

  private inlineImage(pairs: readonly Operand[]): void {
    const value = (...keys: Operand[]): Operand | undefined => pairs.find((_, at) => keys.includes(pairs[at - 1]));
    const space = value("CS", "ColorSpace");
    this.image(Number(value("W", "Width")), Number(value("H", "Height")), space ? this.space(space) : undefined, false);
  }

  private place(object: PDFObject | undefined): void {
    const { state } = this;
    if (pdfNameOf(entry(object, "Subtype")) === "Image") {
      const [width, height, space, mask] = ["Width", "Height", "ColorSpace", "SMask"].map((key) => entry(object, key));
      return this.image(numberOf(width) ?? 0, numberOf(height) ?? 0, space && spaceOf(space), mask !== undefined);
    }
    const matrix = compose(numbersOf(entry(object, "Matrix")) ?? IDENTITY, state.matrix);
    const box = boundsOf(entry(object, "BBox"));
    const clip = box ? overlap(state.clip, transformed(box, matrix)) : state.clip;
    const inner = { ...state, matrix, clip, veiled: this.isTransparent() };
    new Painter(this.impressions, entry(object, "Resources") ?? this.resources, inner, this.depth + 1).run(object);
  }
}

/** What a page paints, in order, measured from the corner of its media box. */
export function impressionsOf(page: PDFPage): Impression[] {
  const { x, y, width, height } = page.getMediaBox();
  const impressions: Impression[] = [];
  const state = { ...START, matrix: [1, 0, 0, 1, -x, -y], clip: { left: 0, bottom: 0, right: width, top: height } };
  new Painter(impressions, page.node.Resources(), state, 0).run(page.node.Contents());
  return impressions;
}
