import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { adviceFor } from "../../../src/web/play/advice.ts";
import { NEW_GAME, UNDO_DEPTH, folded, play, positionOf, undo } from "../../../src/web/play/game.ts";
import { hintFor } from "../../../src/web/play/session.ts";
import { PENS, cellOf, isVisible, knownMarks, ruledOut, wrongMarks } from "../../../src/web/play/grid/marks.ts";
import { spotOfMark, pairOf } from "../../../src/web/play/marks.ts";
import type { Spot } from "../../../src/web/play/marks.ts";
import type { Pen } from "../../../src/web/play/grid/marks.ts";
import {
  COMMANDS,
  isFinished,
  resumed,
  strike,
  withView,
  type Command,
  type Session,
} from "../../../src/web/play/session.ts";
import { write } from "../../../src/web/play/grid/moves.ts";
import { withSolve } from "../../../src/web/play/solves.ts";
import { gridSubject } from "../../../src/web/play/grid/subject-of.ts";
import { clockText } from "../../../src/web/play/time.ts";
import { markOf } from "../../../src/solve/deduce/step.ts";
import { GRADES } from "../../../src/puzzle/grade.ts";
import { categoryOf, itemAt, itemsOf } from "../../../src/puzzle/model.ts";
import { axisCells, english, languageOf, sessionIn, subjectAt } from "./support.ts";
import type { GridSubject } from "../../../src/web/play/grid/subject.ts";

const subject = subjectAt("4x3", "medium");
const { size } = subject.puzzle;
const [right, wrong] = [axisCells(subject.stored), axisCells(subject.stored, 1)];

const mark = (session: Session, cells: readonly Spot[], pen: Pen, of = subject): Session =>
  cells.reduce((now, cell) => write(of, now, cell, pen), session);
const run = (session: Session, ...commands: Command[]): Session =>
  commands.reduce((now, command) => COMMANDS[command](subject, now), session);
const signsOf = ({ game }: Session) => positionOf(game).signs;
const everyCell = ({ puzzle }: GridSubject): Spot[] =>
  itemsOf(puzzle.size).flatMap((a, _, items) =>
    items.filter((b) => categoryOf(a) < categoryOf(b)).map((b) => cellOf(a, b)),
  );

