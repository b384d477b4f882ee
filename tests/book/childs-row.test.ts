import { expect, test } from "vitest";
import { FOR_CHILDREN } from "../../src/book/children/settings.ts";
import { layoutFor } from "../../src/book/page/layout.ts";
import { stairsFor } from "../../src/book/parts/staircase.ts";
import { parseTrim } from "../../src/book/trims.ts";
import { openTypecase } from "../../src/prepare/fonts/typecase.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { itemAt } from "../../src/puzzle/model.ts";
import { gridSubject } from "../../src/web/play/grid/subject-of.ts";
import { boardMarkup } from "../../src/web/play/grid/view/board.ts";
import { themed } from "../support/themed.ts";
import { english } from "../words/sample.ts";

const [beds] = themed("little-beds", "4x2", "easy", 1);
const measurer = openTypecase(new DiskWorld(PACKAGE_ROOT), "en");
const format = { trim: parseTrim("a4"), language: english, largePrint: false, measurer };
const bare = { ...beds, categories: beds.categories.map((category) => ({ ...category, pictures: undefined })) };

test.each([
  ["with pictures", beds, FOR_CHILDREN],
  ["without pictures", bare, FOR_CHILDREN],
  ["that was stored before puzzles said so", { ...beds, children: undefined }, FOR_CHILDREN],
  ["on an ordinary page", beds, {}],
])("a child's row %s runs from left to right on paper", (_, puzzle, young) => {
  const stairs = stairsFor(layoutFor({ ...format, ...young }), puzzle);
  const [first, last] = [0, 3].map((bed) => {
    const mark = { a: itemAt(0, bed), b: itemAt(1, 0), match: true, fresh: true };
    const [tint] = stairs.marks(stairs.smallest, [mark]);
    const [x, y] = "path" in tint ? tint.path.match(/[\d.]+/g)!.map(Number) : [];
    return { x, y };
  });
  expect([last.x - first.x, last.y - first.y]).toEqual([3 * stairs.smallest, 0]);
});

test("and on screen", () => {
  const [head] = boardMarkup(gridSubject(beds, english), "grid").html.split("<tbody>");
  expect([...head.matchAll(/title="([^"]*)"/g)].map(([, label]) => label).slice(0, 4)).toEqual(["1", "2", "3", "4"]);
});
