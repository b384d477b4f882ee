import { readFileSync } from "node:fs";
import { contentOf } from "../../src/book/resolve.ts";
import type { BookSettings } from "../../src/book/settings.ts";
import { prepareBook } from "../../src/prepare/manuscript.ts";
import { DiskWorld } from "../../src/project/world.ts";
import type { AnyPuzzle } from "../../src/puzzle/family.ts";
import type { StoredPlan } from "../../src/puzzle/plan/stored.ts";
import { tempFolder } from "./folders.ts";

/** Floor plans that no change to the generator moves: 5x5, 7x7 and 10x10 in English, and two 6x6. */
export const FIXED_PLANS: Record<"small" | "middling" | "large" | "zh" | "th", StoredPlan> = JSON.parse(
  readFileSync(new URL("../fixtures/pictures/plans.json", import.meta.url), "utf8"),
);

export const world = new DiskWorld(tempFolder());

export function preparedWith(puzzles: AnyPuzzle[], book: BookSettings = {}) {
  const source = {
    name: "test",
    title: "Rainy Day Cases",
    description: "",
    language: puzzles[0].language,
    book,
    puzzles,
  };
  return prepareBook(world, source, contentOf({}, book));
}

const PROFESSOR = "Professor Maximiliana Featherstonehaugh";

/** As a user might write one: oblong, with cells outside, long names, no culprit, and so many wordy clues. */
export const ownPlan = (clues: number): StoredPlan => ({
  ...FIXED_PLANS.small,
  ...{
    title: "The Long Gallery",
    question: "Where was everyone?",
    answer: undefined,
    culprit: undefined,
    speech: undefined,
  },
  plan: {
    map: ["AAAABBBBC.", "AAAABBBBCD", "EEEEEEEECD", "..EEEEEECD"],
    areas: { A: "director’s dining room", B: "shop", C: "hall", D: "cupboard under the back stairs", E: "gallery" },
    things: [
      { name: "harpsichord", cells: ["a1", "b1"], blocks: true },
      { name: "zorb", cells: ["f2"] },
      { name: "tapestry", cells: ["e4"], side: "south" },
    ],
  },
  people: { items: [PROFESSOR, "Ben", "Bea"], traits: { tall: ["Ben"], musical: ["Bea"] } },
  solution: { [PROFESSOR]: "c1", Ben: "f2", Bea: "e4" },
  clues: [
    { kind: "at", who: PROFESSOR, where: { cells: ["c1"] }, text: `${PROFESSOR} was on c1.` },
    { kind: "at", who: "Ben", where: { on: "zorb" }, text: "Ben was in the zorb." },
    { kind: "at", who: "Bea", where: { beside: "tapestry" }, text: "Bea was beside the tapestry." },
    ...Array.from({ length: clues - 3 }, (_, index) => ({
      ...{ kind: "occupied" as const, where: { area: "hall" }, is: 0, trait: "tall" },
      text: `Nobody tall was in the hall, as witness ${index + 1} was at some pains to tell the inspector.`,
    })),
  ],
});
