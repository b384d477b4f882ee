import { covers, distinct, sameMark, shows, type Mark, type Step, type View } from "../step.ts";
import { cluesOf, usesOf } from "./merge.ts";

/** One reading of a clue makes no more marks than this, however many it could. */
const MOST_MARKS = 6;

/**
 * Turns the deductions up to one placing into runs that each end in a mark that the reader can make.
 * A table has no cell for a mark between two other categories, so there it is derived wherever it is used.
 */
export function runsOf(deductions: readonly Step[], view: View): Step[][] {
  const derive = (uses: readonly Mark[]): Step[] => {
    const makers = uses
      .filter((use) => !shows(view, use))
      .flatMap((use) => deductions.find(({ marks }) => marks.some((mark) => covers(mark, use))) ?? []);
    return [...new Set(makers.flatMap((maker) => [...derive(maker.uses), maker]))];
  };
  const runOf = (step: Step): Step[] => {
    const { assume, parts: inner = [] } = step;
    if (!assume) return [...derive(step.uses), step];
    const fromBefore = ({ uses }: Step): Mark[] => uses.filter((use) => step.uses.some((own) => sameMark(own, use)));
    const followed = inner.flatMap((part) => [...derive(fromBefore(part)), part]);
    const parts = [...new Set([...derive(step.uses).filter((maker) => !followed.includes(maker)), ...followed])];
    const uses = usesOf([...parts, step]).filter((use) => !covers(assume, use));
    return [{ ...step, clues: cluesOf(parts), uses, parts }];
  };
  return deductions.filter(({ marks }) => marks.some((mark) => shows(view, mark))).map(runOf);
}

const reading = (run: readonly Step[]): Step | undefined =>
  run.length === 1 && run[0].technique === "clue" ? run[0] : undefined;

/** Where a clue is read twice from the same marks, the first reading takes the second's conclusions. */
export function readOnce(runs: readonly Step[][]): Step[][] {
  const kept: Step[][] = [];
  for (const run of runs) {
    const later = reading(run);
    const first = kept.find((other) => {
      const earlier = reading(other);
      if (!later || earlier?.clues[0] !== later.clues[0]) return false;
      const fits = earlier.marks.length + later.marks.length <= MOST_MARKS;
      const sameGrounds = later.uses.every((use) => earlier.uses.some((own) => sameMark(own, use)));
      // A tick is left where it is, with the steps that follow from it.
      return fits && sameGrounds && [...earlier.marks, ...later.marks].every((mark) => !mark.match);
    });
    if (first && later) first[0] = { ...first[0], marks: distinct([...first[0].marks, ...later.marks]) };
    else kept.push([...run]);
  }
  return kept;
}
