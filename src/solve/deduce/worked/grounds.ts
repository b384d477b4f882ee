import { categoryOf, type Item, type Size } from "../../../puzzle/model.ts";
import type { Finding, Reason } from "../board.ts";
import { conditionUses } from "../condition-uses.ts";
import { Marks, bitOf, itemsInMask } from "../marks.ts";
import { eachPlacing } from "../placings.ts";
import type { Reach, Whole } from "../readings.ts";
import { markOf, type Mark, type Step } from "../step.ts";
import { fewPlacings } from "../techniques/read-whole.ts";
import { CAN_DIFFER, CAN_MATCH, meetingOf, outcomes } from "../techniques/two-clues.ts";

/** What a deduction rests on. */
export type Grounds = Pick<Step, "technique" | "clues" | "uses" | "limit">;

/** Within one category a mark goes without saying. */
const between = (a: Item, b: Item, match: boolean): Mark[] =>
  categoryOf(a) === categoryOf(b) ? [] : [markOf(a, b, match)];

/** The marks which show that an item goes with none in the mask: its tick if it has one, or else the crosses. */
function ruledOut(seen: Marks, item: Item, category: number, mask: number): Mark[] {
  const partner = seen.partner(item, category);
  if (mask === 0) return [];
  if (partner !== undefined) return between(item, partner, true);
  return itemsInMask(category, mask).flatMap((other) => between(item, other, false));
}

/** The clues and the earlier marks from which one of a finding's marks follows. */
export function groundsOf(finding: Finding, mark: Mark, seen: Marks, size: Size): Grounds {
  const { item, category, reason } = finding;
  const other = mark.a === item ? mark.b : mark.a;
  const all = (1 << size.positions) - 1;
  const limited = (items: Item[], within: number, options: number): Pick<Step, "uses" | "limit"> => ({
    uses: items.flatMap((member) =>
      itemsInMask(within, all & ~options).flatMap((gone) => between(member, gone, false)),
    ),
    limit: { items, category: within, options: itemsInMask(within, options) },
  });

  switch (reason.form) {
    case "given":
      return { technique: "clue", clues: [reason.clue], uses: [] };
    case "reach": {
      const { from, table, clue, on } = reason.reach;
      const lost = mark.match ? all & ~bitOf(other) : bitOf(other);
      const backers = itemsInMask(0, all).filter((position) => table[1 << position] & lost);
      const mask = backers.reduce((sum, position) => sum | (1 << position), 0);
      return { technique: "clue", clues: [clue], uses: ruledOut(seen, from, on, mask) };
    }
    case "other-choice":
      return { technique: "clue", clues: [reason.choice.clue], uses: between(item, reason.failed, false) };
    case "neither-choice": {
      const { first, second, clue } = reason.choice;
      const uses = [...between(first, other, false), ...between(second, other, false)];
      return { technique: "through-clue", clues: [clue], uses };
    }
    case "whole": {
      const technique = reason.whole.items.length > 2 ? "through-clue" : "clue";
      return { technique, clues: [reason.whole.clue], uses: wholeUses(reason.whole, mark, seen, size) };
    }
    case "condition": {
      const technique = reason.byCases ? "through-clue" : "clue";
      return { technique, clues: [reason.condition.clue], uses: conditionUses(reason, mark, seen, size) };
    }
    case "no-trait": {
      const { trait } = reason;
      const uses = itemsInMask(trait.category, trait.mask).flatMap((member) => between(member, other, false));
      return { technique: "through-clue", clues: [trait.clue], uses };
    }
    case "refuted":
      throw new Error("A supposition is written out as a trial.");
    case "two-reaches": {
      const clues = [...new Set([reason.first.clue, reason.second.clue])];
      return { technique: "two-clues", clues, uses: meetingUses(reason, finding, other, seen, all) };
    }
    case "last-cell":
      return { technique: "last-cell", clues: [], ...limited([item], category, bitOf(other)) };
    case "carry": {
      const uses = [...between(item, reason.from, true), ...between(reason.from, other, mark.match)];
      return { technique: "carry", clues: [], uses };
    }
    case "nothing-shared": {
      const options = seen.options(item, reason.category);
      const { uses, limit } = limited([item], reason.category, options);
      const theirs = itemsInMask(reason.category, options).flatMap((option) => between(other, option, false));
      return { technique: "cross-elimination", clues: [], uses: [...uses, ...theirs], limit };
    }
    case "locked": {
      const members = itemsInMask(categoryOf(item), reason.members);
      return { technique: "locked-set", clues: [], ...limited(members, reason.category, reason.options) };
    }
  }
}

/** Forgets, one at a time, whatever two meeting clues reach their conclusion without. */
function meetingUses(
  { first, second }: Reason & { first: Reach; second: Reach },
  finding: Finding,
  other: Item,
  seen: Marks,
  all: number,
): Mark[] {
  const aboutShared =
    [first.from, second.from].includes(finding.item) && finding.category === first.on && !finding.match;
  const refuted = aboutShared ? bitOf(other) : finding.match ? CAN_DIFFER : CAN_MATCH;
  let meeting = meetingOf(seen, first, second);
  const forget = (change: Partial<typeof meeting>): void => {
    if (!(outcomes(first, second, { ...meeting, ...change }) & refuted)) meeting = { ...meeting, ...change };
  };
  for (const end of ["shared", "first", "second"] as const)
    for (const position of itemsInMask(0, all & ~meeting[end])) forget({ [end]: meeting[end] | (1 << position) });
  forget({ differ: false, match: false });
  return [
    ...between(first.from, second.from, true),
    ...(meeting.differ || meeting.match ? between(first.to, second.to, meeting.match) : []),
    ...ruledOut(seen, first.from, first.on, all & ~meeting.shared),
    ...ruledOut(seen, first.to, first.on, all & ~meeting.first),
    ...ruledOut(seen, second.to, first.on, all & ~meeting.second),
  ];
}

/** Starts from every mark about the clue's items, and leaves out each that the conclusion can do without. */
function wholeUses({ items, part }: Whole, mark: Mark, seen: Marks, size: Size): Mark[] {
  const all = (1 << size.positions) - 1;
  const blank = Marks.blank(size);
  const marks = new Marks();
  const suffice = (uses: readonly Mark[]): boolean => {
    marks.copy(blank);
    for (const use of uses) marks.make(use);
    if (!fewPlacings(items, marks)) return false;
    let follows = true;
    const placeOf = (placing: Uint8Array, item: Item): number => (categoryOf(item) === 0 ? item : placing[item]);
    eachPlacing(items, [part], marks, size.positions, (placing) => {
      follows &&= (placeOf(placing, mark.a) === placeOf(placing, mark.b)) === mark.match;
    });
    return follows;
  };

  const known = items.flatMap((item, i) => [
    ...ruledOut(seen, item, 0, all & ~seen.options(item, 0)),
    ...items
      .slice(0, i)
      .filter((other) => categoryOf(item) > 0 && categoryOf(other) > 0)
      .filter((other) => seen.crossed(item, other) || seen.ticked(item, other))
      .flatMap((other) => between(item, other, seen.ticked(item, other))),
  ]);
  return known.reduce((kept, spare) => {
    const rest = kept.filter((use) => use !== spare);
    return suffice(rest) ? rest : kept;
  }, known);
}
