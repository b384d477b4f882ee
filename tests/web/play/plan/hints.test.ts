import fc from "fast-check";
import { expect, test } from "vitest";
import { adviceFor } from "../../../../src/web/play/advice.ts";
import { NEW_GAME, play, positionOf, writing } from "../../../../src/web/play/game.ts";
import { scribble } from "../../../../src/web/play/plan/moves.ts";
import { planSubject } from "../../../../src/web/play/plan/subject-of.ts";
import { COMMANDS, NO_AID, hintFor, type Session } from "../../../../src/web/play/session.ts";
import { madePlans } from "../../../support/plans.ts";
import { english, languageOf } from "../support.ts";
import { shed, teaRoom } from "./support.ts";
import type { PlanSubject } from "../../../../src/web/play/plan/subject.ts";

const subjects = [
  ...madePlans([6, 9]),
  ...["zh", "th"].flatMap((language) => madePlans([7], 1, { language, grades: ["hard"] })),
  teaRoom,
  shed,
].map((plan) => planSubject(plan, languageOf(plan.language)));
await subjects[0].fetchHelp!();

const signsOf = ({ game }: Session) => positionOf(game).signs;
const start: Session = { game: NEW_GAME, aid: NO_AID };

/** Some true crosses, for all and for one, and some maybes. */
function scribbled(subject: PlanSubject, seed: number): Session {
  const free = [...subject.open].filter((cell) => !subject.placement.includes(cell));
  const mark = fc.tuple(
    fc.constantFrom("cross", "not", "maybe"),
    fc.constantFrom(...subject.people),
    fc.constantFrom(...free),
  );
  return fc
    .sample(mark, { seed, numRuns: 12 })
    .reduce((now, [pen, who, cell]) => scribble(subject, now, pen, who, [cell]), start);
}

test("hints alone place everyone, from any true marks, and light no result before its reason", () => {
  for (const [index, subject] of subjects.entries()) {
    let session = index % 2 ? scribbled(subject, index) : start;
    for (let hints = 0; !subject.isFull(signsOf(session)); hints++) {
      expect(hints).toBeLessThan(150);
      session = COMMANDS.hint(subject, session);
      expect(session.aid).toMatchObject({ hint: { kind: "step" } });
      const said = [];
      for (; session.aid.kind === "hint"; session = COMMANDS.hint(subject, session))
        said.push(adviceFor(subject, session)!);
      const shown = said.map(({ lights }) => [...(lights?.values() ?? [])].includes("target"));
      expect([said.length >= 3, shown.indexOf(true)]).toEqual([true, said.length - 1]);
      for (const { lines } of said) expect(lines.join()).toMatch(/^(?!.*undefined)[^{}]{1,240}$/);
      expect(subject.wrongMarks(signsOf(session))).toEqual([]);
    }
    expect(subject.isSolved(signsOf(session))).toBe(true);
  }
});

test("a hint passes over what the maybes already show", () => {
  let passed = 0;
  for (const subject of subjects) {
    const pencilled = subject.placement.reduce((now, cell, who) => scribble(subject, now, "maybe", who, [cell]), start);
    const [plain, next] = [start, pencilled].map((session) => hintFor(subject, signsOf(session), undefined)!);
    expect(next.marks.map(({ match }) => match)).toEqual([true]);
    if (!plain.marks[0].match) passed++;
  }
  expect(passed).toBeGreaterThan(0);
});

test("the worked steps make only true marks, and end with everyone in place", () => {
  for (const subject of subjects) {
    const game = play(NEW_GAME, writing(subject.steps(undefined).flatMap(({ step }) => step.marks)));
    const { signs } = positionOf(game);
    expect([subject.wrongMarks(signs), subject.isSolved(signs)]).toEqual([[], true]);
  }
});

test("where no technique applies, a hint places someone from the answer", () => {
  const subject = planSubject({ ...teaRoom, clues: [] }, english);
  const session = COMMANDS.hint(subject, COMMANDS.hint(subject, start));
  expect(adviceFor(subject, session)!.lines).toEqual(["The answer has Ann at b1."]);
});
