import { expect, test } from "vitest";
import { composePuzzle } from "../../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../../src/project/disk/package.ts";
import { parseSize } from "../../../src/puzzle/size.ts";
import { covers, shows } from "../../../src/solve/deduce/step.ts";
import { adviceFor } from "../../../src/web/play/advice.ts";
import { positionOf } from "../../../src/web/play/game.ts";
import { knownMarks } from "../../../src/web/play/grid/marks.ts";
import { COMMANDS } from "../../../src/web/play/session.ts";
import { gridSubject } from "../../../src/web/play/grid/subject-of.ts";
import { sessionIn } from "./support.ts";

function subjectFor(code, id, size, grade, devices) {
  const language = loadLanguage(PACKAGE_ROOT, code);
  const theme = listThemes(PACKAGE_ROOT, code).find((one) => one.id === id && one.language === code);
  const order = { seed: "hints", collection: "", slot: 0, size: parseSize(size), grade, theme, language };
  return gridSubject(composePuzzle({ ...order, options: { devices } }), language);
}

/** Presses Hint until no hint is left, and gives each hint with all that it said and the marks that it started from. */
function playThrough(subject, view) {
  const hints = [];
  for (let session = COMMANDS.hint(subject, sessionIn(view)); session.aid.kind === "hint";) {
    const { hint } = session.aid;
    const known = knownMarks(positionOf(session.game).signs, subject.puzzle.size, "grid");
    const said = [];
    for (; session.aid.kind === "hint"; session = COMMANDS.hint(subject, session))
      said.push(adviceFor(subject, session));
    expect(hints.push({ hint, known, said })).toBeLessThan(300);
    session = COMMANDS.hint(subject, session);
  }
  return hints;
}

const PUZZLES = [
  ["en", "houses", "5x5", "expert"],
  ["en", "studios", "5x4", "hard"],
  ["en", "swim", "5x3", "medium", ["second-order", "sums"]],
  ["en", "detective", "5x4", "expert"],
  ["en", "manor", "4x3", "hard"],
  ["zh", "houses", "5x4", "expert"],
  ["zh", "mystery", "4x3", "medium"],
  ["th", "houses", "5x4", "expert"],
  ["th", "mystery", "4x3", "hard"],
];

test.each(PUZZLES.flatMap((puzzle) => ["table", "grid"].map((view) => [view, ...puzzle])))(
  "on the %s, hints alone solve a puzzle in %s (%s, %s, %s), one short deduction at a time",
  (view, code, id, size, grade, devices) => {
    const subject = subjectFor(code, id, size, grade, devices);
    const hints = playThrough(subject, view);
    for (const { hint, known, said } of hints) {
      const { step, parts, marks } = hint;
      const where = parts?.join(" ");
      expect(hint.kind).toBe("step");
      for (const { lines } of said) expect(lines.join(" ").length, where).toBeLessThanOrEqual(240);
      expect(step.parts === undefined || step.assume !== undefined, where).toBe(true);
      expect(
        marks.every((mark) => shows(said[0].view, mark)),
        where,
      ).toBe(true);
      for (const clue of step.clues) expect(where).toMatch(new RegExp(`(?<!\\d)${clue + 1}(?!\\d)`));
      if (["clue", "through-clue", "two-clues", "block", "two-blocks"].includes(step.technique))
        expect(step.clues, where).not.toEqual([]);
      expect(
        step.uses.filter((use) => !known.some((mark) => covers(mark, use))),
        where,
      ).toEqual([]);
      if (step.technique === "last-cell")
        expect(isLastOpen(asFound(marks[0], step), known, subject.puzzle.size), where).toBe(true);
    }
    const placed = hints.flatMap(({ hint }) => hint.marks).filter(({ match }) => match);
    expect(placed.length).toBeGreaterThanOrEqual(subject.puzzle.size.positions * subject.puzzle.size.categories);
  },
);

/** Whether the board already shows every other cell of a mark's row, or of its column, crossed out. */
/** A table has no cell for two items off the axis, so their tick is made in the column of the one that is placed. */
function asFound(mark, { uses }) {
  const placed = uses.find(({ a, match }) => match && a === mark.a);
  return placed ? { a: Math.min(placed.b, mark.b), b: Math.max(placed.b, mark.b) } : mark;
}

function isLastOpen({ a, b }, known, { positions }) {
  const crosses = known.filter((mark) => !mark.match && mark.a >> 3 === a >> 3 && mark.b >> 3 === b >> 3);
  return [crosses.filter((mark) => mark.a === a), crosses.filter((mark) => mark.b === b)].some(
    (line) => line.length === positions - 1,
  );
}

test("names of any length leave every part of a hint short, and lose none of its words", () => {
  const { stored, phrasebook } = subjectFor("en", "houses", "4x3", "expert");
  const long = (phrase) => [phrase].flat().map((text) => `${text} ${"and so on ".repeat(9).trim()}`);
  const categories = stored.categories.map((category) => {
    const who = long(category.speech.who);
    return { ...category, speech: { ...category.speech, who: who.length > 1 ? who : who[0] } };
  });
  const hints = playThrough(gridSubject({ ...stored, categories }, phrasebook), "grid");
  expect(hints.some(({ hint }) => hint.parts.length > 1)).toBe(true);
  for (const { hint, said } of hints) {
    expect(said.slice(2).flatMap(({ lines }) => lines)).toEqual(hint.parts);
    expect(Math.max(...hint.parts.map(({ length }) => length))).toBeLessThanOrEqual(240);
    expect(hint.parts.at(-1)).toMatch(/\.$/);
  }
});
