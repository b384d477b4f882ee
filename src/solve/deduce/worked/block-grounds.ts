import { onAxis, type Item } from "../../../puzzle/model.ts";
import { placeIn, type Block, type BlockFinding } from "../blocks.ts";
import { itemsInMask, type Marks } from "../marks.ts";
import type { Reach } from "../readings.ts";
import type { Lineup, Mark } from "../step.ts";
import { marksBetween, type Grounds } from "./grounds.ts";

/** One thing that is known of the blocks' members: a clue or a cross. `b` may be a position. */
interface Rule {
  readonly a: Item;
  readonly b: Item;
  readonly reach?: Reach;
}

const isNamed = (member: Item, rules: readonly Rule[], marks: readonly Mark[]): boolean =>
  [...rules, ...marks].some(({ a, b }) => a === member || b === member);

/** Whether the marks hold wherever the members stand within the rules. */
function settles(rules: readonly Rule[], members: readonly Item[], marks: readonly Mark[], positions: number): boolean {
  const ruled = members.filter((member) => isNamed(member, rules, marks));
  const places = new Map(itemsInMask(0, (1 << positions) - 1).map((position) => [position, position]));
  const kept = ({ a, b, reach }: Rule): boolean => {
    const [here, there] = [places.get(a), places.get(b)];
    if (here === undefined || there === undefined) return true;
    return reach ? ((reach.table[1 << here] >> there) & 1) === 1 : here !== there;
  };
  const mayFail = ({ a, b, match }: Mark): boolean =>
    !places.has(a) || !places.has(b) || (places.get(a) === places.get(b)) !== match;
  const escapes = (depth: number): boolean => {
    if (depth === ruled.length) return true;
    for (let position = 0; position < positions; position++) {
      places.set(ruled[depth], position);
      if (marks.some(mayFail) && rules.every(kept) && escapes(depth + 1)) return true;
    }
    places.delete(ruled[depth]);
    return false;
  };
  return !escapes(0);
}

const cluesIn = (reaches: readonly Reach[]): number[] => [...new Set(reaches.map(({ clue }) => clue))];

function lineupOf({ members, offsets, ties }: Block, rules: readonly Rule[], marks: readonly Mark[]): Lineup {
  const needed = members
    .map((member, i) => ({ member, offset: offsets[i] }))
    .filter(({ member }) => isNamed(member, rules, marks))
    .sort((x, y) => x.offset - y.offset);
  return {
    members: needed.map(({ member }) => member),
    tight: needed.every(({ offset }, i) => offset === needed[0].offset + i),
    clues: cluesIn(ties.filter((tie) => rules.some(({ reach }) => reach === tie))),
  };
}

/** The ties that join some members of a block. Tie i joins member i + 1 to an earlier one. */
function tiesAmong({ members, ties }: Block, wanted: readonly boolean[], memberFor: (item: Item) => Item): Reach[] {
  const beyond = wanted.map(Number);
  for (let i = ties.length - 1; i >= 0; i--) beyond[members.indexOf(memberFor(ties[i].from))] += beyond[i + 1];
  return ties.filter((_, i) => beyond[i + 1] > 0 && beyond[i + 1] < beyond[0]);
}

/** Starts from all that is known of the blocks, and leaves out each member, clue and cross that the marks can do without. */
export function blockGrounds({ marks, blocks, links }: BlockFinding, seen: Marks, positions: number): Grounds {
  const members = blocks.flatMap((block) => block.members);
  const memberFor = (item: Item): Item => blocks.flatMap((block) => block.members[placeIn(block, item, seen)] ?? [])[0];
  const all = (1 << positions) - 1;
  const ruleOf = (reach: Reach): Rule => ({ a: memberFor(reach.from), b: memberFor(reach.to), reach });
  let rules: Rule[] = [
    ...[...links, ...blocks.flatMap(({ ties }) => ties)].map(ruleOf),
    ...members.flatMap((a) => itemsInMask(0, all & ~seen.options(a, 0)).map((b) => ({ a, b }))),
    ...members.flatMap((a, i) => members.slice(0, i).flatMap((b) => (seen.crossed(a, b) ? { a, b } : []))),
  ];
  const drop = (spare: (rule: Rule) => boolean): void => {
    const rest = rules.filter((rule) => !spare(rule));
    if (rest.length < rules.length && settles(rest, members, marks, positions)) rules = rest;
  };
  for (const member of members) drop(({ a, b }) => a === member || b === member);
  drop(({ b }) => onAxis(b));
  for (const spare of rules) drop((rule) => rule === spare);

  // Members that are said to move as one need the clues that tie them, even where their crosses would have done.
  const isRuled = (member: Item): boolean => isNamed(member, rules, marks);
  for (const block of blocks)
    for (const reach of tiesAmong(block, block.members.map(isRuled), memberFor))
      if (!rules.some((rule) => rule.reach === reach)) rules.push(ruleOf(reach));

  const reaches = rules.flatMap(({ reach }) => reach ?? []);
  const uses = rules.flatMap(({ a, b, reach }) =>
    reach ? [...marksBetween(a, reach.from, true), ...marksBetween(b, reach.to, true)] : marksBetween(a, b, false),
  );
  const lineups = blocks
    .map((block) => lineupOf(block, rules, marks))
    .filter(({ members }) => members.length > 0)
    .sort((x, y) => y.members.length - x.members.length);
  const linking = cluesIn(reaches.filter((reach) => links.includes(reach)));
  return {
    technique: blocks.length > 1 ? "two-blocks" : "block",
    clues: cluesIn(reaches),
    uses,
    lead:
      lineups[0].members.length > 1 && !(blocks.length === 1 && marks[0].match)
        ? { form: "blocks", lineups, links: linking }
        : { form: "together" },
  };
}
