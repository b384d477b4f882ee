// Puts furniture where it belongs, and keeps every area fit to walk through and to write its name in.
import { below, pick, shuffled, type Random } from "../../base/random.ts";
import { CELL_SPAN, cellAt, columnOf, rowOf, type Cell } from "../../puzzle/plan/model.ts";
import { FOR_ONE } from "../../words/plan/furniture.ts";
import type { SettingThing } from "../../words/plan/setting.ts";
import { SHARES, type Supply } from "./palette.ts";

export interface Piece {
  readonly thing: SettingThing;
  readonly cells: readonly Cell[];
}

type Footprint = readonly [height: number, width: number];

/** What a step north, east, south or west adds to a cell. A step off the floor finds no area. */
const MOVES = [-cellAt(1, 0), 1, cellAt(1, 0), -1];

interface Room {
  readonly area: number;
  /** In a random order. */
  readonly cells: readonly Cell[];
  readonly supplies: readonly Supply[];
  readonly pieces: Piece[];
  /** How many cells side by side are kept for its name, and whether a doorway may be one of them. */
  readonly name: { length: number; inDoorway: boolean };
  /** The side of a desk that its chair is on, so that a class all faces one way. */
  readonly seatWay: number;
  /** The cells that are covered by things to stand on, and by things that block. */
  readonly covered: [stoodOn: number, blocked: number];
}

function footprintsOf({ cells }: SettingThing, area: number, spare: number, random: Random): Footprint[] {
  const eitherWay = (height: number, width: number): Footprint[] =>
    shuffled<Footprint>(random, [
      [height, width],
      [width, height],
    ]);
  if (cells === "one" || (cells === "either" && (spare < 2 || random() < 0.45))) return [[1, 1]];
  if (cells === "either") return [...eitherWay(1, 2), [1, 1]];
  if (cells === "two") return eitherWay(1, 2);
  const large = area >= 24 && spare >= 6 && random() < 0.5 ? eitherWay(2, 3) : [];
  const middling: Footprint[] = area >= 12 && spare >= 4 ? [[2, 2], ...eitherWay(1, 3)] : [];
  return [...large, ...middling, ...eitherWay(1, 2)];
}

class Furnisher {
  readonly rooms: Room[];
  readonly #pieceAt = new Array<Piece | undefined>(CELL_SPAN).fill(undefined);
  readonly #blockedInRow: number[];
  readonly #blockedInColumn: number[];
  readonly #counts = new Map<SettingThing, number>();
  readonly #seated = new Set<Piece>();
  readonly #seen = new Uint8Array(CELL_SPAN);
  readonly #areaAt: Int8Array;
  readonly #side: number;
  readonly #doorways: ReadonlySet<Cell>;
  readonly #random: Random;

