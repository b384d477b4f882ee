import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";

const folder = mkdtempSync(join(tmpdir(), "zebrapress-"));
afterAll(() => rmSync(folder, { recursive: true }));

const [classic, somewhereLeft, nests] = ["classic.yaml", "classic-somewhere-left.yaml", "five-nests.json"].map((name) =>
  join(PACKAGE_ROOT, "examples", name),
);
const run = (...args: string[]) =>
  spawnSync(process.execPath, [join(PACKAGE_ROOT, "bin/zebrapress.mjs"), ...args], { cwd: folder, encoding: "utf8" });

const classicText = readFileSync(classic, "utf8");
writeFileSync(join(folder, "clash.yaml"), `${classicText}  - { kind: same, items: [Swede, cat] }\n`);
writeFileSync(join(folder, "typo.yaml"), classicText.replace("[Swede, dog]", "[Swede, dgo]"));
writeFileSync(join(folder, "two.yaml"), `${classicText}---\n${readFileSync(nests, "utf8")}`);
writeFileSync(join(folder, "top.html"), "\ufeff<h1>{{title}}</h1>\r\n");

describe("solve", () => {
  test("names a clue that an earlier generator worded falsely, and exits 1", () => {
    const categories = [
      { name: "Pup", items: ["Al", "Bo"] },
      { name: "Age", items: ["6 months", "1 year"], values: [6, 12] },
    ];
    const clue = { kind: "sum", items: ["Al", "Bo"], on: "Age", times: [1, -1], is: 6, text: "Al is 6 years older." };
    const solution = [
      ["Al", "1 year"],
      ["Bo", "6 months"],
    ];
    writeFileSync(
      join(folder, "old.json"),
      JSON.stringify({ format: 2, generator: 2, categories, clues: [clue], solution }),
    );
    const { stdout, status } = run("solve", "old.json");
    expect([status, stdout]).toEqual([1, expect.stringMatching(/Clue 1 is false[^]*Write: Al is 6 months older\./)]);
    expect(JSON.parse(run("solve", "old.json", "--json").stdout).wording).toMatchObject([
      { clue: 1, status: "differs" },
    ]);
  });

  test("--json gives a line for each puzzle in order, and exits 1 unless all are unique", () => {
    const { stdout, stderr, status } = run("solve", classic, somewhereLeft, "clash.yaml", nests, "--json");
    const [first, second, third, fourth, ...rest] = stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect([status, stderr, rest]).toEqual([1, "", []]);
    expect(Object.keys(first)).toEqual(["status", "solution", "grade", "score", "redundant", "wording"]);
    expect(first).toMatchObject({ status: "unique", redundant: [15] });
    expect(first.solution[3]).toEqual(["4", "green", "German", "coffee", "fish", "tennis"]);
    expect(second).toEqual({
      status: "ambiguous",
      count: 7,
      examples: [expect.any(Array), expect.any(Array)],
      known: expect.arrayContaining([{ House: "1", Nationality: "Norwegian" }]),
      wording: expect.any(Array),
    });
    expect(third).toEqual({ status: "impossible", conflict: [2, 16], wording: expect.any(Array) });
    expect(fourth).toMatchObject({ status: "unique", redundant: [] });
    expect(fourth.solution[4]).toEqual(["5", "Restless", "Mountain", "Snapper", "kiwi", "blue"]);
  });

  test("speaks to a person without --json, and writes no file", () => {
    const before = readdirSync(folder);
    const { stdout, status } = run("solve", "two.yaml", "--explain");
    expect(status).toBe(0);
    expect(stdout).toMatch(/^two\.yaml, puzzle 1: Who keeps the fish\? \(5x5, 15 clues\)\nOne solution\./);
    expect(stdout).toMatch(/fish\? German\n\nClue 15 is spare[^]*Worked solution\n +1\. [^]*2 puzzles: 2 with one/);
    expect(readdirSync(folder)).toEqual(before);
  });

  test("a mistake in any file gives its line, exit code 2 and no output", () => {
    const { stdout, stderr, status } = run("solve", classic, "typo.yaml", "--json");
    const line = classicText.split("\n").findIndex((text) => text.includes("[Swede, dog]")) + 1;
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(new RegExp(`^error: typo.yaml, line ${line}: .*"dgo".\nDid you mean "dog"\\?.*\n$`));
  });
});

describe("export", () => {
  test("writes the chosen puzzle with the user's header", () => {
    const { stdout, status } = run(
      "export",
      "two.yaml",
      "--number",
      "2",
      "--as",
      "html",
      "--header",
      "top.html",
      "--answer",
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/^<h1>Five nests<\/h1>\n<section[^]*<td>Fierce Cave Stalker<\/td>/);
  });

  test("gives a puzzle with several solutions to a SAT solver, but not to people", () => {
    expect(run("export", somewhereLeft, "--as", "dimacs").stdout).toMatch(/^p cnf 150 \d+$/m);
    expect(run("export", somewhereLeft)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/7 solutions/),
    });
  });

  test.each([
    [["two.yaml"], /--number, from 1 to 2/],
    [[classic, "--as", "markdwon"], /Did you mean "markdown"/],
    [[classic, "--br"], /only for HTML/],
  ])("refuses wrong call %#", (args, message) => {
    expect(run("export", ...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });
});
