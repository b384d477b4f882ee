import { pick, type Random } from "../../base/random.ts";
import { GRADES, type Difficulty, type Grade } from "../../puzzle/grade.ts";
import type { Placement, PlanClue } from "../../puzzle/plan/model.ts";
import { gradePlan } from "../../solve/deduce/plan/grade.ts";
import { PlanLadder, type Climb } from "../../solve/deduce/plan/ladder.ts";
import { PLAN_CEILINGS } from "../../solve/deduce/plan/rungs.ts";
import { PlanDraft } from "./draft.ts";
import { KINDS_IN_ORDER, factsOf, landmarksOf, rulesOf, type Case } from "./facts.ts";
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
const MOST_WHAT_IFS = 2;

/** For each person: the changes that are tried on one answer, and the steps that may mend one of them. */
const CHANGES = 12;
const MENDS = 2;

function paceFaults(draft: PlanDraft, grade: Grade, people: number): number {
  const { rung, longestWait, wayIn, whatIfs, stuck }: Climb = draft.climb;
  const least = (PLAN_CEILINGS[GRADES[GRADES.indexOf(grade) - 1]] ?? 0) + 1;
  const closed = stuck === people || wayIn > WAY_IN;
  return Math.max(0, least - rung) + +closed + +(longestWait > LONGEST_WAIT[grade]) + +(whatIfs > MOST_WHAT_IFS);
}

/** Changes a draft that the ladder finishes, and keeps each change that leaves no more faults, until it has none. */
function polish(draft: PlanDraft, grade: Grade, people: number): boolean {
  let best = { faults: Infinity, entries: draft.entries, climb: draft.climb };
  for (let change = 0; change < CHANGES * people; change++) {
    if (draft.grow(MENDS)) {
      draft.strip();
      // A spare fact costs a search to find, so it is sought only when all else is right.
      const pace = paceFaults(draft, grade, people);
      const faults = pace > 0 ? 100 * pace : draft.spare(best.faults).length;
      if (faults === 0) return true;
      if (faults <= best.faults) best = { faults, entries: draft.entries, climb: draft.climb };
    }
    [draft.entries, draft.climb] = [best.entries, best.climb];
    draft.shake();
  }
  return false;
}

function cardsOf(draft: PlanDraft, people: number): PlanClue[] {
  const cards = Array.from({ length: people }, (_, who) => draft.cardOf(who)).flatMap((card): PlanClue[] => {
    const facts = card.map(({ fact }) => fact);
    const clues = facts
      .sort((a, b) => KINDS_IN_ORDER.indexOf(a.kind) - KINDS_IN_ORDER.indexOf(b.kind))
      .map(({ clue }) => clue);
    return clues.length > 1 ? [{ kind: "all", clues }] : clues;
  });
  return [...cards, ...draft.entries.flatMap(({ who, fact }) => (who === undefined ? fact.clue : []))];
}

/** Clues of exactly the grade, of which logic needs every fact. A floor may have none in so many `answers`. */
export function generatePlanClues(scene: Case, grade: Grade, random: Random, answers: number): PlanClues | undefined {
  const { people, aloneWith } = scene;
  const [ladder, landmarks, place] = [new PlanLadder(scene), landmarksOf(scene), placer(scene, random)];
  const suspects = Array.from({ length: people }, (_, who) => who).filter((who) => who !== aloneWith);
  const ruled = random() < RULE_CHANCE[grade];
  for (let tries = 0; tries < answers; tries++) {
    const answer = place();
    if (!answer) continue;
    const facts = new Map(suspects.map((who) => [who, factsOf(scene, landmarks, answer, who, grade === "beginner")]));
    const draft = new PlanDraft(ladder, answer, facts, PLAN_CEILINGS[grade], random);
    const rules = ruled ? rulesOf(scene, landmarks, answer) : [];
    draft.deal(rules.length > 0 ? { kind: "rule", topic: "rule", clue: pick(random, pick(random, rules)) } : undefined);
    if (!draft.grow(4 * people) || !polish(draft, grade, people)) continue;
    const clues = cardsOf(draft, people);
    return { clues, answer, difficulty: gradePlan({ ...scene, clues }, ladder) };
  }
  return undefined;
}
