import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { silent } from "../../../src/base/report.ts";
import { MM } from "../../../src/book/trims.ts";
import { saveTexts } from "../../../src/cli/export.ts";
import { FORMATS } from "../../../src/export/export.ts";
import { exportAsText } from "../../support/exports.ts";
import { writeCuttings } from "../../../src/publish/print/cuttings.ts";
import { tempFolder } from "../../support/folders.ts";
import { FIXED_PLANS, ownPlan, world } from "../../support/plan-books.ts";

const { small, large } = FIXED_PLANS;
const english = world.language("en");

test("text has a map of the plan, and a key to all its signs", () => {
  const text = exportAsText(ownPlan(3), english, { as: "text" });
  expect(text.split("\n\n").slice(3, 5).join("\n\n")).toMatchInlineSnapshot(`
    "     a   b   c   d   e   f   g   h   i   j
       +---------------+---------------+---+
     1 |[H] [H]  1   1 | 2   2   2   2 | 3 |
       |               |               |   +---+
     2 | 1   1   1   1 | 2  (z)  2   2 | 3 | 4 |
       +---------------+---------------+   |   |
     3 | 5   5   5   5   5   5   5   5 | 3 | 4 |
       +-------+                       |   |   |
     4         | 5   5   5   5   5   5 | 3 | 4 |
               +---------T-------------+---+---+

    On the map, a number is an empty square of that area. A thing in round brackets can be stood on, and one in square brackets is blocked. A letter in a wall is a door, a window or the like.
    Areas: 1 = director’s dining room (a1–d2); 2 = shop (e1–h2); 3 = hall (i1–i4); 4 = cupboard under the back stairs (j2–j4); 5 = gallery (a3–h3, c4–h4)
    Can be stood on: (z) = zorb (f2)
    Blocked: [H] = harpsichord (a1–b1)
    In the walls: T = tapestry (south side of e4)"
  `);
});

test.each(["text", "markdown", "html"] as const)(
  "%s has the clues, the answer only if asked, and is known again",
  (as) => {
    const [bare, answered] = [false, true].map((answer) => exportAsText(small, english, { as, answer }));
    for (const { text } of small.clues) expect(bare).toContain(text);
    expect(bare).toContain("+---");
    expect(bare).not.toContain(small.answer);
    for (const [name, cell] of Object.entries(small.solution))
      expect(answered).toMatch(new RegExp(`${name}(\\W|</td><td>)+${cell}`, "i"));
    expect([bare, answered].map((text) => FORMATS[as].recognises(text, {}))).toEqual([true, true]);
  },
);

test("a user's names stay text", () => {
  const own = ownPlan(3);
  const puzzle = { ...own, plan: { ...own.plan, areas: { ...own.plan.areas, B: '"><script>```' } } };
  for (const as of ["markdown", "html"] as const)
    expect(exportAsText(puzzle, english, { as, drawing: { url: "plan.png", width: 9 } })).not.toMatch(/<script|>```/);
});

test("a template with no place for the plan gets it before the clues", () => {
  const template = { text: "<h1>{{title}}</h1>{{clueList}}", source: "mine.html" };
  expect(exportAsText(small, english, { as: "html", template })).toMatch(/<pre>[^]*<\/pre>[^]*<ol>/);
});

test("DIMACS names a person and a cell", () => {
  expect(exportAsText(small, english, { as: "dimacs", answer: true })).toMatch(
    new RegExp(`${small.people.items[0]}[^]*\\np cnf \\d+`),
  );
});

test("saved HTML has the drawn plan with its description, and a portrait for each person", async () => {
  const folder = tempFolder();
  const [file] = await saveTexts(folder, [{ puzzle: ownPlan(3), file: join(folder, "plan.html") }], { as: "html" });
  const html = readFileSync(file, "utf8");
  expect(html).toMatch(/<img src="data:image\/png[^"]+" alt="A floor plan of 10 columns/);
  expect([html.match(/<img/g)!.length, html.includes("<pre>")]).toEqual([4, false]);
});

test("Word has the drawn plan and real clues, and its answer a table", async () => {
  const folder = tempFolder();
  const [file, answerFile] = ["plan.docx", "answer.docx"].map((name) => join(folder, name));
  await writeCuttings(folder, [{ puzzle: small, file, answerFile }], { as: "docx" }, silent);
  const [puzzle, answer] = [file, answerFile].map((path) =>
    strFromU8(unzipSync(readFileSync(path))["word/document.xml"]),
  );
  expect(puzzle).toContain('descr="A floor plan of 5 columns');
  for (const { text } of small.clues) expect(puzzle).toContain(text);
  for (const cell of Object.values(small.solution)) expect(answer).toContain(`>${cell}<`);
});

test("a column too narrow for a plan is refused with a width that holds it", async () => {
  const folder = tempFolder();
  const at = (width: number) =>
    writeCuttings(
      folder,
      [{ puzzle: large, file: join(folder, "plan.svg") }],
      { as: "svg", width: width * MM },
      silent,
    );
  const { remedy } = await at(85).catch((error) => error);
  const [enough] = remedy.match(/\d+/).map(Number);
  await expect(at(enough - 1)).rejects.toThrow(/cells too small/);
  await at(enough);
  expect(readFileSync(join(folder, "plan.svg"), "utf8")).toContain(`<title>${large.title}</title>`);
});
