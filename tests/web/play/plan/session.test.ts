import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { holdsOnPlan } from "../../../../src/puzzle/plan/holds.ts";
import { cellName, cellNamed } from "../../../../src/puzzle/plan/model.ts";
import { adviceFor } from "../../../../src/web/play/advice.ts";
import { positionOf } from "../../../../src/web/play/game.ts";
import { packPuzzle } from "../../../../src/web/play/make/link.ts";
import { openLink } from "../../../../src/web/play/open.ts";
import { merged } from "../../../../src/web/play/merge.ts";
import { cluesBrokenBy } from "../../../../src/web/play/plan/broken.ts";
import { changesInWords, surroundings } from "../../../../src/web/play/plan/describe.ts";
import { markingOf } from "../../../../src/web/play/plan/marks.ts";
import { placePerson, rubOutCell, scribble } from "../../../../src/web/play/plan/moves.ts";
import { planSubject } from "../../../../src/web/play/plan/subject-of.ts";
import { planSheet } from "../../../../src/web/play/plan/view/sheet.ts";
import { gameFrom, parseSavedGame, savedFrom } from "../../../../src/web/play/saved-game.ts";
import { COMMANDS, NO_AID, accuse, type Session } from "../../../../src/web/play/session.ts";
import { madePlans } from "../../../support/plans.ts";
import { english, languageOf } from "../support.ts";
import { MARKUP, shed, teaRoom } from "./support.ts";

const subject = planSubject(teaRoom, english);
await subject.fetchHelp!();
const [ANN, BEN, CAL, VERA] = subject.people;
const start: Session = { game: subject.newGame, aid: NO_AID };

const place = (session: Session, who: number, cell?: string) =>
  placePerson(subject, session, who, cell ? cellNamed(cell) : undefined);
const draw = (session: Session, pen, who: number, ...cells: string[]) =>
  scribble(subject, session, pen, who, cells.map(cellNamed));
const signsOf = ({ game }: Session) => positionOf(game).signs;
const marking = (session: Session) => markingOf(signsOf(session));
const placeAll = (session: Session, ...cells: string[]) =>
  cells.reduce((now, cell, who) => place(now, who, cell), session);

describe("moves on a plan", () => {
  it("keep a person in one cell, and a cell to one person", () => {
    const moved = place(place(start, ANN, "a1"), ANN, "b1");
    expect([...marking(moved).placed]).toEqual([[ANN, cellNamed("b1")]]);
    expect([place(moved, BEN, "b1"), place(moved, BEN, "c1")]).toEqual([moved, moved]);
    expect([...marking(COMMANDS.undo(subject, moved)).placed]).toEqual([[ANN, cellNamed("a1")]]);
  });

  it("bring back a maybe when its person is lifted, but not a cross that they were put on", () => {
    const marked = draw(draw(start, "maybe", ANN, "a1", "b1"), "cross", ANN, "b1");
    const lifted = marking(place(place(marked, ANN, "b1"), ANN));
    expect([[...lifted.maybe.keys()].map(cellName), lifted.crossed.size, lifted.placed.size]).toEqual([
      ["a1", "b1"],
      0,
      0,
    ]);
  });

  it("fill a run's free cells, and empty them if they are all filled", () => {
    const run = ["a1", "b1", "c1", "d1"];
    const crossed = draw(draw(place(start, ANN, "b1"), "cross", ANN, "a1"), "cross", ANN, ...run);
    expect([...marking(crossed).crossed].map(cellName)).toEqual(["a1", "d1"]);
    expect(marking(draw(crossed, "cross", ANN, ...run)).crossed.size).toBe(0);
  });

  it("never say both maybe and not of one person, and rub out from the top", () => {
    const cell = cellNamed("a1");
    const both = draw(draw(draw(start, "maybe", ANN, "a1"), "maybe", BEN, "a1"), "not", ANN, "a1");
    expect([marking(both).maybe.get(cell), marking(both).not.get(cell)]).toEqual([[BEN], [ANN]]);
    const once = rubOutCell(subject, draw(both, "cross", ANN, "a1"), cell);
    expect([signsOf(once), signsOf(rubOutCell(subject, once, cell)).size]).toEqual([signsOf(both), 0]);
  });

  it("are told in words, and so is a cell", () => {
    const told = (before: Session, after: Session) => changesInWords(subject, signsOf(before), signsOf(after));
    const ann = place(start, ANN, "a1");
    expect(told(ann, place(ann, ANN, "b1"))).toBe("Ann is at b1.");
    expect(told(ann, start)).toBe("Ann is off the plan.");
    expect(told(ann, place(ann, BEN, "a4"))).toBe("Ben is at a4. Ben shares a row or column with Ann.");
    expect(told(ann, draw(ann, "maybe", CAL, "d2", "d3"))).toBe("Cal may be at d2, d3.");
    expect(surroundings(subject, cellNamed("b3"))).toEqual(["study", "walls north and east", "door north"]);
    expect(surroundings(subject, cellNamed("c2"))).toEqual(["kitchen", "counter", "blocked", "wall west"]);
  });
});

