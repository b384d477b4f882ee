import { readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import Logic from "logic-solver";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { finishOwnPuzzle } from "../../src/project/collection/own-puzzle.ts";
import { loadLanguage } from "../../src/project/languages.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { readPuzzles } from "../../src/project/collection/puzzle-files.ts";
import { dimacsOf } from "../../src/solve/prove/dimacs.ts";
import { InputError } from "../../src/base/errors.ts";
import { parsePuzzle } from "../../src/puzzle/parse.ts";
import { answerOf, namedClue } from "../../src/puzzle/stored.ts";
import { exportFile } from "../../src/cli/export.ts";
import { exportAsText } from "../support/exports.ts";
import { textTable } from "../../src/export/table.ts";
import { KINDS, categoriesOf, everyAnswer, puzzles } from "../support/arbitraries.ts";
import { tempFolder } from "../support/folders.ts";

const languageOf = (code: string) => loadLanguage(join(tmpdir(), "zebrapress-no-folder"), code);
const english = languageOf("en");
const example = (name: string) => readPuzzles(join(PACKAGE_ROOT, "examples", name))[0];
const classic = finishOwnPuzzle(example("classic.yaml"), "classic", english);

const signs = finishOwnPuzzle(
  parsePuzzle(
    {
      title: "<script>alert(1)</script>\np cnf 1 1",
      intro: "# {{title}} $& *one*\n- two\n1. three",
      categories: [
        { name: "__proto__", items: ["{a}", "$&"] },
        { name: "</svg>", items: ["a|b", '"[x](y)"'] },
      ],
      clues: [{ kind: "same", items: ["{a}", "a|b"] }],
    },
    "signs",
  ),
  "signs",
  english,
);
const html = (text: string, stored = classic) =>
  exportAsText(stored, english, { as: "html", answer: true, template: { text, source: "mine.html" } });

describe.each(["text", "markdown", "html"] as const)("%s", (as) => {
  test("has every clue in order, and the answer only on request", () => {
    const [bare, answered] = [false, true].map((answer) => exportAsText(classic, english, { as, answer }));
    const places = classic.clues.map(({ text }) => bare.replaceAll("&#39;", "'").indexOf(text));
    expect(places).not.toContain(-1);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    const row = /4\W+(td\W+)*green\W+(td\W+)*German/;
    expect(answered).toMatch(row);
    expect(answered).toContain("Who keeps the fish? German");
    expect(bare).not.toMatch(row);
    expect(bare).not.toMatch(/Answer|\? German/);
  });

  test("closes the answer with the puzzle's own sentence, as text", () => {
    const closed = { ...classic, answer: "The fish was the German’s <all> along." };
    expect(exportAsText(closed, english, { as, answer: true })).toMatch(/German’s (<all>|&lt;all&gt;) along\./);
    expect(exportAsText(closed, english, { as, answer: true })).not.toContain("? German");
    expect(exportAsText(closed, english, { as })).not.toContain("along.");
  });

  test("takes its own words from the language", () => {
    expect(exportAsText(classic, languageOf("zh"), { as, answer: true })).toContain("答案");
  });
});

describe("users' words", () => {
  test("stay as they are in text", () => {
    const text = exportAsText(signs, english, { as: "text", answer: true });
    for (const word of ["<script>alert(1)</script>", "__proto__: {a}, $&", "{{title}} $&"])
      expect(text).toContain(word);
  });

  test("are escaped in Markdown", () => {
    const text = exportAsText(signs, english, { as: "markdown", answer: true });
    expect(text).not.toContain("<");
    expect(text).toContain("\\# {{title}} $&amp; \\*one\\*\n\\- two\n1\\. three");
    expect(text).toMatch(/^\| \\_\\_proto\\_\\_ \| &lt;\/svg&gt; +\|$/m);
    expect(text).toMatch(/^\| \{a\} +\| a\\\|b +\|$/m);
    expect(text).toContain("\\[x\\](y)");
  });

  test("are escaped in HTML, whatever the template's braces", () => {
    expect(exportAsText(signs, english, { as: "html", answer: true })).not.toMatch(/<script|<\/svg|"\[x/);
    const title = "&lt;script&gt;alert(1)&lt;/script&gt; p cnf 1 1";
    expect(html("{{title}}|{{{title}}}|{{&title}}", signs)).toBe(`${title}|${title}|${title}\n`);
    expect(html("{{intro}}", signs)).toContain("{{title}} $&amp;");
  });

  test("stay comments in DIMACS", () => {
    expect(dimacsOf(signs).match(/^p .*/gm)).toHaveLength(1);
    expect(dimacsOf(signs)).toContain("c 5 </svg>:a|b at position 1\n");
  });

  test("line up in a table, however wide their letters", () => {
    const lines = textTable({
      head: ["Name", "N"],
      rows: [
        ["小明", "1"],
        ["น้ำผึ้ง", "2"],
      ],
    }).split("\n");
    expect(new Set(lines.map((line) => stringWidth(line))).size).toBe(1);
  });
});

describe("HTML", () => {
  test("can do without lists, and takes a header and a footer", () => {
    const [header, footer] = ["<h1>{{title}}</h1>", "<hr>"].map((text) => ({ text, source: "part.html" }));
    const text = exportAsText(classic, english, { as: "html", br: true, header, footer });
    expect(text).toMatch(/^<h1>Who keeps the fish\?<\/h1>\n<section[^]*<\/section>\n<hr>\n$/);
    expect(text).toContain("2. The Swede has a dog.<br>");
    expect(text).not.toMatch(/<(ol|ul|li)/);
  });

  test("gives a template the lists", () => {
    expect(html("{{#clues}}{{number}},{{/clues}}")).toBe("1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,\n");
    expect(html("{{#categories}}{{name}}={{#items}}{{.}}{{/items}};{{/categories}}")).toMatch(
      /^House=12345;Colour=blue/,
    );
    expect(html("{{#answer}}{{#rows}}{{#cells}}{{.}} {{/cells}}/{{/rows}}{{/answer}}")).toContain("/4 green German ");
  });

  test.each([
    ["\n{{tilte}}", /mine\.html, line 2: there is no "tilte" here.\nDid you mean "title"/],
    ["{{constructor}}", /no "constructor"/],
    ["{{clues}}", /is a list/],
    ["{{#clues}}{{#clues}}{{/clues}}{{/clues}}", /no "clues" here/],
    ["\n\n{{#clues}}", /line 3: Unclosed section/],
    ["{{> other}}", /cannot include/],
  ])("names the mistake in %j", (text, message) => {
    expect(() => html(text)).toThrow(message);
  });

  test("renders or refuses any template", () => {
    const unit = fc.constantFrom(
      "{{",
      "}}",
      "{{{",
      "}}}",
      ..."#^/&!=.> \n",
      "clues",
      "title",
      "answer",
      "items",
      "__proto__",
    );
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 14 }), (text) => {
        try {
          expect(html(text)).not.toMatch(/\[object|function/);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe("DIMACS", () => {
  /** Reads the text as any solver would, and lists its models through logic-solver's own interface. */
  function modelsOf(text: string): string[][] {
    const lines = text
      .trim()
      .split("\n")
      .filter((line) => !line.startsWith("c "));
    const [variables, count] = lines[0].replace("p cnf ", "").split(" ").map(Number);
    const clauses = lines.slice(1).map((line) => line.split(" ").map(Number));
    expect(clauses).toHaveLength(count);
    expect(clauses.map((clause) => clause.pop())).toEqual(Array(count).fill(0));
    expect(Math.max(...clauses.flat().map(Math.abs))).toBe(variables);
    const solver = new Logic.Solver();
    for (const clause of clauses) solver.require(Logic.or(clause.map((n) => (n < 0 ? `-v${-n}` : `v${n}`))));
    const models: string[][] = [];
    for (let model = solver.solve(); model; model = solver.solve()) {
      models.push(model.getTrueVars());
      solver.forbid(model.getFormula());
    }
    return models;
  }

  test("names its variables, and has the classic's answer as its one model", () => {
    const text = dimacsOf(classic, answerOf(classic));
    const [model, ...others] = modelsOf(text);
    expect(others).toEqual([]);
    expect(model).toContain(`v${/^c (\d+) Pet:fish at position 4$/m.exec(text)?.[1]}`);
    expect(
      /^c The answer: (.*)$/m
        .exec(text)?.[1]
        .split(" ")
        .map((n) => `v${n}`)
        .sort(),
    ).toEqual(model);
    expect(modelsOf(dimacsOf(example("classic-somewhere-left.yaml")))).toHaveLength(7);
  });

  test("has one model for each solution, nested clues included", () => {
    fc.assert(
      fc.property(puzzles(fc.constant({ positions: 3, categories: 2 }), KINDS, 2), (puzzle) => {
        const categories = categoriesOf(puzzle.size);
        const text = dimacsOf({ categories, clues: puzzle.clues.map((clue) => namedClue(categories, clue)) });
        expect(modelsOf(text)).toHaveLength(everyAnswer(puzzle).length);
      }),
      { seed: 2, numRuns: 20 },
    );
  });
});

test("parts items that hold commas with semicolons", () => {
  const categories = [
    { name: "Seat", items: [1, 2] },
    { name: "Pupil", items: ["Li, Cy", "Roy, Dev"] },
  ];
  const file = parsePuzzle({ categories, clues: [{ kind: "same", items: ["Li, Cy", 1] }] }, "commas");
  const text = exportAsText(finishOwnPuzzle(file, "commas", english), english, { as: "text" });
  expect(text).toContain("Seat: 1, 2\nPupil: Li, Cy; Roy, Dev");
});

describe.each(["text", "markdown", "html", "dimacs"] as const)("--out as %s", (as) => {
  const folder = tempFolder({ "classic.json": JSON.stringify(classic), "signs.json": JSON.stringify(signs) });
  const out = join(folder, "out");
  const save = (name: string, answer = false) => exportFile(folder, join(folder, name), { as, answer, out });

  test.each([true, false])("replaces an earlier export (with its answer: %s)", async (answer) => {
    for (const [earlier, later] of [
      ["classic.json", "signs.json"],
      ["signs.json", "classic.json"],
    ]) {
      writeFileSync(out, "");
      await save(earlier, answer);
      const text = await save(later);
      expect(readFileSync(out, "utf8")).toBe(text);
    }
  });

  test("leaves every other file as it is", async () => {
    const exported = exportAsText(classic, english, { as });
    const others = [
      "Shopping\n3x4 eggs\n\nMilk\n",
      "# Read me\n\nSteps:\n\n1. Install\n",
      "<!doctype html><p>Home</p>",
      `Our newsletter\n\n${exported}`,
      ...(as === "dimacs" ? [] : [`${exported}\n${exported}`, `${exported}\nFrom the editor\n\nMore news\n`]),
    ];
    for (const other of others) {
      writeFileSync(out, other);
      await expect(save("classic.json")).rejects.toThrow(/is there already, and is not a puzzle/);
      expect(readFileSync(out, "utf8")).toBe(other);
    }
  });

  test("never replaces the puzzle's own file", async () => {
    const path = join(folder, "classic.json");
    await expect(exportFile(folder, path, { as, out: path })).rejects.toThrow(/would overwrite/);
  });
});

test("--out replaces a page that was made with the same header and footer, and no other", async () => {
  const folder = tempFolder({
    "classic.json": JSON.stringify(classic),
    "top.html": "<!doctype html><title>{{title}}</title>\n",
    "bottom.html": "<p>The Parish News</p>\n",
  });
  const [path, out, header, footer] = ["classic.json", "page.html", "top.html", "bottom.html"].map((name) =>
    join(folder, name),
  );
  await exportFile(folder, path, { as: "html", out, header, footer });
  await exportFile(folder, path, { as: "html", out, header, footer, answer: true });
  expect(readFileSync(out, "utf8")).toContain("<details>");
  await expect(exportFile(folder, path, { as: "html", out })).rejects.toThrow(/is there already/);
});
