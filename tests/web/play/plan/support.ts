import { cellNamed } from "../../../../src/puzzle/plan/model.ts";
import type { PlanFile } from "../../../../src/puzzle/plan/stored.ts";
import { finishedPlan } from "../../../../src/web/play/plan/open.ts";

export const square = (name: string): string => `[data-square="${cellNamed(name)}"]`;

/** Ann b1, Ben a4, Cal c3, and Vera d2, who was alone with Cal. */
export const TEA_ROOM: PlanFile = {
  format: 3,
  title: "The Tea Room",
  question: "Who was alone with Vera?",
  plan: {
    map: ["HHKK", "HHKK", "SSKK", "SSSS"],
    areas: { H: "hall", K: "kitchen", S: "study" },
    things: [
      { name: "stool", cells: ["b1"] },
      { name: "counter", cells: ["c1", "c2"], blocks: true },
      { name: "window", cells: ["a4"], side: "south" },
      { name: "door", cells: ["b2"], side: "south" },
    ],
  },
  people: { items: ["Ann", "Ben", "Cal", "Vera"], traits: { tall: ["Ann", "Cal"] } },
  culprit: { aloneWith: "Vera" },
  clues: [
    { kind: "at", who: "Ann", where: { on: "stool" }, text: "Ann was on the stool." },
    { kind: "at", who: "Ben", where: { beside: "window" }, text: "Ben was beside the window." },
    { kind: "at", who: "Cal", where: { area: "kitchen" }, text: "Cal was in the kitchen." },
    { kind: "compass", who: "Vera", of: "Cal", way: "north", text: "Vera was north of Cal." },
    { kind: "at", who: "Vera", where: { row: 2 }, text: "Vera was in row 2." },
  ],
};

export const MARKUP = '<img src=x onerror="throw 1">';

/** As a user might draw one: oblong, with cells outside, no culprit, two people, a clue on no card, and markup for names. */
export const SHED: PlanFile = {
  format: 3,
  title: `Shed ${MARKUP}`,
  plan: {
    map: ["AAABBB.", "AAABBB.", "AAABBBB", "AAABBBB"],
    areas: { A: "</svg><b>yard", B: "shed" },
    things: [
      { name: MARKUP, cells: ["b2"], picture: "nowhere.png" },
      { name: "anvil", cells: ["f3"] },
    ],
  },
  people: { items: ["Al", `Alf ${MARKUP}`], pictures: ["https://example.org/a.png", ""] },
  clues: [
    { kind: "at", who: "Al", where: { on: MARKUP }, text: `Al was on the ${MARKUP}.` },
    { kind: "occupied", where: { on: "anvil" }, is: 1, text: "Someone was on the anvil." },
  ],
};

export const [teaRoom, shed] = [TEA_ROOM, SHED].map(finishedPlan);
