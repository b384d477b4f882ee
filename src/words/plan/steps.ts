// A floor plan's worked solution and hints, in words.
import { cardOf, culpritOf, type PlanPuzzle } from "../../puzzle/plan/model.ts";
import { planLogicOf } from "../../puzzle/plan/stored.ts";
import { planRuns } from "../../solve/deduce/plan/explain.ts";
import type { Argument, PlanMark, PlanStep } from "../../solve/deduce/plan/step.ts";
import type { Phrasebook } from "../language/say.ts";
import { LONGEST_HINT, inHintParts } from "../steps/hint-parts.ts";
import { PlanTerms, type ExplainablePlan } from "./worked/terms.ts";
import { wasOn } from "./worked/whereabouts.ts";
import { PlanStepWriter } from "./worked/writer.ts";

export interface WorkedPlanStep extends PlanStep {
  readonly text: string;
}

const ticksOf = (steps: readonly PlanStep[]): PlanMark[] =>
  steps.flatMap(({ marks }) => marks.filter(({ match }) => match));

/** Names the culprit and says why, if everyone is placed. */
function verdictOf(terms: PlanTerms, puzzle: PlanPuzzle, ticks: readonly PlanMark[]): string[] {
  const { aloneWith, floor, people } = puzzle;
  if (aloneWith === undefined || ticks.length < people) return [];
  const placement = ticks.toSorted((a, b) => a.who - b.who).map(({ cell }) => cell);
  const [who, victim] = [culpritOf(puzzle, placement)!, aloneWith].map((person) => terms.who([person]));
  return [
    terms.sentence(terms.say("verdict", { who, victim, x: terms.names.areas[floor.areaAt[placement[aloneWith]]].in })),
  ];
}

/** Every placement with its reason, and then the culprit. For a plan beyond the ladder, it stops where that does. */
export function workedPlan(file: ExplainablePlan, phrasebook: Phrasebook): WorkedPlanStep[] {
  const [puzzle, terms] = [planLogicOf(file), new PlanTerms(file, phrasebook)];
  const writer = new PlanStepWriter(terms, puzzle);
  const steps = [...planRuns(puzzle)].flat();
  const verdict = verdictOf(terms, puzzle, ticksOf(steps));
  return steps.map((step, i) => {
    terms.hasCited ||= i > 0 && steps[i - 1].clues.length > 0;
    return { ...step, text: terms.paragraph([...writer.sentences(step), ...(i === steps.length - 1 ? verdict : [])]) };
  });
}

/** One deduction in three strengths. No text is longer than LONGEST_HINT. */
export interface PlanHint extends PlanStep {
  /** Where to look. */
  readonly look: string;
  /** The reasoning, short of its result. It is one text, but for a long "what if". */
  readonly reasons: readonly string[];
  /** What to mark. */
  readonly result: string;
}

function lookOf(terms: PlanTerms, { reason, finding }: Argument): string {
  const who = terms.who(finding?.people ?? []);
  if ("fact" in reason) {
    const { clue, logic } = reason.fact;
    if (clue === undefined) return terms.say("look.victim", { who: terms.who([cardOf(logic)!]) });
    return terms.say(finding!.people.length === 1 ? "look.clueFor" : "look.clue", {
      clue: terms.phrases.clues([clue]),
      who,
    });
  }
  switch (reason.form) {
    case "only-person":
    case "only-cell":
      return terms.say(reason.form === "only-cell" ? "look.onlyCell" : "look.onlyPerson", {
        line: terms.lines(reason.line),
      });
    case "confined":
    case "locked-set":
      return terms.say(reason.form === "confined" ? "look.confined" : "look.locked", { who: terms.who(reason.people) });
    case "nowhere":
      return terms.say("look.nowhere", { who: terms.who([reason.who]) });
    default:
      return terms.say(reason.form === "trial" ? "look.trial" : "look.placed", { who });
  }
}

function hintOf(terms: PlanTerms, puzzle: PlanPuzzle, step: PlanStep): PlanHint {
  const [full, terse] = [false, true].map((isTerse) => {
    const { before, because, result } = new PlanStepWriter(terms, puzzle, isTerse).telling(step);
    return { parts: inHintParts([...before, terms.sentence(because)], terms.phrases.say("space")), result };
  });
  const reasons = terse.parts.length < full.parts.length ? terse.parts : full.parts;
  const [look] = inHintParts([terms.finished(lookOf(terms, step.argument))], "");
  return { ...step, look, reasons, result: inHintParts([terms.sentence(full.result)], "")[0] };
}

/**
 * The next deduction for a solver who has these true marks. It takes the cards, and the lines of those who are placed,
 * as read. There is none when everyone is placed, or where the ladder stops.
 */
export function planHints(
  file: ExplainablePlan,
  phrasebook: Phrasebook,
  marks: readonly PlanMark[],
): PlanHint | undefined {
  const puzzle = planLogicOf(file);
  for (const [step] of planRuns(puzzle, marks)) return hintOf(new PlanTerms(file, phrasebook), puzzle, step);
  return undefined;
}

/**
 * A book's three hints, from the first place where reading the cards is not enough: where to look, the reasoning,
 * and the placement that it leads to. Where the cards are enough throughout, they are about the second placement.
 */
export function planBookHints(file: ExplainablePlan, phrasebook: Phrasebook): [string, string, string] {
  const [puzzle, terms] = [planLogicOf(file), new PlanTerms(file, phrasebook)];
  const runs: PlanStep[][] = [];
  const isPlain = ([first]: readonly PlanStep[]): boolean => first.technique === "placed";
  for (const run of planRuns(puzzle)) if (runs.push(run) && !isPlain(run)) break;
  if (runs.length === 0) return [0, 1, 2].map(() => terms.phrases.say("noHint")) as [string, string, string];
  const at = isPlain(runs.at(-1)!) ? Math.min(1, runs.length - 1) : runs.length - 1;
  const [run, placed] = [runs[at], ticksOf(runs.slice(0, at).flat())];
  const { look, reasons } = hintOf(terms, puzzle, run[0]);
  const fitting = (...choices: string[][]): string =>
    choices.map((sentences) => terms.paragraph(sentences)).find((text) => text.length <= LONGEST_HINT) ??
    choices.at(-1)![0];
  const first =
    placed.length > 0
      ? [terms.sentence(terms.say("look.first", { who: terms.who(placed.map(({ who }) => who)) }))]
      : [];
  const [{ who, cell }] = ticksOf(run);
  const reasonings = [false, true].map((terse) => {
    const { before, because, result } = new PlanStepWriter(terms, puzzle, terse).telling(run[0]);
    // A step that is not yet the placement is told with its result.
    return [...before, terms.sentence(run.length > 1 ? terms.say("so", { because, result }) : because)];
  });
  const { assume } = run[0];
  const trial = assume && [terms.sentence(terms.say("look.follow", { fact: wasOn(terms, assume.who, [assume.cell]) }))];
  return [
    fitting([...first, look], [look]),
    fitting(...reasonings, trial ?? [reasons[0]]),
    terms.sentence(wasOn(terms, who, [cell])),
  ];
}