describe("marks", () => {
  it("takes each pen through its signs and back to blank", () => {
    const after = (pen: Pen) =>
      [1, 2, 3].map((taps) => signsOf(mark(sessionIn("grid"), Array(taps).fill(right[0]), pen)).get(right[0]));
    expect(after("cycle")).toEqual(["cross", "tick", undefined]);
    expect(after("tick")).toEqual(["tick", undefined, "tick"]);
    expect(after("cross")).toEqual(["cross", undefined, "cross"]);
    expect(after("pencil")).toEqual(["pencil-cross", "pencil-tick", undefined]);
  });

  it("crosses a tick's row and column, and restores them when it is taken back", () => {
    const ticked = mark(mark(sessionIn("grid"), [cellOf(0, 9)], "cross"), [cellOf(0, 8)], "tick");
    const expected = [cellOf(0, 9), cellOf(0, 10), cellOf(0, 11), cellOf(1, 8), cellOf(2, 8), cellOf(3, 8)];
    expect(ruledOut(signsOf(ticked), size)).toEqual(new Set(expected));
    const back = mark(ticked, [cellOf(0, 8)], "tick");
    expect(ruledOut(signsOf(back), size).size).toBe(0);
    expect([...signsOf(back)]).toEqual([[cellOf(0, 9), "cross"]]);
  });

  it("neither judges pencil marks nor reasons from them", () => {
    const signs = signsOf(mark(sessionIn("grid"), [right[0], wrong[0], wrong[0]], "pencil"));
    expect(signs.size).toBe(2);
    expect([wrongMarks(signs, subject.answer), knownMarks(signs, size, "grid")]).toEqual([[], []]);
  });

  it("undoes and redoes any run of moves, restarts included", () => {
    const move = fc.oneof(
      fc.tuple(fc.constantFrom(...everyCell(subject)), fc.constantFrom(...PENS)),
      fc.nat(subject.puzzle.clues.length - 1),
      fc.constant("restart" as const),
    );
    const property = fc.property(fc.array(move, { maxLength: 25 }), (moves) => {
      let session = sessionIn("grid");
      const history = [positionOf(session.game)];
      for (const next of moves) {
        if (typeof next === "number") session = strike(session, next);
        else session = next === "restart" ? run(session, next) : write(subject, session, ...next);
        history.push(positionOf(session.game));
      }
      for (const before of history.slice(0, -1).reverse())
        expect(positionOf((session = run(session, "undo")).game)).toEqual(before);
      for (const after of history.slice(1)) expect(positionOf((session = run(session, "redo")).game)).toEqual(after);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it("folds a very long history without changing the position or the last moves", () => {
    let game = play(NEW_GAME, { write: [[0, 8, "tick"]] });
    for (let move = 0; move < 2 * UNDO_DEPTH + 1; move++) game = play(game, { strike: 2 });
    expect(game.moves.length).toBeLessThan(UNDO_DEPTH + 10);
    expect(positionOf(game)).toEqual({ signs: new Map([[cellOf(0, 8), "tick"]]), struck: new Set([2]) });
    expect(positionOf(undo(game)).struck.size).toBe(0);
  });
});

describe("the finish", () => {
  it("is noticed when ticks place every item, and not before", () => {
    const nearly = mark(sessionIn("table"), right.slice(1), "tick");
    expect(nearly.game.solved).toBe(false);
    const done = mark(nearly, [right[0]], "tick");
    expect(done.game.solved).toBe(true);
    expect(adviceFor(subject, done)).toMatchObject({ finished: true, heading: "Solved!" });
  });

  it("is noticed when only a chain of ticks joins items to the axis", () => {
    const { answer } = subject;
    const items = itemsOf(size);
    const chain = items.flatMap((a) =>
      items.filter((b) => categoryOf(b) === categoryOf(a) + 1 && answer[a] === answer[b]).map((b) => cellOf(a, b)),
    );
    expect(mark(sessionIn("grid"), chain, "tick").game.solved).toBe(true);
  });

  it("is not a full table with a wrong tick, nor a tick in every cell", () => {
    const full = mark(sessionIn("table"), wrong, "tick");
    expect(adviceFor(subject, full)).toMatchObject({ tone: "bad" });
    expect([full.game.solved, mark(full, right, "tick").game.solved]).toEqual([false, false]);
  });

  it("does not count after giving up, until a restart", () => {
    const seen = run(sessionIn("table"), "give-up", "compare", "close");
    expect(mark(seen, right, "tick").game.solved).toBe(false);
    expect(mark(run(seen, "restart"), right, "tick").game).toMatchObject({ solved: true, peeked: true });
  });

  it("gives each try its own time and hints, through any undoing and redoing of a restart", () => {
    const second = run(sessionIn("table"), "hint", "hint", "hint", "hint", "hint", "restart", "hint");
    const hintsAfter = (...commands: Command[]): number => run(second, ...commands).game.hints;
    expect([hintsAfter(), hintsAfter("undo"), hintsAfter("undo", "redo"), hintsAfter("undo", "redo", "undo")]).toEqual([
      1, 2, 1, 2,
    ]);
  });

  it("counts a check as a hint only if it finds a mistake", () => {
    const hintsFor = (cell: Spot): number => run(mark(sessionIn("table"), [cell], "tick"), "check", "check").game.hints;
    expect([hintsFor(right[0]), hintsFor(wrong[0])]).toEqual([0, 1]);
  });

  it("counts a hint or a mistake once, however often it is opened", () => {
    const again = run(sessionIn("table"), "hint", "close", "hint", "hint", "hint", "hint", "undo", "hint");
    const muddled = mark(sessionIn("table"), [wrong[0]], "tick");
    const told = run(muddled, "check", "close", "check", "close", "hint");
    expect([again, told, run(mark(told, [wrong[5]], "tick"), "check")].map(({ game }) => game.hints)).toEqual([
      1, 1, 2,
    ]);
  });

  it("that an earlier release folded is undone a mark at a time, and keeps its date when redone", () => {
    const { game } = mark(sessionIn("table"), right, "tick");
    const old = folded({ ...withSolve(game, "2027-01-01"), finish: undefined }, game.made);
    const undone = run({ ...sessionIn("table"), game: resumed(subject, old) }, "undo");
    expect([...signsOf(undone).keys()]).toEqual(right.slice(0, -1));
    for (const session of [undone, { ...undone, game: undo(old) }])
      expect(run(session, "redo").game.finish).toMatchObject({ on: "2027-01-01" });
  });

  it("shows hours only once there are any", () => {
    expect([5, 754, 3601].map(clockText)).toEqual(["0:05", "12:34", "1:00:01"]);
  });
});

describe("hints", () => {
  it("come in stages: the clue, the cells, the reason, and then the move", () => {
    const stages = [1, 2, 3, 4].map((presses) => run(sessionIn("table"), ...Array<Command>(presses).fill("hint")));
    const [clue, cells, reason] = stages.map((session) => adviceFor(subject, session)!);
    expect(clue.lines[0]).toContain(String(clue.clues![0] + 1));
    expect(clue.lights).toBeUndefined();
    expect(cells.lines[1]).toContain(subject.stored.categories[0].name);
    expect(reason.lines).not.toEqual(cells.lines);
    expect(signsOf(stages[2]).size).toBe(0);
    expect([...signsOf(stages[3]).keys()]).toEqual([...cells.lights!.keys()]);
    expect(stages[3].game.hints).toBe(1);
  });

  it("point out the oldest wrong mark first, and offer to rub it out", () => {
    const muddled = mark(mark(sessionIn("table"), [right[5]], "cross"), [wrong[0]], "tick");
    expect(adviceFor(subject, run(muddled, "hint"))!.lights).toEqual(new Map([[right[5], "wrong"]]));
    expect([...signsOf(run(muddled, "hint", "hint")).keys()]).toEqual([wrong[0]]);
  });

  it("say so when the wrong mark has no cell in the table", () => {
    const other = itemsOf(size).find((item) => categoryOf(item) === 2 && subject.answer[item] !== subject.answer[8])!;
    const session = withView(subject, mark(sessionIn("grid"), [cellOf(8, other)], "tick"), "table");
    expect(adviceFor(subject, run(session, "hint"))!.lines).toContain(subject.text("check.onGrid"));
  });

  const cases = GRADES.flatMap((grade) => (["table", "grid"] as const).map((view) => [grade, view] as const));
  it.each(cases)("finish a %s puzzle in the %s by deduction, from any true marks", (grade, view) => {
    for (const [slot, sizeName] of ["4x3", "5x4", "4x4"].entries()) {
      const played = subjectAt(sizeName, grade, slot);
      let session = sessionIn(view);
      for (const cell of fc.sample(fc.constantFrom(...everyCell(played)), { seed: slot, numRuns: slot * 6 })) {
        const [a, b] = pairOf(cell);
        session = write(played, session, cell, played.answer[a] === played.answer[b] ? "tick" : "cross");
      }
      for (let hints = 0; !session.game.solved; hints++) {
        expect(hints).toBeLessThan(300);
        const known = new Set(knownMarks(signsOf(session), played.puzzle.size, "grid").map(spotOfMark));
        for (let press = 0; press < 3; press++) session = COMMANDS.hint(played, session);
        expect(session.aid).toMatchObject({ hint: { kind: "step" }, stage: 3 });
        const advice = adviceFor(played, session)!;
        for (const [cell, light] of advice.lights!)
          if (light === "target") expect([isVisible(cell, advice.view), known.has(cell)]).toEqual([true, false]);
        while (session.aid.kind === "hint") session = COMMANDS.hint(played, session);
      }
    }
  });

  it("do not wait for a cross that a tick has already made", () => {
    const marks = [right[0], wrong[0]].map((cell, index) => markOf(...pairOf(cell), index === 0));
    const hinted: Session = { ...sessionIn("grid"), aid: { kind: "hint", hint: { kind: "gift", marks }, stage: 3 } };
    expect([wrong[0], right[0]].map((cell, index) => mark(hinted, [cell], index ? "tick" : "cross").aid.kind)).toEqual([
      "hint",
      "none",
    ]);
  });

  it("give a tick from the answer where no technique applies", () => {
    const clueless = gridSubject({ ...subject.stored, clues: [] }, english);
    const marks = [{ a: subject.answer[itemAt(1, 0)], b: itemAt(1, 0), match: true }];
    expect(hintFor(clueless, new Map(), "grid")).toEqual({ kind: "gift", marks });
  });
});

describe("checking, comparing and the worked solution", () => {
  const muddled = mark(sessionIn("table"), [right[0], wrong[5], right[9], wrong[10]], "tick");

  it("lights every wrong mark, and rubs them out or goes back to before the first", () => {
    expect([...adviceFor(subject, run(muddled, "check"))!.lights!.keys()]).toEqual([wrong[5], wrong[10]]);
    expect([...signsOf(run(muddled, "erase")).keys()]).toEqual([right[0], right[9]]);
    expect([...signsOf(run(muddled, "rewind")).keys()]).toEqual([right[0]]);
  });

  it("shows the answer against the player's marks, and keeps those as they were", () => {
    const compared = run(muddled, "compare");
    const { signs, lights, lines } = adviceFor(subject, compared)!;
    expect(right.map((cell) => signs!.get(cell))).toEqual(right.map(() => "tick"));
    expect([lights!.get(right[0]), lights!.get(wrong[5])]).toEqual(["right", "wrong"]);
    expect(lines.slice(0, 2)).toEqual([subject.stored.answer, "Your marks: 2 right, 2 wrong."]);
    expect(signsOf(run(mark(compared, [right[1]], "tick"), "close"))).toEqual(signsOf(muddled));
  });

  it.each(["table", "grid"] as const)("steps through to the answer in the %s", (view) => {
    const end = run(sessionIn(view), "walk", ...Array<Command>(200).fill("forward"));
    const shown = adviceFor(subject, end)!.signs!;
    const write = [...shown].map(([cell, sign]) => [...pairOf(cell), sign] as const);
    expect(isFinished(subject, play(NEW_GAME, { write }))).toBe(true);
    expect(adviceFor(subject, run(end, "back"))!.signs!.size).toBeLessThan(shown.size);
    expect(end.game).toEqual({ ...NEW_GAME, peeked: true });
  });

  it.each(["en", "zh", "th"])("has whole sentences for every kind of advice in %s", (code) => {
    const spoken = gridSubject(subject.stored, languageOf(code));
    const starts = [sessionIn("table"), muddled, mark(sessionIn("grid"), right, "tick")];
    for (const start of starts)
      for (const command of ["hint", "check", "give-up", "compare", "walk"] as const)
        for (let press = 0, session = start; press < 3; press++) {
          const { heading, lines, actions } = adviceFor(spoken, (session = COMMANDS[command](spoken, session))) ?? {};
          const labels = actions?.map(([, label]) => spoken.text(`actions.${label}`));
          expect([heading, lines, labels].join()).not.toMatch(/[{}]|undefined/);
        }
  });
});
