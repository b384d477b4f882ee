import { itemsOf, type Item, type Puzzle } from "../../puzzle/model.ts";
import { SolverBoard } from "./board.ts";
import { WHAT_IF, climb } from "./ladder.ts";
import { BIT_COUNT, lowest } from "./bits.ts";
import { itemsInMask, type Marks } from "./marks.ts";
import { Readings, type Reach } from "./readings.ts";
import { markOf, type Mark } from "./step.ts";

/** Items that exact offsets and matches tie together, so that they move as one. An item that nothing ties is its own. */
export interface Block {
  /** One item for each set of matched ones. */
  readonly members: Item[];
  /** How far each member stands after the first, which is negative for one before it. */
  readonly offsets: number[];
  readonly ties: Reach[];
}

/** Marks in an item's row that follow from one block's shape, or from how two fit with the order clues between them. */
export interface BlockFinding {
  readonly item: Item;
  readonly marks: readonly Mark[];
  readonly blocks: readonly Block[];
  readonly links: readonly Reach[];
}

/** How far `to` stands after `from`, if the clue says exactly. */
export function gapOf({ table, on, sum }: Reach): number | undefined {
  if (on !== 0 || sum) return undefined;
  const [first, last] = [table[1], table[0x80]];
  if (BIT_COUNT[first] + BIT_COUNT[last] !== 1) return undefined;
  return first ? lowest(first) : lowest(last) - 7;
}

export const placeIn = ({ members }: Block, item: Item, marks: Marks): number =>
  members.findIndex((member) => marks.ticked(member, item));

function blocksOn({ marks, readings, size }: SolverBoard): Block[] {
  const ties = readings.reaches.filter((reach) => gapOf(reach) !== undefined && readings.inForce[reach.clue]);
  const blocks: Block[] = [];
  for (const item of [...readings.reaches.map(({ from }) => from), ...itemsOf(size)]) {
    if (marks.ticks[item] & 1 || blocks.some((block) => placeIn(block, item, marks) >= 0)) continue;
    const block: Block = { members: [item], offsets: [0], ties: [] };
    for (let i = 0; i < block.members.length; i++)
      for (const tie of ties) {
        if (!marks.ticked(tie.from, block.members[i]) || placeIn(block, tie.to, marks) >= 0) continue;
        block.members.push(tie.to);
        block.offsets.push(block.offsets[i] + (gapOf(tie) ?? 0));
        block.ties.push(tie);
      }
    blocks.push(block);
  }
  return blocks;
}

const open = (marks: Marks, a: Item, b: Item): boolean => !marks.crossed(a, b) && !marks.ticked(a, b);

function fitsWithin(block: Block, marks: Marks): BlockFinding[] {
  const { members, offsets } = block;
  return members.flatMap((a, i) =>
    members.flatMap((b, j) =>
      j < i && open(marks, a, b)
        ? { item: a, marks: [markOf(a, b, offsets[i] === offsets[j])], blocks: [block], links: [] }
        : [],
    ),
  );
}

/** Where two blocks' first members can stand together, given the crosses and the order clues between the blocks. */
function waysOf(one: Block, other: Block, links: readonly Reach[], marks: Marks): number[][] {
  const collisions: number[] = [];
  for (let i = 0; i < one.members.length; i++)
    for (let j = 0; j < other.members.length; j++)
      if (marks.crossed(one.members[i], other.members[j])) collisions.push(one.offsets[i] - other.offsets[j]);
  const ways: number[][] = [];
  for (let heres = marks.options(one.members[0], 0); heres; heres &= heres - 1) {
    const here = lowest(heres);
    let theres = marks.options(other.members[0], 0);
    for (const { from, to, table } of links) {
      const reached = table[1 << (here + one.offsets[placeIn(one, from, marks)])];
      theres &= (reached << 8) >> (8 + other.offsets[placeIn(other, to, marks)]);
    }
    for (; theres; theres &= theres - 1)
      if (!collisions.includes(lowest(theres) - here)) ways.push([here, lowest(theres)]);
  }
  return ways;
}

function fitsBetween(one: Block, other: Block, { marks, readings }: SolverBoard): BlockFinding[] {
  const links = readings.reaches.filter(
    ({ from, to, clue, on, sum }) =>
      on === 0 && !sum && placeIn(one, from, marks) >= 0 && placeIn(other, to, marks) >= 0 && readings.inForce[clue],
  );
  const ways = waysOf(one, other, links, marks);
  const found = [one, other].map(({ members: [item] }, side) => {
    const unfit = itemsInMask(0, marks.options(item, 0)).filter((at) => ways.every((way) => way[side] !== at));
    return { item, marks: unfit.map((at) => markOf(item, at, false)) };
  });
  one.members.forEach((a, i) =>
    other.members.forEach((b, j) => {
      if (!open(marks, a, b)) return;
      const meetings = ways.filter((way) => way[0] + one.offsets[i] === way[1] + other.offsets[j]).length;
      if (meetings === 0 || meetings === ways.length) found.push({ item: a, marks: [markOf(a, b, meetings > 0)] });
    }),
  );
  return found.filter(({ marks }) => marks.length > 0).map((finding) => ({ ...finding, blocks: [one, other], links }));
}

/** What the blocks show, alone or else in pairs too, on a board where rungs 1 to 3 have nothing more to mark. */
export function fitBlocks(board: SolverBoard, inPairs: boolean): BlockFinding[] {
  const blocks = blocksOn(board);
  const tied = blocks.filter(({ ties }) => ties.length > 0);
  return tied.flatMap((block, i) => [
    ...fitsWithin(block, board.marks),
    ...(inPairs ? blocks : []).flatMap((other) =>
      tied.slice(0, i + 1).includes(other) ? [] : fitsBetween(block, other, board),
    ),
  ]);
}

/** Whether rungs 1 to 5 and reasoning in blocks solve a puzzle, with no "what if". */
export function fallsToBlocks({ size, clues }: Puzzle): boolean {
  const board = new SolverBoard(size, new Readings(size.positions, clues), "at-once");
  while (climb(board, WHAT_IF - 1) === undefined) {
    const fits = board.marks.broken ? [] : fitBlocks(board, true);
    if (fits.length === 0) return false;
    for (const mark of fits.flatMap(({ marks }) => marks)) board.marks.make(mark);
  }
  return true;
}