describe("checking a plan", () => {
  it("finds wrong places, crosses and nots, oldest first, and passes over maybes", () => {
    const muddled = draw(
      draw(place(draw(start, "cross", ANN, "d2", "d1"), ANN, "a1"), "not", CAL, "c3", "d3"),
      "maybe",
      BEN,
      "d4",
    );
    expect(adviceFor(subject, COMMANDS.check(subject, muddled))!.lines).toEqual([
      "3 marks are wrong: d2; Ann at a1; Cal at c3.",
    ]);
    expect(adviceFor(subject, COMMANDS.hint(subject, muddled))!.lines).toEqual(["This should not be ruled out: d2."]);
    expect(subject.wrongMarks(signsOf(COMMANDS.erase(subject, muddled)))).toEqual([]);
  });

  it("flags a clue only if it is false wherever the rest go, and every false one once all are placed", () => {
    const subjects = madePlans([6, 8], 1, { grades: ["medium", "hard"] }).map((plan) => planSubject(plan, english));
    const trial = fc.constantFrom(...subjects).chain(({ puzzle, open, people }) =>
      fc.record({
        puzzle: fc.constant(puzzle),
        cells: fc.array(fc.constantFrom(...open), { minLength: people.length, maxLength: people.length }),
        placed: fc.subarray([...people]),
      }),
    );
    const property = fc.property(trial, ({ puzzle, cells, placed }) => {
      const untrue = puzzle.clues.flatMap((clue, index) => (holdsOnPlan(clue, puzzle.floor, cells) ? [] : index));
      expect(cluesBrokenBy(puzzle, new Map(cells.entries()))).toEqual(untrue);
      expect(untrue).toEqual(
        expect.arrayContaining(cluesBrokenBy(puzzle, new Map(placed.map((who) => [who, cells[who]])))),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe("the end of a plan", () => {
  it("comes when everyone is in place and the culprit is accused, and a wrong accusation is a hint", () => {
    expect(adviceFor(subject, placeAll(start, "b1", "a4", "d3", "d2"))).toMatchObject({ heading: "Not quite" });
    const full = placeAll(start, "b1", "a4", "c3", "d2");
    expect([full.game.solved, adviceFor(subject, full)!.suspects]).toEqual([false, [ANN, BEN, CAL]]);
    const done = accuse(subject, accuse(subject, full, BEN), CAL);
    expect(done.game).toMatchObject({ solved: true, hints: 1 });
    expect(adviceFor(subject, done)!.lines[0]).toBe("Who was alone with Vera? Answer: Cal.");
  });

  it("needs no accusation where there is no culprit", () => {
    const own = planSubject(shed, english);
    expect(own.placement.reduce((now, cell, who) => placePerson(own, now, who, cell), start).game.solved).toBe(true);
  });
});

describe("a plan's saved game", () => {
  const saved = ({ game }: Session, at = 1) => JSON.parse(JSON.stringify(savedFrom(game, at)));
  const played = draw(draw(place(start, VERA, "d2"), "maybe", VERA, "a1"), "cross", ANN, "d4");

  it("opens as it was, unless it has a cell or a person that the plan lacks", () => {
    expect(gameFrom(saved(played), subject)).toEqual(played.game);
    for (const change of [
      [cellNamed("c1"), ANN, "tick"],
      [cellNamed("e1"), ANN, "tick"],
      [0, 4, "tick"],
      [0, 20, "pencil-tick"],
    ])
      expect(gameFrom({ ...saved(played), moves: [{ write: [change] }], made: 1 }, subject)).toEqual(subject.newGame);
  });

  it("is put before another browser's if it has more people placed", () => {
    const crosses = draw(start, "cross", ANN, "a1", "a2", "a3", "b2", "b3", "b4", "d1", "d3", "d4", "c4");
    const [one, other] = [saved(place(start, BEN, "a4")), saved(crosses, 2)].map((game) => parseSavedGame(game)!);
    for (const both of [merged(one, other), merged(other, one)]) expect(both.moves).toEqual(one.moves);
  });
});

describe("a plan in a link", () => {
  it.each(["en", "zh", "th"])("comes back whole in %s, and does not hold its answer", async (language) => {
    const [plan] = madePlans([7], 1, { language, grades: ["medium"] });
    const { seed, generator, slot, ...shared } = plan;
    expect([seed, generator, slot]).not.toContain(undefined);
    const link = await packPuzzle(plan);
    expect(await openLink(link)).toEqual(shared);
    expect(await packPuzzle({ ...plan, solution: {}, culprit: { ...plan.culprit!, item: "nobody" } })).toBe(link);
    expect(planSheet(planSubject(plan, languageOf(language))).html).not.toMatch(/undefined|NaN|[{}]/);
  });

  it("is refused if it has several answers or a ragged map", async () => {
    const faultOf = async (changes: object) =>
      openLink(await packPuzzle({ ...teaRoom, ...changes })).catch(({ fault }) => fault);
    expect(await faultOf({ clues: teaRoom.clues.slice(2) })).toBe("unsound");
    expect(await faultOf({ plan: { ...teaRoom.plan, map: ["HH", ...teaRoom.plan.map] } })).toBe("damaged");
  });

  it("keeps its words as text, and names no picture that the site lacks", () => {
    const { html } = planSheet(planSubject(shed, english));
    expect(html).toContain("&#60;img");
    for (const raw of [MARKUP, "<b>yard", "example.org", "nowhere.png"]) expect(html).not.toContain(raw);
  });
});
