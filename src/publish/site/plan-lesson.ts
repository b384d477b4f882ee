// The tutorial's floor plan and its moves. They are written by hand, so that each rule and each pen is needed once.
import { exampleName } from "../../book/plan/example.ts";
import { cellNamed } from "../../puzzle/plan/model.ts";
import { portraitName } from "../../puzzle/plan/portrait.ts";
import { type StoredPlan } from "../../puzzle/plan/stored.ts";
import type { Mark } from "../../solve/deduce/step.ts";
import { EVERYONE, MAYBE } from "../../web/play/plan/marks.ts";
import { finishedPlan } from "../../web/play/plan/open.ts";
import type { StepHint } from "../../web/play/subject.ts";
import { say, type PhraseIn, type Phrasebook } from "../../words/language/say.ts";
import { PLAN_FORMAT } from "../../puzzle/plan/format.ts";

const KEYS = ["a", "b", "c"] as const;
const [ANN, BEN, CARA, PIE] = [0, 1, 2, 3];

const PICTURES = [
  portraitName({ seed: "Ann", hair: "braids", skin: "brown" }),
  portraitName({ seed: "Ben", hair: "quiff", skin: "pale", glasses: true }),
  portraitName({ seed: "Cara", hair: "bob", skin: "tan" }),
  "pie",
];

export function planLesson(language: Phrasebook): StoredPlan {
  const text = (key: PhraseIn<"site.tutorial.house">): string => say(language, `site.tutorial.house.${key}`);
  const named = exampleName.bind(undefined, language);
  const items = [...KEYS.map((key) => say(language, `book.case.suspect.${key}`)), text("prize")];
  const places = [{ on: named("chair") }, { beside: named("table") }, { beside: named("tree") }];
  return finishedPlan({
    format: PLAN_FORMAT,
    language: language.code,
    title: text("title"),
    intro: text("intro"),
    question: text("question"),
    answer: text("answer"),
    plan: {
      map: ["HHHH", "GGGG", "GGKK", "GGKK"],
      areas: { H: named("hall"), G: named("garden"), K: named("kitchen") },
      outdoors: [named("garden")],
      things: [
        { name: named("chair"), picture: "chair", cells: ["a1"] },
        { name: named("table"), picture: "table", cells: ["c4", "d4"], blocks: true },
        { name: named("tree"), picture: "tree", cells: ["b2"], blocks: true },
      ],
    },
    people: { items, pictures: PICTURES },
    culprit: { aloneWith: items[PIE], prize: true },
    speech: { people: { [items[PIE]]: text("the-prize") } },
    clues: KEYS.map((key, who) => ({
      kind: "at",
      who: items[who],
      where: places[who],
      text: say(language, `book.plan.example.clues.${key}`),
    })),
  });
}

const PEN_LABELS = { place: "planPlay.pens.place", maybe: "planPlay.pens.maybe", cross: "play.pens.cross" } as const;

const MOVES = [
  { key: "chair", pen: "place", who: ANN, cells: ["a1"] },
  { key: "table", pen: "maybe", who: BEN, cells: ["c3", "d3"] },
  { key: "row", pen: "cross", who: BEN, cells: ["b3"] },
  { key: "tree", pen: "place", who: CARA, cells: ["c2"] },
  { key: "column", pen: "place", who: BEN, cells: ["d3"] },
  { key: "prize", pen: "place", who: PIE, cells: ["b4"] },
] as const;

export const planLessonScript = (language: Phrasebook): StepHint[] =>
  MOVES.map(({ key, pen, who, cells }) => {
    const b = { place: who, maybe: MAYBE + who, cross: EVERYONE }[pen];
    const marks: Mark[] = cells.map((cell) => ({ a: cellNamed(cell), b, match: pen !== "cross" }));
    const [why, how] = (["why", "how"] as const).map((part) =>
      say(language, `site.tutorial.house.${part}.${key}`, { pen: say(language, PEN_LABELS[pen]) }),
    );
    return {
      kind: "step",
      marks,
      step: { marks, uses: [], clues: who === PIE ? [] : [who] },
      where: why,
      parts: [why],
      task: { pen, how },
      ...(pen === "maybe" && { move: { write: marks.map(({ a }) => [a, b, "pencil-tick"] as const) } }),
    };
  });
