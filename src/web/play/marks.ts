import { markOf, type Mark, type View } from "../../solve/deduce/step.ts";
import {
  CULPRIT,
  ITEM_SPAN,
  categoryOf,
  itemAt,
  itemsOf,
  onAxis,
  type Answer,
  type Item,
  type Size,
} from "../../puzzle/model.ts";

/** Where two items of different categories meet. Both views use the same cells. */
export type Cell = number;

export const cellOf = (a: Item, b: Item): Cell => Math.min(a, b) * ITEM_SPAN + Math.max(a, b);
export const pairOf = (cell: Cell): [Item, Item] => [Math.floor(cell / ITEM_SPAN), cell % ITEM_SPAN];
export const cellOfMark = ({ a, b }: Mark): Cell => cellOf(a, b);

/** A fill-in table has only the cells against the axis. */
export const isVisible = (cell: Cell, view: View): boolean => view === "grid" || onAxis(pairOf(cell)[0]);

export const SIGNS = ["cross", "tick", "pencil-cross", "pencil-tick"] as const;
export type Sign = (typeof SIGNS)[number];

/** What the player has written, oldest first. Automatic crosses are not among them, so they go with their tick. */
export type Signs = ReadonlyMap<Cell, Sign>;

export const signOf = ({ match }: Mark): Sign => (match ? "tick" : "cross");

export const PENS = ["cycle", "cross", "tick", "pencil"] as const;
export type Pen = (typeof PENS)[number];

const ROUNDS: Record<Pen, readonly Sign[]> = {
  cycle: ["cross", "tick"],
  cross: ["cross"],
  tick: ["tick"],
  pencil: ["pencil-cross", "pencil-tick"],
};

/** What a pen turns a sign into. After the last of its round, the cell is blank. */
export const nextSign = (pen: Pen, sign: Sign | undefined): Sign | undefined =>
  ROUNDS[pen][sign ? ROUNDS[pen].indexOf(sign) + 1 : 0];

const ticksOf = (signs: Signs): Cell[] => [...signs.keys()].filter((cell) => signs.get(cell) === "tick");

/** The cells that share a row or a column of their block with a tick. */
export function ruledOut(signs: Signs, { positions }: Size): Set<Cell> {
  const cells = new Set<Cell>();
  for (const tick of ticksOf(signs)) {
    const [a, b] = pairOf(tick);
    for (let index = 0; index < positions; index++)
      for (const cell of [
        b === CULPRIT ? tick : cellOf(a, itemAt(categoryOf(b), index)),
        cellOf(itemAt(categoryOf(a), index), b),
      ])
        if (cell !== tick) cells.add(cell);
  }
  return cells;
}

/** The player's ticks and crosses. Pencil marks claim nothing. */
export function inkOf(signs: Signs): Mark[] {
  return [...signs]
    .filter(([, sign]) => sign === "tick" || sign === "cross")
    .map(([cell, sign]) => markOf(...pairOf(cell), sign === "tick"));
}

export const wrongMarks = (signs: Signs, answer: Answer): Mark[] =>
  inkOf(signs).filter(({ a, b, match }) => match !== (answer[a] === answer[b]));

/** What a view shows to be known, with the crosses that each tick stands for. */
export function knownMarks(signs: Signs, size: Size, view: View): Mark[] {
  const implied = [...ruledOut(signs, size)].map((cell): [Cell, Sign] => [cell, "cross"]);
  return inkOf(new Map([...signs, ...implied])).filter((mark) => isVisible(cellOfMark(mark), view));
}

/** For each position and category, the items that a chain of ticks puts there. Two in one place is a clash. */
export function placedItems(signs: Signs, size: Size): Item[][][] {
  const ticks = ticksOf(signs)
    .map(pairOf)
    .filter(([, b]) => b !== CULPRIT);
  return Array.from({ length: size.positions }, (_, position) => {
    const group = new Set([itemAt(0, position)]);
    for (const item of group)
      for (const [a, b] of ticks) if ((a === item || b === item) && (!onAxis(a) || a === item)) group.add(a).add(b);
    return Array.from({ length: size.categories + 1 }, (_, category) =>
      [...group].filter((item) => categoryOf(item) === category),
    );
  });
}

/** The items that no chain of ticks joins to a position. */
export function unplacedItems(signs: Signs, size: Size): Item[] {
  const placed = new Set(placedItems(signs, size).flat(2));
  return itemsOf(size).filter((item) => !placed.has(item));
}

/** Ticks that place every item are a finish, however many blocks are left blank. A suspicion is no part of it. */
export const isSolved = (signs: Signs, size: Size, answer: Answer): boolean =>
  !wrongMarks(signs, answer).some(({ b, match }) => match && b !== CULPRIT) && unplacedItems(signs, size).length === 0;

/** A tick in every cell that the answer has. */
export function answerSigns(size: Size, answer: Answer): Signs {
  const items = itemsOf(size);
  const others = size.suspects === undefined ? items : [...items, CULPRIT];
  return new Map(
    items.flatMap((a) => others.filter((b) => a < b && answer[a] === answer[b]).map((b) => [cellOf(a, b), "tick"])),
  );
}
