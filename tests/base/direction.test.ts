import { expect, test } from "vitest";
import { markup } from "../../src/base/markup.ts";
import { isolated } from "../../src/base/text/direction.ts";
import { runsOf } from "../../src/draw/runs.ts";
import { exportAsText } from "../support/exports.ts";
import { finishOwnPuzzle } from "../../src/project/collection/own-puzzle.ts";
import { parsePuzzle } from "../../src/puzzle/parse.ts";
import { gridSubject } from "../../src/web/play/grid/subject-of.ts";
import { clueMarkup } from "../../src/web/play/grid/view/clue.ts";
import { english } from "../words/sample.ts";

const [DANA, NOA, SARA] = ["דנה", "נועה לוי", "سارة"];
const shown = (text) => text.replaceAll("\u2067", "[").replaceAll("\u2069", "]");

test.each([
  [`In order: ${DANA}, ${NOA} and ${SARA}.`, `In order: [${DANA}], [${NOA}] and [${SARA}].`],
  [`${DANA} (4), ${SARA} 2 or none`, `[${DANA}] (4), [${SARA}] 2 or none`],
  [`${DANA}、${SARA}和Bo`, `[${DANA}]、[${SARA}]和Bo`],
  [`${DANA} · ${NOA}\t${SARA}`, `[${DANA}] · [${NOA}]\t[${SARA}]`],
  [`${DANA} לפני Bo, ${NOA} אחריו.`, `[${DANA} לפני Bo, ${NOA} אחריו.]`],
  ["Dana, 达娜 and ดานา", "Dana, 达娜 and ดานา"],
])("right-to-left names are isolated, once, and a whole sentence as one: %#", (text, right) => {
  expect(shown(isolated(isolated(text)))).toBe(right);
});

const text = `First to last: ${DANA}, ${NOA}, ${SARA}.`;
const RIGHT = `[${DANA}], [${NOA}], [${SARA}].`;
const categories = [
  { name: "Place", items: [1, 2, 3] },
  { name: "Pupil", items: [DANA, NOA, SARA] },
];
const file = parsePuzzle({ categories, clues: [{ kind: "before", items: [DANA, NOA, SARA], text }] }, "a test");
const puzzle = finishOwnPuzzle(file, "a test", english);

test.each(["text", "markdown", "html"])("a clue's names keep their order in %s", (as) => {
  expect(shown(exportAsText(puzzle, english, { as }))).toContain(`last: ${RIGHT}`);
});

test("and on a page, whose attributes stay as they are", () => {
  expect(shown(clueMarkup(gridSubject(puzzle, english), 0).html).replace(/<.*?>|(?<=\[)\[|\](?=<)/g, "")).toContain(
    `${DANA}], [`,
  );
  expect(shown(markup`<p title="${DANA}">${text}</p>`.html)).toBe(`<p title="${DANA}">First to last: ${RIGHT}</p>`);
});

test("and in a picture, even on a line that has nothing but names", () => {
  const lines = ["First to last:", `${DANA}, ${NOA}`];
  const runs = runsOf({ lines, x: 0, y: 0, size: 10, align: "left", face: {} }, { width: (words) => words.length });
  expect(runs.map(({ pieces }) => pieces)).toEqual([["First to last:"], [DANA, ", ", NOA]]);
});
