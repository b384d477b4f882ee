import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { notesOf } from "./notes.ts";
import { z } from "zod";
import { parseData } from "../../src/base/text/data.ts";
import { InputError } from "../../src/base/errors.ts";

const schema = z
  .object({
    seed: z.string().optional(),
    count: z.number().int().min(1).max(100).optional(),
    grades: z.array(z.enum(["easy", "hard"])).optional(),
    words: z.array(z.string()).optional(),
    book: z.object({ hints: z.boolean(), margin: z.number() }).partial().strict().default({}),
  })
  .strict();
const read = (text: string, source = "a.yaml") => parseData(text, source, schema);

describe("parseData", () => {
  test("lets the schema decide what a bare word is", () => {
    const text =
      "seed: 007\ncount: '12'\ngrades: Easy\nwords: [1.50, no, null, True, 8:30, 4]\nbook: {hints: no, margin: 0.50}";
    expect(read(text)).toEqual({
      seed: "007",
      count: 12,
      grades: ["easy"],
      words: ["1.50", "no", "null", "True", "8:30", "4"],
      book: { hints: false, margin: 0.5 },
    });
    expect(read('{"words": [1.50, 12345678901234567890]}').words).toEqual(["1.50", "12345678901234567890"]);
  });

  test("takes an empty file, empty keys, merges, and JSON with comments", () => {
    expect(read("# nothing\n")).toEqual({ book: {} });
    expect(read("seed:\nbook:\n")).toEqual({ book: {} });
    expect(read("<<: {seed: a, count: 2}\nseed: b")).toMatchObject({ seed: "b", count: 2 });
    expect(read('{\n\t// why\n\t"seed": "a // b", /* so */\n}', "a.json").seed).toBe("a // b");
  });

  test("takes text as it is pasted from a page", () => {
    const pasted = "```yaml\nseed:\u00a0a\u00a0b\nbook:\n\u00a0\u00a0margin: １２\n```\n";
    expect(read(pasted)).toEqual({ seed: "a\u00a0b", book: { margin: 12 } });
    expect(() => read(pasted.replace("margin", "mragin"))).toThrow("line 4");
  });

  test.each([
    ["seed: a\nbook:\n  hnits: true", /a\.yaml, line 3: there is no key "hnits".*\nDid you mean "hints"/],
    ["grades:\n  - easy\n  - hrad", /line 3: entry 2 of "grades" cannot be "hrad".\nDid you mean "hard"/],
    ["\ncount: 1e12", /line 2: "count" is .*\nIt must be at most 100/],
    ["count: many", /line 1: "count" is "many".\nIt must be a number/],
    ['{\n"seed": "a",\n"count": 0\n}', /line 3: "count"/],
    ['{"seed": "a",\n"seed": "b"}', /line 2: "seed" is given twice/],
    ["seed: a\nwords: [a, b", /line 2: this is not valid YAML/],
    ["book:\n\thints: true", /line 2.*\nIndent with spaces/],
    ["seed: a\n---\nseed: b", /line 3: a second document/],
    ["words: &a [*a]", /an alias contains itself/],
    ["[".repeat(20_000), /nests too deep/],
  ])("names the line and the remedy of mistake %#", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test("refuses an alias bomb", () => {
    const levels = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`);
    expect(() => read(["a0: &a0 [x]", ...levels].join("\n"))).toThrow(/too many values/);
  });

  test("keeps __proto__ as a key", () => {
    const value = parseData("__proto__: {seed: x}", "a.yaml", z.unknown());
    expect(Object.keys(value as object)).toEqual(["__proto__"]);
    expect(Object.getPrototypeOf(value)).toBe(Object.prototype);
  });

  test("reads back any words from YAML and from JSON", () => {
    fc.assert(
      fc.property(fc.array(fc.string({ unit: "grapheme" })), (words) => {
        expect(read(stringify({ words })).words).toEqual(words);
        expect(read(JSON.stringify({ words, count: 1 }).replace(/1}$/, "1.0}"), "a.json").words).toEqual(words);
      }),
      { seed: 1 },
    );
  });

  test("gives data or an InputError for any text", () => {
    const piece = fc.constantFrom(
      ..."[]{},:-?&*!|>'\"#%@\n\t a1",
      "seed: ",
      "book:\n  ",
      "<<: ",
      "---\n",
      "!!set ",
      "!!binary ",
    );
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 20 }), (text) => {
        try {
          expect(read(text)).toHaveProperty("book");
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { seed: 2, numRuns: 2000 },
    );
  });
});

describe("a value that YAML cuts short", () => {
  const notes = (text: string, source = "a.yaml") => notesOf(() => parseData(text, source, z.unknown()));

  test.each([
    ["a: b\ntitle: Riddles #3", /line 2: .*"#3" for a comment, so the value is only "Riddles"/],
    ["title: Riddles # 3", /"# 3" for a comment/],
    ["title: We love #maths", /"#maths" for a comment/],
    ["title: 2027 #1", /"#1" for a comment/],
    ["title: #1 Riddles", /there is no value/],
    ["items:\n  - Ann\n  - Locker #4", /line 3: .*"Locker"/],
    ["title: !Hola amigos", /leaves out "!Hola"/],
    ["items: [£1,200, £1,400]", /"£1,200" for two entries, "£1" and "200"/],
    ["items: [£1,200,£1,400]", /"£1,200" for two entries/],
    ["items: [1,000,2,000]", /"1,000" for two entries/],
    ["items: [0,5 kg, 1,5 kg]", /"0,5 kg" for two entries/],
    ["book: { title: Cats, dogs and mice }", /ends "Cats" at its comma, before "dogs and mice"/],
  ])("gets a note: %j", async (text, note) => {
    expect(await notes(text)).toEqual([expect.stringMatching(note)]);
  });

  test("gets a note in JSON too", async () => {
    expect(await notes('{"items": [1,500, 2,500]}', "a.json")).toEqual([expect.stringContaining('"1,500"')]);
  });

  test.each([
    "title: Riddles # for the fair",
    "count: 20 #twenty",
    "size: 5x5 # 5 houses",
    'title: "Riddles #3" #draft',
    "book: #settings\n  hints: true",
    "items: [C#, F#, a#b]",
    "items: [9,10,11]",
    "items: [100,200,300]",
    "items: [£1,£2,£3]",
    "items: [cat,dog,eel]",
    'items: ["£1,200", "£1,400"]',
    "book: { title: Cats, hints: }",
  ])("is not seen in %j", async (text) => {
    expect(await notes(text)).toEqual([]);
  });
});
