// Divides a square among areas, as rectangles and L-shapes.
import { below, pick, shuffled, type Random } from "../../base/random.ts";
import { CELL_SPAN, OUTSIDE, cellAt } from "../../puzzle/plan/model.ts";
import type { SettingArea } from "../../words/plan/setting.ts";
import { isRoom } from "./areas.ts";

/** An area's cells: for each row of the floor, a bit for each column. */
type Outline = number[];

/** A place and a length, first down the rows and then across the columns. */
type Box = readonly [down: Span, across: Span];
type Span = readonly [start: number, length: number];

export interface Layout {
  readonly areaAt: Int8Array;
  /** How far it is from a believable one. Nothing is wrong at 0. */
  readonly flaws: number;
}

const WEIGHTS = { small: 1, corridor: 1, medium: 1.8, large: 2.9 } as const;
/** No area but a corridor is narrower. */
const NARROWEST = 2;
const WRAP_CHANCE = 0.6;
/** Up to this side, straight walls allow so few layouts that a book would repeat them. So walls may have a step. */
const SMALL_SIDE = 6;

const bitsOf = ([start, length]: Span): number => ((1 << length) - 1) << start;
const widthOf = (bits: number): number => Math.clz32(bits & -bits) - Math.clz32(bits) + 1;
const isUnbroken = (bits: number): boolean => ((bits + (bits & -bits)) & bits) === 0;
const withSpan = (box: Box, axis: number, span: Span): Box => (axis === 0 ? [span, box[1]] : [box[0], span]);
const holdsAtMost = ([[, height], [, width]]: Box): number =>
  Math.floor(height / NARROWEST) * Math.floor(width / NARROWEST);

/** The runs of like rows in an outline, from north to south. Empty rows at either end are left out. */
function bandsOf(outline: Outline): { bits: number; height: number }[] {
  const bands: { bits: number; height: number }[] = [];
  for (const bits of outline)
    if (bands.length > 0 && bands[bands.length - 1].bits === bits) bands[bands.length - 1].height++;
    else if (bits || bands.length > 0) bands.push({ bits, height: 1 });
  if (bands.at(-1)?.bits === 0) bands.pop();
  return bands;
}

/** A rectangle or an L, with no part narrower than two cells, unless that is a `nook` of one cell. */
function isShapely(outline: Outline, nook: boolean): boolean {
  const bands = bandsOf(outline);
  if (bands.length === 0 || bands.length > 2 || !bands.every(({ bits }) => isUnbroken(bits))) return false;
  const [wide, narrow = wide] = bands.sort((a, b) => widthOf(b.bits) - widthOf(a.bits));
  const isFlush = (narrow.bits & ~wide.bits) === 0 && isUnbroken(wide.bits ^ narrow.bits);
  const [isFlat, isThin] = [wide.height < NARROWEST, widthOf(narrow.bits) < NARROWEST];
  if (!isFlush || !(isFlat || isThin)) return isFlush;
  const arm = isFlat ? widthOf(wide.bits) - widthOf(narrow.bits) : narrow.height;
  return nook && isFlat !== isThin && wide !== narrow && arm === 1;
}

class Divider {
  readonly outlines: Outline[];
  readonly corridors = new Set<number>();
  readonly #areas: readonly SettingArea[];
  readonly #side: number;
  readonly #random: Random;

