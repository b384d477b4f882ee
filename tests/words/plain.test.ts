import fc from "fast-check";
import { expect, test } from "vitest";
import { listLanguages } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { COMPOUND_KINDS } from "../../src/puzzle/model.ts";
import type { NamedClue, PuzzleFile } from "../../src/puzzle/stored.ts";
import { wordPlainly } from "../../src/words/clues/plain.ts";
import { english } from "./sample.ts";

const categories = [
  { name: "House", items: ["1", "2", "3", "4"] },
  { name: "Name", items: ["Ana", "Bo", "Cy", "Di"] },
  { name: "Pet", items: ["cat", "dog", "eel", "fox"], mention: "the {}" },
];
const NAMES = categories.flatMap(({ name, items }) => items.map((item) => `${name}:${item}`));

const clue = (kind: NamedClue["kind"], items: string, by?: number): NamedClue => ({
  kind,
  items: items.split(" ").map((item) => NAMES.find((name) => name.endsWith(`:${item}`))!),
  by,
});
const of = (kind: NamedClue["kind"], ...clues: NamedClue[]): NamedClue => ({ kind, clues });
const textOf = (one: NamedClue): string => wordPlainly({ categories, clues: [one] }, english).clues[0].text;

const [P, Q, R] = [clue("same", "Ana cat"), clue("same", "Bo 2"), clue("different", "Cy eel")];

test.each<[NamedClue, string]>([
  [Q, "Bo goes with House 2."],
  [clue("offset", "Ana cat", -1), "The cat is placed directly before Ana."],
  [clue("offset", "Ana cat", 0), "Ana goes with the cat."],
  [
    clue("before", "Ana Bo cat dog"),
    "These are placed in this order, though not necessarily one directly after another: Ana, Bo, the cat, and the dog.",
  ],
  [of("if", P, Q), "If Ana goes with the cat, then Bo goes with House 2."],
  [
    of("not", clue("apart", "Ana cat", 1)),
    "It is not true that [Ana is placed directly before or directly after the cat] (the two may even go together).",
  ],
  [
    of("one", P, of("all", Q, R)),
    "Exactly one of these is true: Ana goes with the cat; [all of these are true: Bo goes with House 2; Cy does not go with the eel].",
  ],
])("anyone's clue is put plainly: %#", (one, text) => {
  expect(textOf(one)).toBe(text);
});

test("Thai sets off a Latin name", () => {
  const thai = listLanguages(PACKAGE_ROOT).find(({ code }) => code === "th")!;
  const [{ text }] = wordPlainly({ categories, clues: [clue("before", "Ana Bo")] }, thai).clues;
  expect(text).toMatch(/^Ana อยู่ก่อน Bo /);
});

test("only what is missing is filled in", () => {
  const file: PuzzleFile = {
    categories,
    title: "Mine",
    clues: [{ ...P, text: "My words." }, Q],
    asks: { item: "Pet:fox", category: "Name" },
  };
  expect(wordPlainly(file, english)).toMatchObject({
    title: "Mine",
    intro: expect.stringMatching(/belong together in four groups/),
    question: "Which item under “Name” goes with the fox?",
    clues: [{ text: "My words." }, { text: "Bo goes with House 2." }],
  });
});

test("clues that nest differently read differently, in every language", () => {
  const leaves = [P, Q, R];
  const nested = (parts: NamedClue[]): NamedClue[] =>
    COMPOUND_KINDS.flatMap((kind) =>
      parts.flatMap((a) => (kind === "not" ? [of(kind, a)] : leaves.flatMap((b) => [of(kind, a, b), of(kind, b, a)]))),
    );
  const clues = [...new Map(nested([...leaves, ...nested(leaves)]).map((one) => [JSON.stringify(one), one])).values()];
  for (const language of listLanguages(PACKAGE_ROOT))
    expect(new Set(clues.map((one) => wordPlainly({ categories, clues: [one] }, language).clues[0].text)).size).toBe(
      clues.length,
    );
});

test("any clue can be worded, on any axis, however odd it is", () => {
  const arities = {
    same: 2,
    different: 5,
    before: 5,
    offset: 2,
    apart: 2,
    end: 1,
    odd: 1,
    even: 1,
    either: 3,
    pairs: 4,
  } as const;
  const axes = [
    ["1", "2", "3", "4"],
    ["9:00", "9:30", "10:00", "10:30"],
    ["£2", "£4", "£6", "£8"],
    ["a", "b", "c", "d"],
  ];
  const property = fc.property(
    fc.constantFrom(...listLanguages(PACKAGE_ROOT)),
    fc.constantFrom(...axes),
    fc.constantFrom(...Object.entries(arities)),
    fc.array(fc.nat(11), { minLength: 5, maxLength: 5 }),
    fc.integer({ min: -3, max: 30 }),
    (language, axis, [kind, arity], picks, by) => {
      const names = [...axis.map((item) => `House:${item}`), ...NAMES.slice(4)];
      const items = picks.slice(0, arity === 5 ? 2 + (Math.abs(by) % 4) : arity).map((index) => names[index]);
      const clues = [
        { kind, items, by: kind === "offset" ? by : kind === "apart" ? Math.abs(by) : undefined } as NamedClue,
      ];
      const [{ text }] = wordPlainly(
        { categories: [{ name: "House", items: axis }, ...categories.slice(1)], clues },
        language,
      ).clues;
      expect(text).not.toMatch(/[{}]|undefined|NaN/);
      for (const item of items) expect(text.toLowerCase()).toContain(item.slice(item.indexOf(":") + 1).toLowerCase());
    },
  );
  fc.assert(property, { seed: 4, numRuns: 800 });
});
