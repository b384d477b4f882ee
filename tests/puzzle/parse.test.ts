import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { openPuzzles, readPuzzles } from "../../src/project/collection/puzzle-files.ts";
import { analyse } from "../../src/solve/prove/analyse.ts";
import { InputError } from "../../src/base/errors.ts";
import { LIMITS } from "../../src/base/limits.ts";
import { parsePuzzle } from "../../src/puzzle/parse.ts";
import { logicOf, namedClue } from "../../src/puzzle/stored.ts";
import { categoriesOf, puzzles, sizes } from "../support/arbitraries.ts";

const folder = mkdtempSync(join(tmpdir(), "zebrapress-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(text: string | Uint8Array, name = "p.yaml"): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const head = `categories:
  - {name: Time, items: [8:30, 9:00, 9:30]}
  - {name: Pet, items: [cat, Guinea pig, "null"]}
  - {name: Price, items: [1.50, 007, no]}
  - {name: Toy, items: [cat, null, __proto__]}
clues:
`;
const itemsRead = (items: string) =>
  readPuzzles(saved(`${head}  - {kind: different, items: [${items}]}`))[0].clues[0].items;
const plain = { categories: categoriesOf({ positions: 2, categories: 1 }), clues: [{ kind: "odd", items: ["A:a1"] }] };

const files = puzzles(sizes()).map(({ size, clues }) => {
  const categories = categoriesOf(size);
  return { categories, clues: clues.map((clue) => namedClue(categories, clue)) };
});

describe("typed puzzles", () => {
  test.each([
    ["Time:8:30, 9:00, time: 9:30", ["Time:8:30", "Time:9:00", "Time:9:30"]],
    ["GUINEA  PIG, pet:Cat, 'Toy : cat'", ["Pet:Guinea pig", "Pet:cat", "Toy:cat"]],
    ["1.50, 007, no", ["Price:1.50", "Price:007", "Price:no"]],
    ["Price:1.5, 7, Toy:null, __proto__", ["Price:1.50", "Price:007", "Toy:null", "Toy:__proto__"]],
  ])("spells out %s", (typed, names) => {
    expect(itemsRead(typed)).toEqual(names);
  });

  test("takes keys and kinds in any case, and a number in quotes", () => {
    const [file] = readPuzzles(
      saved(`${head.replace("clues", "Clues")}  - {Kind: OFFSET, Items: [no, 007], by: "-1"}`),
    );
    expect(file.clues).toEqual([{ kind: "offset", items: ["Price:no", "Price:007"], by: -1 }]);
  });

  test("reads the same puzzle however it was saved", () => {
    fc.assert(
      fc.property(files, (file) => {
        const json = JSON.stringify(file, null, "\t");
        for (const [text, name] of [
          [json, "p.json"],
          [json, "p.jsonl"],
          [`\ufeff${json.replaceAll("\n", "\r\n")}`, "p.json"],
          [Buffer.from(`\ufeff${stringify(file)}`, "utf16le"), "p.yaml"],
          [stringify(file).replace(/- [A-H]:(\w+)/g, (_, item: string) => `- ${item.toUpperCase()}`), "p.yml"],
        ] as const)
          expect(readPuzzles(saved(text, name))).toEqual([file]);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test.each([
    ["p.json", JSON.stringify([plain, plain]), "puzzle 2"],
    ["p.yaml", `---\n${stringify(plain)}---\n${stringify(plain)}---\n`, "puzzle 2"],
    ["p.jsonl", `${JSON.stringify(plain)}\r\n\r\n${JSON.stringify(plain)}`, "line 3"],
    ["p.json", `${JSON.stringify(plain)}\n${JSON.stringify(plain)}\n`, "line 2"],
  ])("reads several puzzles from %s", (name, text, place) => {
    const entries = [...openPuzzles(saved(text, name))];
    expect(entries.map(({ file }) => file)).toEqual([plain, plain]);
    expect(entries[1].source).toBe(`${join(folder, name)}, ${place}`);
  });

  test("sets aside what other programs put in optional fields", () => {
    const foreign = {
      id: {},
      title: ["x"],
      difficulty: "hard",
      style: 3,
      generator: "theirs",
      source: 1,
      solution: { a: 1 },
    };
    const dangling = { asks: { item: "b", category: "A" }, joined: [{ name: "J", categories: ["Z"], separator: "" }] };
    expect(parsePuzzle({ ...plain, ...foreign, ...dangling }, "link")).toStrictEqual(plain);
    expect(
      parsePuzzle(
        {
          ...plain,
          solution: [
            [1, "a1"],
            [2, "a1"],
          ],
        },
        "link",
      ),
    ).toStrictEqual(plain);
    expect(
      parsePuzzle(
        {
          ...plain,
          solution: [
            [2, "A1"],
            [1, "a2"],
          ],
        },
        "link",
      ).solution?.join(),
    ).toBe("1,a2,2,a1");
  });

  test("keeps signs as text, and drops control characters", () => {
    const title = "<script>{a} $& </svg>";
    expect(parsePuzzle({ ...plain, title: `${title}\x1b\0` }, "link").title).toBe(title);
  });
});

describe("mistakes", () => {
  test.each([
    [
      "- kind: same\n    items:\n      - no\n      - Pet:cta",
      /p\.yaml, line 10: in clue 1, Pet has no item "cta".\nDid you mean "cat"/,
    ],
    ["- {kind: end, items: [Gunea pig]}", /line 7: .*no item "Gunea pig".\nDid you mean "Guinea pig"/],
    ["- {kind: end, items: [Pte:Guinea pig]}", /Did you mean "Pet:Guinea pig"/],
    ["- {kind: end, items: [cat]}", /could be more than one item.\nWrite "Pet:cat" or "Toy:cat"/],
    ["- {kind: end, items: [no], text: It is, of course, at an end}", /line 7: .*stops at a comma.\nPut quotes/],
    ["- {kind: smae, items: [no, 007]}", /line 7: .*cannot be "smae".\nDid you mean "same"/],
    ["- {knid: same, items: [no, 007]}", /no key "knid".\nDid you mean "kind"/],
    ["- {kind: same, items: [no]}", /"same" has 1 under "items".\nList exactly 2/],
    ["- {kind: not, items: [no]}", /"not" has 0 under "clues"/],
    ["- {kind: offset, items: [no, 007]}", /"offset" has no "by"/],
    ["- {kind: apart, items: [no, 007], by: -1}", /negative "by"/],
    ["- {kind: apart, items: [no, 007], by: 1.5}", /whole number/],
    ["- {kind: end, items: [no]}\nformat: 4", /line 8: the puzzle is in format 4/],
    ["- {kind: end, items: [no]}\nformat: 3", /line 8: format 3 is for floor plans/],
  ])("%s", (clue, message) => {
    expect(() => readPuzzles(saved(`${head}  ${clue}`))).toThrow(message);
  });

  test.each([
    [head.replace("007, ", ""), /line 4: Price has 2 items, but Time has 3/],
    [head.replace("007", "no"), /line 4: Price has "no" twice/],
    [head.replace("Toy", "Pet"), /line 5: two categories are called "Pet"/],
    [head.replace("Toy", "a:b"), /has a colon/],
    [head.replace("clues", "cleus"), /line 6: .*\nDid you mean "clues"/],
    ["", /holds no puzzle/],
    ["just words", /not a puzzle/],
  ])("in the rest of the file %#", (text, message) => {
    expect(() => readPuzzles(saved(text))).toThrow(message);
  });

  test("names the line in JSON and JSON Lines", () => {
    const wrong = { ...plain, clues: [{ kind: "odd", items: ["a7"] }] };
    const pretty = JSON.stringify([plain, wrong], null, 2);
    const line = pretty.split("\n").findIndex((text) => text.includes("a7")) + 1;
    expect(() => readPuzzles(saved(pretty, "p.json"))).toThrow(`p.json, line ${line}:`);
    const lines = [plain, plain, wrong].map((file) => JSON.stringify(file)).join("\n");
    expect(() => readPuzzles(saved(lines, "p.jsonl"))).toThrow("p.jsonl, line 3:");
    expect(() => readPuzzles(saved(lines.slice(0, -9), "p.jsonl"))).toThrow("p.jsonl, line 3: this is not valid");
  });

  test("names a missing file, a folder and a file that is too large", () => {
    expect(() => readPuzzles(saved("", "classic.yaml").replace("classic", "clasic"))).toThrow(
      /Did you mean ".*classic/,
    );
    expect(() => readPuzzles(folder)).toThrow(/is a folder/);
    expect(() => readPuzzles(saved(" ".repeat(LIMITS.fileBytes + 1)))).toThrow(/limit of 2 MB/);
  });

  const [odd] = plain.clues;
  const nested = (depth: number): object => (depth === 0 ? odd : { kind: "not", clues: [nested(depth - 1)] });
  const many = <T>(length: number, entry: T): T[] => Array<T>(length).fill(entry);
  const named = (length: number) => [plain.categories[0], { name: "A", items: ["a1", "x".repeat(length)] }];

  test.each<[keyof typeof LIMITS, (n: number) => object]>([
    ["clues", (n) => ({ clues: many(n, odd) })],
    ["nesting", (n) => ({ clues: [nested(n)] })],
    ["clueParts", (n) => ({ clues: [{ kind: "one", clues: many(n - 1, odd) }, nested(1)] })],
    ["nameLength", (n) => ({ categories: named(n) })],
    ["textLength", (n) => ({ title: "x".repeat(n) })],
    ["positions", (n) => ({ categories: categoriesOf({ positions: n, categories: 1 }) })],
  ])("solves up to the limit on %s, and refuses past it", (limit, fields) => {
    expect(analyse(logicOf(parsePuzzle({ ...plain, ...fields(LIMITS[limit]) }, "link")))).toHaveProperty("status");
    expect(() => parsePuzzle({ ...plain, ...fields(LIMITS[limit] + 1) }, "link")).toThrow(`${LIMITS[limit]}`);
  });
});

describe("fuzzing", () => {
  function expectSolvedOrRefused(read: () => ReturnType<typeof readPuzzles>): void {
    try {
      for (const file of read()) expect(analyse(logicOf(file))).toHaveProperty("status");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  const whole = {
    ...readPuzzles(
      saved(`${head}  - {kind: if, clues: [{kind: end, items: [no]}, {kind: apart, items: [7, 9:00], by: 1}]}`),
    )[0],
    format: 1,
    title: "T",
    solution: [[]],
    asks: { item: "no", category: "Pet" },
  };

  test("any value in any field is solved or refused", () => {
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(null, "", [], { toString: 1 }, [[]], 1e300));
    fc.assert(
      fc.property(fc.noBias(fc.nat(60)), junk, (target, value) => {
        let seen = 0;
        const damaged: unknown = JSON.parse(
          JSON.stringify(whole, (_, old: unknown) => (seen++ === target ? value : old)),
        );
        expectSolvedOrRefused(() => [parsePuzzle(damaged, "link")]);
      }),
      { seed: 2, numRuns: 600 },
    );
  });

  test("any damage to a file is solved or refused", () => {
    const texts = fc.constantFrom(stringify(whole), JSON.stringify(whole, null, 1));
    const edits = fc.tuple(fc.noBias(fc.nat(900)), fc.nat(8), fc.uint8Array({ maxLength: 2 }));
    fc.assert(
      fc.property(texts, edits, (text, [at, cut, put]) => {
        const bytes = Buffer.concat([Buffer.from(text.slice(0, at)), put, Buffer.from(text.slice(at + cut))]);
        expectSolvedOrRefused(() => readPuzzles(saved(bytes, text.startsWith("{") ? "p.json" : "p.yaml")));
      }),
      { seed: 3, numRuns: 300 },
    );
  });
});
