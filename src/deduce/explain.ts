import { itemsOf, onAxis, type Puzzle } from "../puzzle/model.ts";
import { covers, markOf, sameMark, type Mark, type Step, type View } from "./step.ts";
import type { Entry, Ledger } from "./worked/ledger.ts";
import { cluesOf, merge, usesOf } from "./worked/merge.ts";
import { trace } from "./worked/trace.ts";

/** The marks worth explaining: each item's position, or where the ladder stops short, all that is known of it. */
function goalsOf(ledger: Ledger): Mark[] {
  const { marks, size } = ledger.board;
  const [axis, items] = [itemsOf(size).filter(onAxis), itemsOf(size).filter((item) => !onAxis(item))];
  return items.flatMap((item) => {
    const position = marks.partner(item, 0);
    if (position !== undefined) return [markOf(item, position, true)];
    return axis.filter((place) => marks.crossed(item, place)).map((place) => markOf(item, place, false));
  });
}

/**
 * The worked solution from some true marks on: only the steps that lead to the answer, each soon before it is used.
 * For a puzzle beyond the ladder, it stops where the ladder does.
 */
export function explain(puzzle: Puzzle, view: View, from: readonly Mark[] = []): Step[] {
  const ledger = trace(puzzle, view, view === "table" ? from.filter((mark) => onAxis(mark.a)) : from);
  const goals = goalsOf(ledger);
  for (const goal of goals) ledger.need(goal);

  const makers = (marks: readonly Mark[]): Entry[] =>
    [...new Set(marks.flatMap((mark) => ledger.makerOf(mark) ?? []))].sort((x, y) => x.order - y.order);
  // A table has no cell for a mark between two other categories, so it is derived again wherever it is used.
  const unseen = (mark: Mark): boolean => view === "table" && !onAxis(mark.a);
  const derive = (uses: readonly Mark[]): Step[] => [
    ...new Set(makers(uses.filter(unseen)).flatMap(({ step }) => (step ? [...derive(step.uses), step] : []))),
  ];

  const runOf = ({ step, trial }: Entry): Step[] => {
    if (!step) return [];
    const { assume } = step;
    if (!trial || !assume) return [...derive(step.uses), step];
    const inner = trial.flatMap((entry) => entry.step ?? []);
    const fromBefore = (part: Step): Mark[] => part.uses.filter((use) => step.uses.some((own) => sameMark(own, use)));
    const parts = [...new Set([...inner.flatMap((part) => [...derive(fromBefore(part)), part]), ...derive(step.uses)])];
    const uses = usesOf([...parts, step]).filter((use) => !covers(assume, use));
    return [{ ...step, clues: cluesOf(parts), uses, parts }];
  };

  const runs: Step[][] = [];
  const told = new Set<Entry>();
  const tell = (entry: Entry): void => {
    if (told.has(entry) || !entry.step) return;
    told.add(entry);
    for (const earlier of makers(entry.step.uses)) tell(earlier);
    if (!entry.step.marks.every(unseen)) runs.push(runOf(entry));
  };
  for (const entry of makers(goals)) tell(entry);
  return merge(runs, view);
}

/** The step that a solver with these true marks should take next. */
export function nextStep(puzzle: Puzzle, view: View, marks: readonly Mark[]): Step | undefined {
  return explain(puzzle, view, marks)[0];
}
