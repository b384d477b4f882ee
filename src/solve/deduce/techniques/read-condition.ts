import { CULPRIT, categoryOf, type Item } from "../../../puzzle/model.ts";
import { SolverBoard, type Reason } from "../board.ts";
import { canBe, type Claim, type Fit, type CountClaim } from "../claims.ts";
import { BIT_COUNT } from "../bits.ts";
import { CARRY_LANE, Marks, bitOf } from "../marks.ts";
import { eachPlacing, fewPlacings, markCommon } from "../placings.ts";
import type { Condition } from "../readings.ts";
import { carry } from "./carry.ts";

/** What the marks show of a claim. OPEN has both bits, since either may still be so. */
const [TRUE, FALSE, OPEN] = [1, 2, 3];

/** Nobody goes through the cases of more open parts than this. */
const MOST_CASES = 8;
/** Enough to mark a case, to mark what the rest of its clue then says, and to carry both across. */
const CASE_ROUNDS = 3;

/** One reading of a condition. Only on rung 4 does it go through cases. */
interface Look {
  readonly board: SolverBoard;
  readonly items: readonly Item[];
  readonly byCases: boolean;
  readonly reason: Reason | undefined;
  /** Within a case: the part that is taken as true or false, which the marks alone may not show. */
  readonly supposed?: { readonly part: Claim; readonly truth: boolean };
}

/** On rung 1, values are tried for two items at most. */
function canTry({ items, on }: Fit, { board: { seen }, byCases }: Look): boolean {
  if (byCases) return fewPlacings(items, seen, on);
  let open = 0;
  for (const item of items) if (BIT_COUNT[seen.options(item, on)] > 1) open++;
  return open <= 2;
}

function truthOf(claim: Claim, look: Look): number {
  const { seen } = look.board;
  switch (claim.form) {
    case "link":
      return seen.crossed(claim.a, claim.b) ? FALSE : seen.ticked(claim.a, claim.b) ? TRUE : OPEN;
    case "among": {
      const options = seen.options(claim.item, claim.category);
      return !(options & claim.mask) ? FALSE : options & ~claim.mask ? OPEN : TRUE;
    }
    case "fit": {
      if (!canTry(claim, look)) return OPEN;
      let truth = 0;
      eachPlacing(claim, seen, (places) => void (truth |= claim.passes(places) ? TRUE : FALSE));
      return truth || FALSE;
    }
    case "tally": {
      let [least, most] = [0, 0];
      for (const part of claim.parts) {
        const truth = truthOf(part, look);
        if (truth === TRUE) least++;
        if (truth !== FALSE) most++;
      }
      return (canBe(claim, true, least, most) ? TRUE : 0) | (canBe(claim, false, least, most) ? FALSE : 0);
    }
  }
}

/** Marks what follows from a claim's being true, or false. */
function enforce(claim: Claim, truth: boolean, look: Look): void {
  const { board, reason } = look;
  const { seen } = board;
  switch (claim.form) {
    case "link": {
      const { a, b } = claim;
      if (truth && !seen.ticked(a, b)) board.tick(a, b, reason);
      else if (!truth && !seen.crossed(a, b)) board.cross(a, categoryOf(b), bitOf(b), reason);
      return;
    }
    case "among": {
      const gone = seen.options(claim.item, claim.category) & (truth ? ~claim.mask : claim.mask);
      if (gone) board.cross(claim.item, claim.category, gone, reason);
      return;
    }
    case "fit":
      if (canTry(claim, look)) markCommon(board, claim, truth, reason);
      return;
    case "tally":
      if (truth) for (const part of claim.implied) enforce(part, true, look);
      return enforceTally(claim, truth, look);
  }
}

/** Each part takes the one truth that the others leave it. */
function enforceTally(claim: CountClaim, truth: boolean, look: Look): void {
  const { parts } = claim;
  let [least, most] = [0, 0];
  const truths: number[] = [];
  for (const part of parts) {
    const own = part === look.supposed?.part ? (look.supposed.truth ? TRUE : FALSE) : truthOf(part, look);
    truths.push(own);
    if (own === TRUE) least++;
    if (own !== FALSE) most++;
  }
  for (let i = 0; i < parts.length; i++) {
    const fewest = least - Number(truths[i] === TRUE);
    const greatest = most - Number(truths[i] !== FALSE);
    const mayHold = canBe(claim, truth, fewest + 1, greatest + 1);
    const mayFail = canBe(claim, truth, fewest, greatest);
    // If the part can be neither true nor false, it is marked against what is known, so that the board breaks.
    if (!mayHold || !mayFail) enforce(parts[i], mayHold || (!mayFail && truths[i] === FALSE), look);
    else if (look.byCases && truths[i] === OPEN && !claim.statement && most - least <= MOST_CASES)
      markBothWays(claim, truth, parts[i], look);
  }
}

const spares = new WeakMap<SolverBoard, SolverBoard>();
const leftOpen = new Marks();

/** Takes a part as true and then as false, and crosses whatever neither case leaves open. */
function markBothWays(claim: CountClaim, truth: boolean, part: Claim, { board, items, reason }: Look): void {
  const { seen, size } = board;
  let spare = spares.get(board);
  if (!spare) spares.set(board, (spare = new SolverBoard(size, board.readings, "in-rounds")));
  const { words } = leftOpen;
  words.fill(0);
  for (const supposed of [true, false]) {
    const look = { board: spare, items, byCases: false, reason: undefined, supposed: { part, truth: supposed } };
    spare.marks.copy(seen).stale.fill(0);
    for (let round = 0; round < CASE_ROUNDS && !spare.marks.broken; round++) {
      spare.begin(CARRY_LANE);
      enforce(part, supposed, look);
      enforce(claim, truth, look);
      carry(spare);
    }
    if (!spare.marks.broken) for (let i = 0; i < words.length; i++) words[i] |= spare.marks.words[i];
  }
  for (const item of size.suspects === undefined ? items : [...items, CULPRIT])
    for (let category = 0; category <= size.categories; category++) {
      const gone = seen.options(item, category) & ~leftOpen.options(item, category);
      if (gone && category !== categoryOf(item)) board.cross(item, category, gone, reason);
    }
}

/** Rung 1: an innocent's statement is true, a false one gives the culprit away, and a full count settles the rest. */
export function readCondition(board: SolverBoard, condition: Condition, byCases: boolean): void {
  if (!board.readings.inForce[condition.clue]) return;
  const reason = board.findings && ({ form: "condition", condition, byCases } as const);
  enforce(condition.claim, true, { board, items: condition.items, byCases, reason });
}

/** Rung 4: goes through each condition's cases, and through the values that fit a longer sum. */
export function weighConditions(board: SolverBoard): void {
  for (const condition of board.readings.conditions) readCondition(board, condition, true);
}
