// Which puzzles a collection gains and loses when its count changes.
import { join } from "node:path";
import { outlineOf } from "../../family/outlines.ts";
import type { AnyOrder } from "../../generate/maker.ts";
import { countOneMore } from "../../generate/slots.ts";
import { familyOf, type AnyPuzzle } from "../../puzzle/family.ts";
import { formatSize } from "../../puzzle/size.ts";
import { familyOfTheme } from "../../words/theme/any-theme.ts";
import { isStillKept, keptFolder, readHistory, type KeptFile } from "../collection/kept.ts";
import { isOurs, type CollectionFolder, type Member } from "../collection/member.ts";
import { readOwn } from "../collection/members.ts";
import type { Commission } from "./commission.ts";
import type { Wish } from "../collection/settings.ts";

const kindOfOrder = ({ theme, size, grade }: AnyOrder): string =>
  `${familyOfTheme(theme)} ${formatSize(size)} ${grade}`;
const kindOfPuzzle = (puzzle: AnyPuzzle): string =>
  `${familyOf(puzzle)} ${outlineOf(puzzle).size(puzzle)} ${puzzle.difficulty.grade}`;

/** Pairs orders with puzzles of their family, size and grade, those of their own slots first. Returns those left of each. */
function unpaired<T extends { puzzle: AnyPuzzle }>(orders: readonly AnyOrder[], had: readonly T[]): [AnyOrder[], T[]] {
  const open = new Map(orders.map((order) => [`${order.slot} ${kindOfOrder(order)}`, order]));
  const moved = had.filter(({ puzzle }) => !open.delete(`${puzzle.slot} ${kindOfPuzzle(puzzle)}`));
  const beyond = <U>(some: U[], kindOf: (one: U) => string, others: string[]): U[] => {
    const [room, seen] = [new Map<string, number>(), new Map<string, number>()];
    for (const kind of others) countOneMore(room, kind);
    return some.filter((one) => countOneMore(seen, kindOf(one)) >= (room.get(kindOf(one)) ?? 0));
  };
  const kindOfMoved = ({ puzzle }: T): string => kindOfPuzzle(puzzle);
  const left = [...open.values()];
  return [beyond(left, kindOfOrder, moved.map(kindOfMoved)), beyond(moved, kindOfMoved, left.map(kindOfOrder))];
}

const lastOf = <T>(list: readonly T[], count: number): T[] => list.slice(Math.max(0, list.length - count));

/** A puzzle that a smaller count took out. */
export type Returning = KeptFile & { puzzle: AnyPuzzle };

/** Those that have left for a smaller count since the collection was last made anew, as they last were. */
async function takenOut(folder: string, stored: CollectionFolder): Promise<Returning[]> {
  const history = readHistory(folder, stored.name);
  const since = history.slice(history.findLastIndex(({ manifest }) => manifest) + 1);
  const latest = new Map(since.flatMap(({ cause, files }) => files.map((one) => [one.file, { cause, ...one }])));
  const found: Returning[] = [];
  for (const one of latest.values()) {
    if (one.cause !== "count" || stored.manifest.files[one.file] || !isStillKept(folder, stored, one)) continue;
    const [{ puzzle }] = await readOwn(folder, join(keptFolder(folder, stored.name), one.copy!), stored.language);
    found.push({ ...one, puzzle });
  }
  return found;
}

export interface Recount {
  /** For the manifest. */
  count: number;
  leaving: Member[];
  /** Kept puzzles that come back with their edits, and the orders for new ones. */
  returning: Returning[];
  orders: AnyOrder[];
}

/** `members` are in the book's order. Puzzles that the user took out count as made, so nothing fills their gaps. */
export async function recount(
  folder: string,
  stored: CollectionFolder,
  members: readonly Member[],
  { orders: all, parts }: Commission,
  { counts, givenUp }: Wish,
): Promise<Recount> {
  const { manifest, runningOrder } = stored;
  const fewer = counts ? Math.max(manifest.count - all.length, givenUp) : 0;
  const more = Math.max(0, all.length - manifest.count + fewer);
  // Where numbers are fixed the last ones go, so that the others keep theirs.
  const isFixed = Boolean(runningOrder ?? manifest.numbered);
  const ours = members.filter(isOurs).sort((a, b) => (isFixed ? 0 : (a.puzzle.slot ?? 0) - (b.puzzle.slot ?? 0)));
  const spare = isFixed && parts.length === 1 ? ours : unpaired(all, ours)[1];
  const leaving = lastOf(spare, Math.max(0, Math.min(fewer, ours.length + more - all.length)));

  const going = new Set(leaving);
  const staying = ours.filter((member) => !going.has(member));
  const lacking = lastOf(unpaired(all, staying)[0], more);
  const kept = lacking.length > 0 ? await takenOut(folder, stored) : [];
  const [orders, unwanted] = unpaired(lacking, kept);
  const returning = kept.filter((one) => !unwanted.includes(one));
  return { count: manifest.count - fewer + more, leaving, returning, orders };
}
