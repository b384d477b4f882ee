import { clearance, include, nothing, unite, type Bounds, type Matrix } from "./geometry.ts";

const CURVE_STEPS = 8;
/** A filled shape is a line from this long, and two nested shapes are a frame from this wide. Letters are smaller. */
const SHORTEST_LINE = 6;
const SMALLEST_FRAME = 14;
const BAR_POINTS = 5;

interface Piece extends Bounds {
  points: number;
}

/** The path under construction, kept only as the bounds of each of its pieces on the page. */
export class PaintedPath {
  private pieces: Piece[] = [];
  private x = 0;
  private y = 0;

  move(m: Matrix, x: number, y: number): void {
    this.pieces.push({ left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity, points: 0 });
    this.line(m, x, y);
  }

  line(m: Matrix, x: number, y: number): void {
    const piece = this.pieces[this.pieces.length - 1];
    if (!piece) return this.move(m, x, y);
    include(piece, m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]);
    piece.points++;
    this.x = x;
    this.y = y;
  }

  /** A curve's two handles and its end. With only four numbers, its first handle is its start. */
  curve(m: Matrix, numbers: readonly number[]): void {
    const { x, y } = this;
    const [x1, y1, x2, y2, x3, y3] = numbers.length === 4 ? [x, y, ...numbers] : numbers;
    for (let step = 1; step <= CURVE_STEPS; step++) {
      const t = step / CURVE_STEPS;
      const u = 1 - t;
      const [a, b, c, d] = [u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t];
      this.line(m, a * x + b * x1 + c * x2 + d * x3, a * y + b * y1 + c * y2 + d * y3);
    }
  }

  rectangle(m: Matrix, [x, y, width, height]: readonly number[]): void {
    this.move(m, x, y);
    this.line(m, x + width, y);
    this.line(m, x + width, y + height);
    this.line(m, x, y + height);
  }

  /** With a stroke that reaches this far to each side. A straight line with butt ends is no longer for it. */
  bounds(reach = 0, butt = false): Bounds {
    const all = nothing();
    for (const { left, bottom, right, top, points } of this.pieces) {
      if (points < 2) continue;
      const across = butt && points === 2 && top === bottom ? 0 : reach;
      const up = butt && points === 2 && left === right ? 0 : reach;
      unite(all, { left: left - across, bottom: bottom - up, right: right + across, top: top + up });
    }
    return all;
  }

  /** How thin it is when filled. Browsers draw borders and underlines as filled bars and frames. */
  thinness(clip: Bounds): number {
    // In an outline of several curved pieces, a narrow one is a picture's detail or a hole in it, as in a letter.
    if (this.pieces.length > 2 && this.pieces.some(({ points }) => points > BAR_POINTS)) return Infinity;
    let thinnest = Infinity;
    for (const piece of this.pieces) {
      const width = Math.min(piece.right, clip.right) - Math.max(piece.left, clip.left);
      const height = Math.min(piece.top, clip.top) - Math.max(piece.bottom, clip.bottom);
      const [short, long] = width < height ? [width, height] : [height, width];
      if (short > 0.001 && long >= SHORTEST_LINE && short < long / 3) thinnest = Math.min(thinnest, short);
    }
    if (this.pieces.length !== 2) return thinnest;
    const [inner, outer] = [...this.pieces].sort((a, b) => a.right - a.left - (b.right - b.left));
    const gap = clearance(inner, outer);
    return gap > 0.001 && inner.right - inner.left >= SMALLEST_FRAME ? Math.min(thinnest, gap) : thinnest;
  }

  clear(): void {
    this.pieces = [];
  }
}
