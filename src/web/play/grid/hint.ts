import { CULPRIT, categoryOf, itemAt } from "../../../puzzle/model.ts";
import { nextStep } from "../../../solve/deduce/explain.ts";
import { markOf, shows, type Step, type View } from "../../../solve/deduce/step.ts";
import { wordDeduction } from "../../../words/steps/deduction.ts";
import { LONGEST_HINT } from "../../../words/steps/hint-parts.ts";
import { spotList } from "../advice.ts";
import { inkOf, type Signs } from "../marks.ts";
import type { Hint } from "../subject.ts";
import { knownMarks, unplacedItems } from "./marks.ts";
import type { GridSubject } from "./subject.ts";

function whereToLook({ stored, text }: GridSubject, { clues, marks }: Step): string {
  if (clues.length === 0 && marks[0].b === CULPRIT) return text("culprit.look");
  if (clues.length === 0) return text("hint.marks", { category: stored.categories[categoryOf(marks[0].b)].name });
  const numbers = [...clues].sort((a, b) => a - b).map((clue) => clue + 1);
  const others = numbers.slice(0, -1).join(text("separator.numbers"));
  return text("hint.clues", { count: numbers.length, others, last: numbers[numbers.length - 1] });
}

export function gridHint(subject: GridSubject, signs: Signs, view: View): Hint | undefined {
  const { puzzle, answer, stored, phrasebook, text } = subject;
  const unmasked = puzzle.size.suspects === undefined || inkOf(signs).some(({ b, match }) => match && b === CULPRIT);
  const [unplaced] = [...unplacedItems(signs, puzzle.size), ...(unmasked ? [] : [CULPRIT])];
  if (unplaced === undefined) return undefined;
  const step = nextStep(puzzle, view, knownMarks(signs, puzzle.size, "grid"));
  if (!step) return { kind: "gift", marks: [markOf(itemAt(0, answer[unplaced]), unplaced, true)] };
  const { marks, uses, recalls = [] } = step;
  const shown = (recalls.length > 0 ? marks : [...marks, ...uses]).every((mark) => shows(view, mark));
  const parts = wordDeduction(step, stored, phrasebook);
  const where = whereToLook(subject, step);
  const which = text("hint.cells", { count: marks.length, cells: spotList(subject, marks) });
  // Cells with very long names are only lit.
  const fits = `${where} ${which}`.length <= LONGEST_HINT;
  return { kind: "step", marks, step, where, which: fits ? which : "", parts, view: shown ? view : "grid" };
}
