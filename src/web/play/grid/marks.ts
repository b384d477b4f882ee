import { CULPRIT, categoryOf, itemAt, itemsOf, onAxis } from "../../../puzzle/model.ts";
import type { Answer, Item, Size } from "../../../puzzle/model.ts";
import type { Mark, View } from "../../../solve/deduce/step.ts";
import { inkOf, pairOf, spotAt, spotOfMark, type Sign, type Signs, type Spot } from "../marks.ts";

/** Where two items of different categories meet. Both views use the same cells. */
export const cellOf = (a: Item, b: Item): Spot => spotAt(Math.min(a, b), Math.max(a, b));

export const wrongMarks = (signs: Signs, answer: Answer): Mark[] =>
  inkOf(signs).filter(({ a, b, match }) => match !== (answer[a] === answer[b]));

/** A fill-in table has only the cells against the axis. */
export const isVisible = (cell: Spot, view: View): boolean => view === "grid" || onAxis(pairOf(cell)[0]);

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

const ticksOf = (signs: Signs): Spot[] => [...signs.keys()].filter((cell) => signs.get(cell) === "tick");

/** The cells that share a row or a column of their block with a tick. */
export function ruledOut(signs: Signs, { positions }: Size): Set<Spot> {
  const cells = new Set<Spot>();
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

/** What a view shows to be known, with the crosses that each tick stands for. */
export function knownMarks(signs: Signs, size: Size, view: View): Mark[] {
  const implied = [...ruledOut(signs, size)].map((cell): [Spot, Sign] => [cell, "cross"]);
  return inkOf(new Map([...signs, ...implied])).filter((mark) => isVisible(spotOfMark(mark), view));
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
