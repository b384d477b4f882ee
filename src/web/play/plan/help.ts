// The solver's hints and steps, as the board shows them.
import { cellNamed, type Cell, type Person } from "../../../puzzle/plan/model.ts";
import type { PlanMark } from "../../../solve/deduce/plan/step.ts";
import type { Mark } from "../../../solve/deduce/step.ts";
import { planHints, workedPlan, type PlanHint } from "../../../words/plan/steps.ts";
import { changeOf, writing, type Change } from "../game.ts";
import { inkOf, signOf, spotOfMark, type Signs } from "../marks.ts";
import type { Hint, Subject } from "../subject.ts";
import { cluesBrokenBy } from "./broken.ts";
import { EVERYONE, isRuledOut, maybeSpot, markingOf } from "./marks.ts";
import type { PlanSubject } from "./subject.ts";

const withMarks = (signs: Signs, marks: readonly Mark[]): Signs =>
  new Map([...signs, ...marks.map((mark) => [spotOfMark(mark), signOf(mark)] as const)]);

const asBoardMark = ({ who, cell, match }: PlanMark): Mark => ({ a: cell, b: who, match });

/** A step's marks as a person would make them: where nobody is left for a cell, it has one cross for all. */
function boardMarks({ puzzle, people }: PlanSubject, signs: Signs, made: readonly PlanMark[]): Mark[] {
  const ticks = made.filter(({ match }) => match).map(asBoardMark);
  if (ticks.length > 0) return ticks;
  const marking = markingOf(withMarks(signs, made.map(asBoardMark)));
  const isBarred = (cell: Cell, who: Person): boolean =>
    isRuledOut(marking, cell, who) || cluesBrokenBy(puzzle, new Map([[who, cell]])).length > 0;
  return [...new Set(made.map(({ cell }) => cell))].flatMap((cell) =>
    people.every((who) => isBarred(cell, who))
      ? { a: cell, b: EVERYONE, match: false }
      : made.filter((mark) => mark.cell === cell).map(asBoardMark),
  );
}

/** The cells that a text names, to be lit while it is read. */
const cellsNamedIn = (text: string): Mark[] =>
  Array.from(text.matchAll(/(?<![a-z\d])[a-l](?:1[0-2]|[1-9])(?![a-z\d])/g), ([name]) => ({
    a: cellNamed(name),
    b: EVERYONE,
    match: false,
  }));

/** Whether the player's maybes show that they have got this far: all whom it is about have some, and none that it rules out. */
const isPencilled = ({ placement }: PlanSubject, signs: Signs, { marks }: PlanHint): boolean =>
  marks.every(
    ({ who, cell, match }) => !match && signs.has(maybeSpot(placement[who], who)) && !signs.has(maybeSpot(cell, who)),
  );

/** Rubs out the maybes that a step rules out, and pencils the few cells that it leaves someone. */
function pencilling(signs: Signs, { marks, argument: { leaves = [], finding } }: PlanHint): Change[] {
  if (marks.some(({ match }) => match)) return [];
  const gone = marks.map(({ who, cell }) => maybeSpot(cell, who)).filter((spot) => signs.has(spot));
  const left = finding ? leaves.map((cell) => maybeSpot(cell, finding.people[0])) : [];
  return [...gone.map((spot) => changeOf(spot, undefined)), ...left.map((spot) => changeOf(spot, "pencil-tick"))];
}

export function nextPlanHint(subject: PlanSubject, signs: Signs): Hint | undefined {
  const { stored, phrasebook, people, placement } = subject;
  const waiting = people.find((who) => !markingOf(signs).placed.has(who));
  if (waiting === undefined) return undefined;
  const known = inkOf(signs).flatMap(({ a: cell, b, match }) =>
    (b === EVERYONE ? people : [b]).map((who): PlanMark => ({ who, cell, match })),
  );
  let hint = planHints(stored, phrasebook, known);
  while (hint && isPencilled(subject, signs, hint)) {
    known.push(...hint.marks);
    hint = planHints(stored, phrasebook, known);
  }
  if (!hint) return { kind: "gift", marks: [{ a: placement[waiting], b: waiting, match: true }] };
  const marks = boardMarks(subject, signs, hint.marks);
  return {
    kind: "step",
    marks,
    step: { clues: hint.clues, uses: cellsNamedIn(hint.reasons.join(" ")), marks },
    where: hint.look,
    parts: [...hint.reasons, hint.result],
    move: { write: [...writing(marks).write, ...pencilling(signs, hint)] },
  };
}

export function planSteps(subject: PlanSubject): ReturnType<Subject["steps"]> {
  let signs: Signs = new Map();
  return workedPlan(subject.stored, subject.phrasebook).map(({ clues, marks: made, text }) => {
    const marks = boardMarks(subject, signs, made);
    signs = withMarks(signs, marks);
    return { text, step: { clues, uses: cellsNamedIn(text), marks } };
  });
}
