import { pick, type Random } from "../../base/random.ts";
import { GRADES, type Difficulty, type Grade } from "../../puzzle/grade.ts";
import { culpritOf, type Person, type Placement, type PlanClue } from "../../puzzle/plan/model.ts";
import { gradePlan } from "../../solve/deduce/plan/grade.ts";
import { PlanLadder } from "../../solve/deduce/plan/ladder.ts";
import { PLAN_CEILINGS } from "../../solve/deduce/plan/rungs.ts";
import { PlanDraft, cardIn, type DraftHand } from "./draft.ts";
import { KINDS_IN_ORDER, trueFactsOf, landmarksOf, trueRulesOf, type FactKind, type PlanCase } from "./facts.ts";
import { broadCardsOver, type CardEntry } from "./mix.ts";
import { placer } from "./placement.ts";

export interface PlanClues {
  /** A card for each suspect in order, and then any rule for all. */
  readonly clues: readonly PlanClue[];
  readonly answer: Placement;
  readonly difficulty: Difficulty;
}

/** The most rounds of deduction that may pass with nobody placed. */
const LONGEST_WAIT: Record<Grade, number> = { beginner: 2, easy: 3, medium: 4, hard: 5, expert: 7 };
/** The first placement comes this soon, and with no more than an easy plan's techniques. */
const WAY_IN = 3;
const RULE_CHANCE: Record<Grade, number> = { beginner: 0, easy: 0, medium: 0.15, hard: 0.5, expert: 0.5 };
export const MOST_WHAT_IFS = 2;
/** Kinds of fact that are seldom needed by chance. A case tries to have one, unless it draws none. */
const FEATURES: readonly (FactKind | undefined)[] = [
  "onlyOn",
  "onlyOn",
  "onlyOn",
  "onlyOn",
  "trait",
  "trait",
  "company",
  undefined,
];

/** The changes that are tried on one answer, for each person. */
const CHANGES = 6;

/** What is wrong with the way through. Each of these outweighs any number of spare facts. */
function paceFaults({ climb, entries }: DraftHand, grade: Grade, people: number): number {
  const { rung, longestWait, wayIn, whatIfs, stuck } = climb;
  const least = (PLAN_CEILINGS[GRADES[GRADES.indexOf(grade) - 1]] ?? 0) + 1;
  const faults = [stuck === people || wayIn > WAY_IN, longestWait > LONGEST_WAIT[grade], whatIfs > MOST_WHAT_IFS];
  return Math.max(0, least - rung) + faults.filter(Boolean).length + broadCardsOver(entries, people - 1);
}

/** Changes a hand a fact at a time, and keeps each change that leaves no more faults, until it has none. */
function polished(draft: PlanDraft, first: DraftHand, grade: Grade, people: number): DraftHand | undefined {
  let [best, fewest] = [first, Infinity];
  for (let change = 0; change < CHANGES * people; change++) {
    const shaken = change === 0 ? first : draft.shaken(best);
    if (!shaken.climb.solved || (change > 0 && shaken === best)) continue;
    const hand = draft.stripped(shaken);
    // A spare fact costs a search to find, so it is sought only when all else is right.
    const faults = 2 * people * paceFaults(hand, grade, people) || draft.spareIn(hand, fewest);
    if (faults === 0) return hand;
    if (faults <= fewest) [best, fewest] = [hand, faults];
  }
  return undefined;
}

function cluesIn({ entries }: DraftHand, suspects: readonly Person[]): PlanClue[] {
  const rankOf = ({ fact }: CardEntry): number => KINDS_IN_ORDER.indexOf(fact.kind);
  const cards = suspects.map((who): PlanClue => {
    const card = cardIn(entries, who).sort((a, b) => rankOf(a) - rankOf(b));
    return card.length > 1 ? { kind: "all", clues: card.map(({ fact }) => fact.clue) } : card[0].fact.clue;
  });
  return [...cards, ...entries.flatMap(({ who, fact }) => (who === undefined ? fact.clue : []))];
}

/** The placing with a suspect in the culprit's cell, and the culprit in theirs. */
function withCulprit(scene: PlanCase, placement: Placement, culprit: Person): Placement {
  const drawn = culpritOf(scene, placement)!;
  return placement.with(culprit, placement[drawn]).with(drawn, placement[culprit]);
}

/** Clues of exactly the grade, of which logic needs every fact. A floor may have none in so many `answers`. */
export function generatePlanClues(
  scene: PlanCase,
  grade: Grade,
  random: Random,
  answers: number,
  culprit?: Person,
): PlanClues | undefined {
  const { people, aloneWith } = scene;
  const [ladder, landmarks, place] = [new PlanLadder(scene), landmarksOf(scene), placer(scene, random)];
  const suspects = Array.from({ length: people }, (_, who) => who).filter((who) => who !== aloneWith);
  const ruled = random() < RULE_CHANCE[grade];
  const feature = grade === "beginner" ? undefined : pick(random, FEATURES);
  for (let tries = 0; tries < answers; tries++) {
    const placed = place();
    if (!placed) continue;
    const answer = culprit === undefined ? placed : withCulprit(scene, placed, culprit);
    const facts = new Map(
      suspects.map((who) => [who, trueFactsOf(scene, landmarks, answer, who, grade === "beginner")]),
    );
    const draft = new PlanDraft(ladder, answer, facts, PLAN_CEILINGS[grade], random);
    const rules = ruled ? trueRulesOf(scene, landmarks, answer) : [];
    const featured = [...facts].flatMap(([who, kinds]) =>
      kinds.flatMap((kind) => kind.facts.filter((fact) => fact.kind === feature).map((fact) => ({ who, fact }))),
    );
    const fixed: CardEntry[] = featured.length > 0 ? [{ ...pick(random, featured), fixed: true }] : [];
    if (rules.length > 0)
      fixed.push({ fact: { kind: "rule", topic: "rule", clue: pick(random, pick(random, rules)) } });
    const first = draft.dealt(fixed);
    const hand = first && polished(draft, first, grade, people);
    if (!hand) continue;
    const clues = cluesIn(hand, suspects);
    return { clues, answer, difficulty: gradePlan({ ...scene, clues }, ladder) };
  }
  return undefined;
}
