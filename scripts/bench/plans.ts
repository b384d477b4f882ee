// Floor plans: their speed, their mix of facts, what gives a culprit away, and the independent check.
import { planProofreading } from "../../src/generate/proofread/plan.ts";
import { composePlan, planGradesAt } from "../../src/generate/plan/compose.ts";
import { loadLanguage, themesOfFamily } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import type { Grade } from "../../src/puzzle/grade.ts";
import { hasOnlyItsPlacement } from "../../src/puzzle/plan/search.ts";
import type { NamedPlanClue, StoredPlan } from "../../src/puzzle/plan/stored.ts";
import { PLAN_SIDES } from "../../src/puzzle/size.ts";
import { provePlan } from "../../src/solve/prove/plan/prove.ts";
import { planThemes } from "../../src/words/plan/theme-part.ts";
import { baselineCost, scriptCost } from "./baseline.ts";
import { cpuMsOf, median, report } from "./measure.ts";

const ROUNDS = 3;
const USUAL: readonly Grade[] = ["easy", "medium", "hard"];

export function planComposer(
  seed: string,
  code = "en",
): (slot: number, side: number, grades?: readonly Grade[]) => StoredPlan {
  const [language, settings] = [loadLanguage(PACKAGE_ROOT, code), themesOfFamily(planThemes, PACKAGE_ROOT, code)];
  return (slot, side, grades = planGradesAt(side)) => {
    const [grade, setting] = [
      grades[slot % grades.length],
      settings[Math.floor(slot / grades.length) % settings.length],
    ];
    return composePlan({ seed, collection: "bench", slot, side, grade, setting, language });
  };
}

/** A finished plan is drawn, graded, worded, read back and proved. */
export function benchPlanSpeed(other?: string): void {
  for (const [side, count] of [
    [6, 600],
    [9, 150],
  ]) {
    const rounds = Array.from({ length: ROUNDS }, (_, round) => {
      const make = planComposer(`speed ${round}`);
      const ours =
        cpuMsOf(() => Array.from({ length: count }, (_, slot) => provePlan(make(slot, side, USUAL)))) / count;
      return { ours, baseline: other ? scriptCost(other, 5, 60) : baselineCost(5, 60) };
    });
    const share = median(rounds.map(({ ours, baseline }) => ours / baseline));
    const cost = median(rounds.map(({ ours }) => ours));
    report(
      `A ${side}x${side}, easy to hard`,
      `${cost.toFixed(1)} ms of CPU: ${share.toFixed(2)} of the baseline's 5x5`,
    );
  }
  const make = planComposer("largest");
  const costs = Array.from({ length: 100 }, (_, slot) => cpuMsOf(() => provePlan(make(slot, 12))));
  report(
    "100 of 12x12, of all grades",
    `median ${median(costs).toFixed(0)} ms, slowest ${Math.max(...costs).toFixed(0)} ms`,
  );
}

const isOnlyOn = ({ kind, clues }: NamedPlanClue): boolean =>
  kind === "all" && clues![1].kind === "occupied" && clues![1].where!.on !== undefined;

const factsOn = (card: NamedPlanClue): NamedPlanClue[] =>
  card.kind === "all" && !isOnlyOn(card) ? card.clues! : [card];

function kindOf(fact: NamedPlanClue, { plan }: StoredPlan): string {
  const { kind, where = {}, is, trait } = fact;
  if (isOnlyOn(fact)) return "the only one on";
  if (kind === "occupied") return trait ? "with a trait" : is === 1 ? "alone" : "with others";
  if (kind !== "at") return kind;
  return plan.things.some(({ name, side }) => side && name === where.beside) ? "window or door" : Object.keys(where)[0];
}

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(0)}%`;

/** The mix of facts, and how often each guess that needs no logic names the culprit, against chance. */
export function benchPlanClues(count = "1200"): void {
  const make = planComposer("mix");
  const plans = Array.from({ length: Number(count) }, (_, slot) => make(slot, 5 + (Math.floor(slot / 50) % 6)));
  const cards = plans.flatMap((plan) =>
    plan.people.items.slice(0, -1).map((name, place, { length }) => ({
      kinds: factsOn(plan.clues[place]).map((fact) => kindOf(fact, plan)),
      guilty: name === plan.culprit!.item,
      chance: 1 / length,
      first: place === 0,
      named: plan.clues.some((clue, other) => other !== place && clue.text.includes(name)),
    })),
  );
  const all = cards.flatMap(({ kinds }) => kinds);
  const counted = [...new Set(all)].map((kind) => ({ kind, count: all.filter((one) => one === kind).length }));
  counted.sort((a, b) => b.count - a.count);
  report(`${all.length} facts`, counted.map(({ kind, count }) => `${kind} ${percent(count, all.length)}`).join(", "));
  const guesses: [string, (card: (typeof cards)[number]) => boolean][] = [
    ["two facts", ({ kinds }) => kinds.length > 1],
    ["first in the list", ({ first }) => first],
    ["named on another card", ({ named }) => named],
    ...counted.map(({ kind }): (typeof guesses)[number] => [kind, ({ kinds }) => kinds.includes(kind)]),
  ];
  const odds = guesses.map(([name, fits]) => {
    const suspects = cards.filter(fits);
    const expected = suspects.reduce((sum, { chance }) => sum + chance, 0);
    return `${name} ${(suspects.filter(({ guilty }) => guilty).length / expected).toFixed(2)}`;
  });
  report("How often such a suspect is guilty, against chance", odds.join(", "));
}

/** Large plans take the checker far longer, so they take part in one round in ten. */
const LARGE = 9;

/** Every size and grade in turn and in each language, as stored, and with no SAT proof to catch a wrong one first. */
export function benchPlanCheck(count = "20000"): void {
  const turns = ["en", "de", "es", "en-US", "zh", "th"].map(
    (code) => [planComposer("check", code), loadLanguage(PACKAGE_ROOT, code)] as const,
  );
  const sides = Array.from({ length: 10 }, (_, round) =>
    PLAN_SIDES.filter((side) => side <= LARGE || round === 0),
  ).flat();
  let [wrong, misread] = [0, 0];
  for (let slot = 0; slot < Number(count); slot++) {
    const [make, language] = turns[Math.floor(slot / 150) % turns.length];
    const stored = JSON.parse(JSON.stringify(make(slot, sides[slot % sides.length]))) as StoredPlan;
    if (!hasOnlyItsPlacement(stored)) wrong++;
    misread += planProofreading.wordingIn(stored, language).length;
  }
  report(`${count} floor plans`, `${wrong} wrong, and ${misread} sentences not read back`);
  if (wrong + misread > 0) process.exitCode = 1;
}
