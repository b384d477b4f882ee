import { CULPRIT, categoryOf, partsIn, type Puzzle } from "../../puzzle/model.ts";
import { logicOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { solutionSteps } from "../../solve/deduce/explain.ts";
import type { Mark, Step, View } from "../../solve/deduce/step.ts";
import { cluesCitedBy, groupedInSteps, isPlacing, joined, pointRunsOf } from "../../solve/deduce/worked/merge.ts";
import { wayIn } from "../../solve/deduce/worked/way-in.ts";
import { say, type Phrasebook } from "../language/say.ts";
import { wordWayIn } from "./hint.ts";
import { StepWriter, type Explainable } from "./step-writer.ts";

type Styled = Explainable & Pick<StoredPuzzle, "style">;

export interface WorkedStep {
  step: Step;
  text: string;
}

/** A row is explained by position, since the fill-in table is what its reader has. */
export const viewOf = ({ style }: Pick<StoredPuzzle, "style">): View => (style === "row" ? "table" : "grid");

export const wordStep = (step: Step, puzzle: Explainable, phrasebook: Phrasebook): string =>
  new StepWriter(puzzle, phrasebook).write(step);

/** Where names are long, a step with more words than this is told as two. */
const MOST_WORDS = 45;

function inBreaths(step: Step, writer: StepWriter, before: WorkedStep[]): void {
  const text = writer.write(
    step,
    before.some((told) => told.step.clues.length > 0),
  );
  const runs = step.parts && !step.assume && text.split(" ").length > MOST_WORDS ? pointRunsOf(step.parts) : [];
  // A placing stays with the tick that brings it.
  const [cut] = [...runs.keys()]
    .filter((i) => i > 0 && !isPlacing(runs[i]))
    .sort((x, y) => Math.abs(2 * x - runs.length) - Math.abs(2 * y - runs.length));
  if (cut === undefined) before.push({ step, text });
  else for (const half of [runs.slice(0, cut), runs.slice(cut)]) inBreaths(joined(half.flat()), writer, before);
}

/** The deductions at the head of a solution that only copy a match from a clue, if two clues or more give them. */
function copiedMatches(deductions: readonly Step[], { clues }: Puzzle): Step[] {
  const copies = ({ point, lead, uses, clues: cited }: Step): boolean =>
    !point ||
    (!lead &&
      point.match &&
      uses.length === 0 &&
      partsIn(cited.map((clue) => clues[clue])).some(
        (part) => part.kind === "same" && [point.subject, ...point.others].every((item) => part.items.includes(item)),
      ));
  const head = deductions.slice(
    0,
    Math.max(
      0,
      deductions.findIndex((one) => !copies(one)),
    ),
  );
  return cluesCitedBy(head).length > 1 ? head : [];
}

export function workedSolution(puzzle: Styled, phrasebook: Phrasebook, view: View = viewOf(puzzle)): WorkedStep[] {
  const writer = new StepWriter(puzzle, phrasebook);
  const logic = logicOf(puzzle);
  const worked: WorkedStep[] = [];
  const deductions = solutionSteps(logic, view, writer.voice.names()).flatMap((step) =>
    step.assume ? [step] : (step.parts ?? [step]),
  );
  // A child is told every match.
  const copied = puzzle.children ? [] : copiedMatches(deductions, logic);
  if (copied.length > 0) worked.push({ step: joined(copied), text: writer.stated(joined(copied)) });
  for (const parts of groupedInSteps(deductions.slice(copied.length))) inBreaths(joined(parts), writer, worked);
  // A culprit who was found on the way is named again at the end.
  const unmasks = ({ a, b, match }: Mark): boolean => match && b === CULPRIT && categoryOf(a) === logic.size.suspects;
  const found = worked
    .slice(0, -1)
    .flatMap(({ step }) => step.marks)
    .find(unmasks);
  const last = worked.at(-1);
  if (found && last) last.text = writer.withVerdict(last.text, found.a);
  return worked;
}

/**
 * A book's hint: where the way in is, without what is found there. It is added to `given`, the book's hints so far.
 * One that is there already goes on to name a clue that the solution uses next.
 */
export function firstHint(
  puzzle: Styled,
  phrasebook: Phrasebook,
  view = viewOf(puzzle),
  given = new Set<string>(),
): string {
  const logic = logicOf(puzzle);
  const way = wayIn(logic, view);
  let hint = wordWayIn(way, puzzle.categories, phrasebook);
  if (way && given.has(hint)) {
    const used = cluesCitedBy(solutionSteps(logic, view));
    const later = used.slice(used.findIndex((clue) => way.clues.includes(clue)) + 1);
    const longer = later
      .filter((clue) => !way.clues.includes(clue))
      .map((clue) => hint + say(phrasebook, "steps.space") + say(phrasebook, "steps.hint.next", { number: clue + 1 }));
    hint = longer.find((text) => !given.has(text)) ?? hint;
  }
  given.add(hint);
  return hint;
}