  constructor(site: Site, supplies: readonly Supply[][], random: Random) {
    [this.#areaAt, this.#side, this.#doorways, this.#random] = [site.areaAt, site.side, site.doorways, random];
    this.#blockedInRow = new Array<number>(site.side).fill(0);
    this.#blockedInColumn = [...this.#blockedInRow];
    this.rooms = site.cells.map((cells, area) => {
      const room: Room = {
        area,
        cells: shuffled(random, cells),
        supplies: supplies[area],
        pieces: [],
        name: { length: cells.length >= 12 ? 3 : 2, inDoorway: cells.length < 8 },
        seatWay: below(random, MOVES.length),
        covered: [0, 0],
      };
      if (!this.#hasRoomForName(room)) Object.assign(room.name, { length: 2, inDoorway: true });
      return room;
    });
  }

  /** Adds one, if there is a place for it. It covers more than `spare` cells only where it has no smaller form. */
  add(room: Room, thing: SettingThing, spare: number): boolean {
    const anchors = room.pieces.filter((piece) => thing.nextTo.includes(piece.thing.name));
    if (anchors.length > 0) return shuffled(this.#random, anchors).some((one) => this.#addBeside(room, thing, one));
    const footprints = footprintsOf(thing, room.cells.length, spare, this.#random);
    const start = below(this.#random, room.cells.length);
    for (const choosy of thing.stands === "corner" || thing.stands === "free" ? [true, false] : [true])
      for (const footprint of footprints)
        for (let i = 0; i < room.cells.length; i++) {
          const cells = this.#freeCells(room, thing, room.cells[(start + i) % room.cells.length], footprint);
          if (cells && this.#suits(thing, cells, choosy) && this.#put(room, { thing, cells })) return this.#seat(room);
        }
    return false;
  }

  /** Adds whatever the room and the floor have fewest of. */
  addAny(room: Room, blocks: boolean, spare: number): boolean {
    const choices = room.supplies
      .filter(({ thing, most }) => thing.blocks === blocks && countIn(room, thing) < most)
      .map(({ thing, most }) => {
        const isRare = (this.#counts.get(thing) ?? 0) < 2;
        return { thing, cost: countIn(room, thing) / most - (isRare ? 0.6 : 0) + this.#random() * 0.5 };
      });
    return choices.sort((a, b) => a.cost - b.cost).some(({ thing }) => this.add(room, thing, spare));
  }

  /** Gives the newest piece one of whatever goes with it, as a table gets a chair. */
  #seat(room: Room): true {
    const anchor = room.pieces[room.pieces.length - 1];
    const seats = room.supplies.filter(
      ({ thing, most }) => !thing.blocks && thing.nextTo.includes(anchor.thing.name) && countIn(room, thing) < most,
    );
    if (seats.length > 0) this.#addBeside(room, pick(this.#random, seats).thing, anchor);
    return true;
  }

  #addBeside(room: Room, thing: SettingThing, anchor: Piece): boolean {
    if (this.#seated.has(anchor) && FOR_ONE.includes(anchor.thing.picture)) return false;
    // After the usual side comes the opposite one, so that chairs face each other.
    for (const turn of [0, 2, 1, 3]) {
      const way = (room.seatWay + turn) % MOVES.length;
      const isLong = thing.cells === "two" || thing.cells === "patch";
      const footprint: Footprint = !isLong ? [1, 1] : way % 2 ? [2, 1] : [1, 2];
      for (const cell of anchor.cells) {
        const cells = this.#freeCells(room, thing, cell + MOVES[way], footprint);
        if (!cells || (thing.blocks && !this.#suits(thing, cells, false)) || !this.#put(room, { thing, cells }))
          continue;
        this.#seated.add(anchor);
        return true;
      }
    }
    return false;
  }

  /** The cells of a footprint with its north-west corner here, if they are all free. Two alike never touch but seats. */
  #freeCells({ area }: Room, thing: SettingThing, corner: Cell, [height, width]: Footprint): Cell[] | undefined {
    const mayTouch = !thing.blocks && thing.cells === "one" && thing.nextTo.length > 0;
    const cells: Cell[] = [];
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++) {
        const cell = corner + cellAt(row, column);
        if (this.#areaAt[cell] !== area || this.#pieceAt[cell] || this.#doorways.has(cell)) return undefined;
        for (const move of mayTouch ? [] : MOVES)
          if (this.#areaAt[cell + move] === area && this.#pieceAt[cell + move]?.thing === thing) return undefined;
        cells.push(cell);
      }
    return cells;
  }

  /** Whether it stands as it should. Unless `choosy`, a corner may be any wall, and the open floor may be anywhere. */
  #suits({ stands }: SettingThing, cells: readonly Cell[], choosy: boolean): boolean {
    let [all, some] = [0b1111, 0];
    for (const cell of cells) {
      let walls = 0;
      for (let way = 0; way < MOVES.length; way++)
        if (this.#areaAt[cell + MOVES[way]] !== this.#areaAt[cell]) walls |= 1 << way;
      [all, some] = [all & walls, some | walls];
    }
    const [northOrSouth, eastOrWest] = [0b0101, 0b1010];
    switch (stands) {
      case "wall":
        return all !== 0;
      case "end":
        return (some & (cells[1] === cells[0] + 1 ? eastOrWest : northOrSouth)) !== 0;
      case "corner":
        return choosy ? (some & northOrSouth) !== 0 && (some & eastOrWest) !== 0 : all !== 0;
      case "free":
        return !choosy || all === 0;
      case "anywhere":
        return true;
    }
  }

  #put(room: Room, piece: Piece): boolean {
    const { thing, cells } = piece;
    const mark = (step: 1 | -1): void => {
      for (const cell of cells) {
        this.#pieceAt[cell] = step > 0 ? piece : undefined;
        if (thing.blocks) this.#blockedInRow[rowOf(cell)] += step;
        if (thing.blocks) this.#blockedInColumn[columnOf(cell)] += step;
      }
      room.covered[Number(thing.blocks)] += step * cells.length;
    };
    // While half of every line is open, there is always a way to place the people.
    const crowdsLine = (cell: Cell): boolean =>
      2 * Math.max(this.#blockedInRow[rowOf(cell)], this.#blockedInColumn[columnOf(cell)]) > this.#side;
    mark(1);
    if (!this.#hasRoomForName(room) || (thing.blocks && (cells.some(crowdsLine) || !this.#isWalkable(room, piece)))) {
      mark(-1);
      return false;
    }
    room.pieces.push(piece);
    this.#counts.set(thing, (this.#counts.get(thing) ?? 0) + 1);
    return true;
  }

  #hasRoomForName({ area, cells, name }: Room): boolean {
    const isBare = (cell: Cell): boolean =>
      this.#areaAt[cell] === area && !this.#pieceAt[cell] && (name.inDoorway || !this.#doorways.has(cell));
    return cells.some((cell) => isBare(cell) && isBare(cell + 1) && (name.length < 3 || isBare(cell + 2)));
  }

  /** Whether one can still walk to every open cell, and up to every thing. */
  #isWalkable({ area, cells, pieces, covered }: Room, added: Piece): boolean {
    const isOpen = (cell: Cell): boolean => this.#areaAt[cell] === area && !this.#pieceAt[cell]?.thing.blocks;
    const reached = [cells.find(isOpen)!];
    const seen = this.#seen.fill(0);
    seen[reached[0]] = 1;
    for (const cell of reached)
      for (const move of MOVES) if (isOpen(cell + move) && seen[cell + move]++ === 0) reached.push(cell + move);
    const isInReach = (piece: Piece): boolean =>
      !piece.thing.blocks || piece.cells.some((cell) => MOVES.some((move) => isOpen(cell + move)));
    return reached.length === cells.length - covered[1] && isInReach(added) && pieces.every(isInReach);
  }
}

const countIn = ({ pieces }: Room, thing: SettingThing): number =>
  pieces.reduce((count, piece) => count + Number(piece.thing === thing), 0);

/** A floor with its walls and doors. */
export interface Site {
  readonly side: number;
  readonly areaAt: Int8Array;
  /** Each area's cells. */
  readonly cells: readonly (readonly Cell[])[];
  readonly doorways: ReadonlySet<Cell>;
}

/** The furniture, and how many things that an area must have found no place. */
export function furnish(
  site: Site,
  supplies: readonly Supply[][],
  random: Random,
): { pieces: Piece[]; lacking: number } {
  const furnisher = new Furnisher(site, supplies, random);
  const { rooms } = furnisher;
  let lacking = 0;
  for (const room of rooms)
    for (const { thing, least } of room.supplies)
      for (let count = countIn(room, thing); count < least; count++)
        lacking += Number(!furnisher.add(room, thing, room.cells.length / 3));

  for (const blocks of [true, false]) {
    const coveredIn = (room: Room): number => room.covered[Number(blocks)];
    const wanted = Math.round(site.side * site.side * (blocks ? SHARES.blocked : SHARES.stoodOn));
    const open = [...rooms];
    while (open.length > 0) {
      const spare = rooms.reduce((left, room) => left - coveredIn(room), wanted);
      if (spare <= 0) break;
      const shareOf = (room: Room): number => (coveredIn(room) + 0.5) / room.cells.length;
      const barest = open.reduce((best, room) => (shareOf(room) < shareOf(best) ? room : best));
      if (!furnisher.addAny(barest, blocks, spare)) open.splice(open.indexOf(barest), 1);
    }
  }
  return { pieces: rooms.flatMap((room) => room.pieces), lacking };
}