  constructor(areas: readonly SettingArea[], side: number, random: Random) {
    [this.#areas, this.#side, this.#random] = [areas, side, random];
    this.outlines = areas.map(() => new Array<number>(side).fill(0));
  }

  weightOf(group: readonly number[]): number {
    return group.reduce((sum, area) => sum + WEIGHTS[this.#areas[area].size], 0);
  }

  /** Shares a box among a group of areas. It is false where they do not fit. */
  divide(box: Box, group: readonly number[]): boolean {
    if (group.length > holdsAtMost(box)) return false;
    if (group.length === 1) return this.#give(box, group[0]);
    const corridor = group.find((area) => this.#areas[area].size === "corridor");
    const isHouse = !this.#hasGrounds(group);
    if (corridor !== undefined && isHouse && group.length > 2 && (group.length < 5 || this.#random() < 0.6))
      return this.#alongCorridor(box, corridor, group);
    const [some, others] = this.#parted(group, isHouse ? corridor : undefined);
    const canWrap = some.length === 1 && this.#areas[some[0]].size !== "small";
    if (canWrap && this.#random() < WRAP_CHANCE) {
      const corner = this.#cornerFor(box, others, this.weightOf(others) / this.weightOf(group));
      if (corner) return this.#give(box, some[0]) && this.divide(corner, others);
    }
    const axis = box[0][1] + this.#random() * 3 - 1.5 > box[1][1] ? 0 : 1;
    return this.#random() < 0.5 ? this.#cut(box, axis, some, others) : this.#cut(box, axis, others, some);
  }

  /** Moves part of a wall by one cell, if that leaves both its areas in shape. */
  nudge(): void {
    const [taker, way] = [below(this.#random, this.#areas.length), below(this.#random, 4)];
    const own = this.outlines[taker];
    const reach = own.map((bits, row) => (way < 2 ? (own[row + 2 * way - 1] ?? 0) : way === 2 ? bits << 1 : bits >> 1));
    const giver = this.outlines.findIndex((one, area) => area !== taker && one.some((bits, row) => bits & reach[row]));
    if (giver < 0 || this.corridors.has(taker) || this.corridors.has(giver)) return;
    const other = this.outlines[giver];
    const isSmall = this.#side <= SMALL_SIDE;
    const whole = other.map((bits, row) => bits & reach[row]);
    const strip = isSmall ? this.#partOf(whole, way < 2) : whole;
    const [grown, shrunk] = [own.map((bits, row) => bits | strip[row]), other.map((bits, row) => bits ^ strip[row])];
    if (isShapely(grown, isSmall) && isShapely(shrunk, isSmall))
      [this.outlines[taker], this.outlines[giver]] = [grown, shrunk];
  }

  /** What lies to one side of a line across a strip. */
  #partOf(strip: Outline, runsEast: boolean): Outline {
    const before = (1 << below(this.#random, this.#side)) - 1;
    const kept = this.#random() < 0.5 ? before : ~before;
    return strip.map((bits, row) => (runsEast ? bits & kept : kept & (1 << row) ? bits : 0));
  }

  #give([[top, height], across]: Box, area: number): true {
    const bits = bitsOf(across);
    for (let row = top; row < top + height; row++) {
      for (const outline of this.outlines) outline[row] &= ~bits;
      this.outlines[area][row] |= bits;
    }
    return true;
  }

  /** Grounds that are too small to run along a whole side do not count. They are set into the house, as a porch is. */
  #hasGrounds(group: readonly number[]): boolean {
    const grounds = group.filter((area) => !isRoom(this.#areas[area]));
    return this.weightOf(grounds) * this.#side >= 0.8 * NARROWEST * this.weightOf(group);
  }

  /** Two groups. The grounds are parted from the house first, so that the house is in one piece. */
  #parted(group: readonly number[], corridor?: number): [number[], number[]] {
    const mixed = shuffled(this.#random, group);
    const grounds = mixed.filter((area) => !isRoom(this.#areas[area]));
    const outdoors = grounds.filter((area) => this.#areas[area].outdoors);
    let some = mixed.slice(0, 1 + below(this.#random, mixed.length >> 1));
    if (corridor !== undefined) some = mixed.filter((area) => area !== corridor).slice(0, 1);
    else if (this.#hasGrounds(group) && grounds.length < mixed.length)
      some = outdoors.length > 1 && this.#random() < 0.5 ? outdoors.slice(0, 1) : grounds;
    return [some, mixed.filter((area) => !some.includes(area))];
  }

  /** A box of about that share, in a corner, which leaves an L round it. */
  #cornerFor(box: Box, group: readonly number[], share: number): Box | undefined {
    const [[, height], [, width]] = box;
    if (Math.min(height, width) < 2 * NARROWEST) return undefined;
    const down = NARROWEST + below(this.#random, height - 2 * NARROWEST + 1);
    const across = Math.max(NARROWEST, Math.round((share * height * width) / down));
    const atAnEnd = ([start, whole]: Span, length: number): Span => [
      pick(this.#random, [start, start + whole - length]),
      length,
    ];
    const corner: Box = [atAnEnd(box[0], down), atAnEnd(box[1], across)];
    return across <= width - NARROWEST && holdsAtMost(corner) >= group.length ? corner : undefined;
  }

  /** Cuts a box in two along an axis. A `gap` between the two parts is left as it is. */
  #cut(box: Box, axis: number, first: readonly number[], second: readonly number[], gap = 0): boolean {
    const [start, length] = [box[axis][0], box[axis][1] - gap];
    if (length < 2 * NARROWEST) return false;
    const fair = (length * this.weightOf(first)) / (this.weightOf(first) + this.weightOf(second));
    const at = Math.min(length - NARROWEST, Math.max(NARROWEST, Math.floor(fair + this.#random())));
    return (
      this.divide(withSpan(box, axis, [start, at]), first) &&
      this.divide(withSpan(box, axis, [start + at + gap, length - at]), second)
    );
  }

  /** Rooms on both sides of a corridor. One that runs north is two cells wide, so that its name fits across it. */
  #alongCorridor(box: Box, corridor: number, group: readonly number[]): boolean {
    const rooms = shuffled(
      this.#random,
      group.filter((area) => area !== corridor),
    );
    const axis = this.#side >= 9 && box[1][1] >= 8 && this.#random() < 0.4 ? 1 : 0;
    const half = (rooms.length + below(this.#random, 2)) >> 1;
    this.corridors.add(corridor);
    return this.#give(box, corridor) && this.#cut(box, axis, rooms.slice(0, half), rooms.slice(half), axis + 1);
  }
}

/** Counts areas that are too long for their width, too large or small for their names, or outdoors but shut in. */
function flawsOf(divider: Divider, areas: readonly SettingArea[], side: number): number {
  const shapes = divider.outlines.map(bandsOf);
  const sizes = shapes.map((bands) => bands.reduce((sum, { bits, height }) => sum + widthOf(bits) * height, 0));
  const cellsForWeight = (side * side) / divider.weightOf(areas.map((_, area) => area));
  let flaws = 0;
  areas.forEach(({ size, outdoors }, area) => {
    const [outline, bands] = [divider.outlines[area], shapes[area]];
    const columns = outline[0] || outline[side - 1] ? -1 : outline.reduce((all, bits) => all | bits);
    if (outdoors && (columns & (1 | (1 << (side - 1)))) === 0) flaws += 10;
    if (divider.corridors.has(area)) return;
    const height = bands.reduce((sum, band) => sum + band.height, 0);
    const width = Math.max(...bands.map(({ bits }) => widthOf(bits)));
    const ratio = sizes[area] / (WEIGHTS[size] * cellsForWeight);
    if (Math.max(height / width, width / height) > (outdoors ? 3.5 : 2.5)) flaws++;
    if (ratio < 0.6 || ratio > 1.6) flaws++;
    if (size === "corridor") flaws += 2;
    if (size === "medium" && areas.some((other, i) => other.size === "large" && sizes[i] < sizes[area])) flaws++;
    if (size === "small" && areas.some((other, i) => other.size === "large" && sizes[i] <= sizes[area])) flaws += 3;
  });
  return flaws;
}

/** One try at a layout. It gives none where its cuts left an area too little room. */
export function layOut(areas: readonly SettingArea[], side: number, random: Random): Layout | undefined {
  const divider = new Divider(areas, side, random);
  const whole: Span = [0, side];
  if (!divider.divide([whole, whole], [...areas.keys()])) return undefined;
  for (let turn = 0; turn < areas.length * (side <= SMALL_SIDE ? 3 : 1); turn++) divider.nudge();
  const areaAt = new Int8Array(CELL_SPAN).fill(OUTSIDE);
  divider.outlines.forEach((outline, area) =>
    outline.forEach((bits, row) => {
      for (let left = bits; left; left &= left - 1) areaAt[cellAt(row, 31 - Math.clz32(left & -left))] = area;
    }),
  );
  return { areaAt, flaws: flawsOf(divider, areas, side) };
}
