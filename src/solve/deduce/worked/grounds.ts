import { CULPRIT, categoryOf, type Item, type Size } from "../../../puzzle/model.ts";
import type { Finding, Reason } from "../board.ts";
import { conditionUses } from "../condition-uses.ts";
import { bitOf, itemsInMask, type Marks } from "../marks.ts";
import type { Reach } from "../readings.ts";
import { markOf, otherEnd, type Lead, type Mark, type Step } from "../step.ts";
import { CAN_DIFFER, CAN_MATCH, meetingOf, outcomes } from "../techniques/two-clues.ts";

/** What a deduction rests on. */
export interface Grounds extends Pick<Step, "technique" | "clues" | "uses" | "lead"> {
  /** The item in whose row all the crosses that it uses lie, so that they can be said of that one subject. */
  readonly line?: Item;
}

/** Within one category a mark goes without saying. */
export const marksBetween = (a: Item, b: Item, match: boolean): Mark[] =>
  categoryOf(a) === categoryOf(b) ? [] : [markOf(a, b, match)];

const crossesIn = (item: Item, category: number, mask: number): Mark[] =>
  categoryOf(item) === category ? [] : itemsInMask(category, mask).map((other) => markOf(item, other, false));

/** The marks which show that an item goes with none in the mask: its tick if it has one, or else the crosses. */
function ruledOut(seen: Marks, item: Item, category: number, mask: number): Mark[] {
  const partner = seen.partner(item, category);
  if (mask === 0) return [];
  if (partner !== undefined) return marksBetween(item, partner, true);
  return crossesIn(item, category, mask);
}

/** The clues and the earlier marks from which one of a finding's marks follows. */
export function groundsOf(finding: Finding, mark: Mark, seen: Marks, size: Size): Grounds {
  const { item, category, reason } = finding;
  const other = otherEnd(mark, item);
  const all = (1 << size.positions) - 1;
  const keptTo = (member: Item, options: number, within: number): Mark[] => crossesIn(member, within, all & ~options);

  switch (reason.form) {
    case "given":
      return { technique: "clue", clues: [reason.clue], uses: [] };
    case "reach": {
      const { from, table, clue, on } = reason.reach;
      const lost = mark.match ? all & ~bitOf(other) : bitOf(other);
      const backers = itemsInMask(0, all).filter((position) => table[1 << position] & lost);
      const mask = backers.reduce((sum, position) => sum | (1 << position), 0);
      const lead = reason.reach.sum ? pairsFitting(reason.reach, all) : undefined;
      return { technique: "clue", clues: [clue], uses: ruledOut(seen, from, on, mask), line: from, lead };
    }
    case "other-choice":
      return {
        technique: "clue",
        clues: [reason.choice.clue],
        uses: marksBetween(item, reason.failed, false),
        line: item,
      };
    case "neither-choice": {
      const { first, second, clue } = reason.choice;
      const uses = [...marksBetween(first, other, false), ...marksBetween(second, other, false)];
      const lead = { form: "choice", item, options: [first, second] } as const;
      return { technique: "through-clue", clues: [clue], uses, lead, line: other };
    }
    case "condition": {
      const technique = reason.byCases ? "through-clue" : "clue";
      const { clue, part } = reason.condition;
      const uses = conditionUses(reason, mark, seen, size);
      return {
        technique,
        clues: [clue],
        uses,
        lead:
          part.kind === "says" ? verdictOn(part.items[0], mark, seen) : reason.byCases ? { form: "cases" } : undefined,
      };
    }
    case "no-trait": {
      const members = itemsInMask(reason.trait.category, reason.trait.mask);
      const options = members.filter((member) => !seen.crossed(item, member));
      const uses = members.flatMap((member) => marksBetween(member, options.includes(member) ? other : item, false));
      const lead = { form: "choice", item, options } as const;
      return { technique: "through-clue", clues: [reason.trait.clue], uses, lead, line: other };
    }
    case "refuted":
      throw new Error("A supposition is written out as a trial.");
    case "two-reaches": {
      const { first, second } = reason;
      const clues = [...new Set([first.clue, second.clue])];
      const uses = meetingUses(reason, finding, other, seen, all);
      const crowded = seen.ticked(item, first.from) && !seen.ticked(first.to, second.to);
      const lead: Lead = crowded ? { form: "room", item, others: [first.to, second.to] } : { form: "together" };
      return { technique: "two-clues", clues, uses, lead };
    }
    case "last-cell":
      return { technique: "last-cell", clues: [], uses: keptTo(item, bitOf(other), category), line: item };
    case "carry": {
      const uses = [...marksBetween(item, reason.from, true), ...marksBetween(reason.from, other, mark.match)];
      return { technique: "carry", clues: [], uses };
    }
    case "nothing-shared": {
      const left = seen.options(item, reason.category);
      const options = itemsInMask(reason.category, left);
      const uses = [
        ...keptTo(item, left, reason.category),
        ...options.flatMap((option) => marksBetween(other, option, false)),
      ];
      return { technique: "cross-elimination", clues: [], uses, lead: { form: "unshared", item, options, other } };
    }
    case "locked": {
      const items = itemsInMask(categoryOf(item), reason.members);
      const uses = items.flatMap((member) => keptTo(member, reason.options, reason.category));
      const lead = { form: "locked", items, options: itemsInMask(reason.category, reason.options) } as const;
      return { technique: "locked-set", clues: [], uses, lead };
    }
  }
}

function pairsFitting({ from, to, on, table }: Reach, all: number): Lead {
  const pairs = itemsInMask(on, all).flatMap((value) =>
    itemsInMask(on, table[bitOf(value)]).map((other) => [value, other]),
  );
  return { form: "sum", items: [from, to], pairs };
}

/** Either a statement's truth shows who its speaker is, or who they are shows its truth. */
function verdictOn(speaker: Item, mark: Mark, seen: Marks): Lead | undefined {
  if (mark.a === speaker && mark.b === CULPRIT) return { form: "statement", speaker, truth: !mark.match };
  if (seen.crossed(speaker, CULPRIT)) return { form: "speaker", speaker, truth: true };
  return seen.ticked(speaker, CULPRIT) ? { form: "speaker", speaker, truth: false } : undefined;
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
    ...marksBetween(first.from, second.from, true),
    ...(meeting.differ || meeting.match ? marksBetween(first.to, second.to, meeting.match) : []),
    ...ruledOut(seen, first.from, first.on, all & ~meeting.shared),
    ...ruledOut(seen, first.to, first.on, all & ~meeting.first),
    ...ruledOut(seen, second.to, first.on, all & ~meeting.second),
  ];
}
