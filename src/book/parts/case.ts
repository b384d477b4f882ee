// The small whodunit that teaches traits and the liar.
import { itemAt } from "../../puzzle/model.ts";
import type { Category, StoredPuzzle } from "../../puzzle/stored.ts";
import { markOf } from "../../solve/deduce/step.ts";
import { phrase, type Layout } from "../page/layout.ts";
import type { Lesson } from "./lesson.ts";

const ITEMS = ["a", "b", "c"] as const;

/** `like` is any puzzle, for the fields that no page of the guide shows. */
export function smallCase(layout: Layout, like: StoredPuzzle): Lesson {
  const [suspect, place] = (["suspect", "place"] as const).map((key): Category => {
    return {
      name: phrase(layout, `case.${key}.name`),
      items: ITEMS.map((item) => phrase(layout, `case.${key}.${item}`)),
    };
  });
  const [ann, ben, cara] = suspect.items;
  const short = phrase(layout, "case.short");
  const named = ({ name, items }: Category, index: number): string => `${name}:${items[index]}`;
  const says = (speaker: number, who: number, where: number): StoredPuzzle["clues"][number] => ({
    kind: "says",
    items: [named(suspect, speaker)],
    clues: [{ kind: "same", items: [named(suspect, who), named(place, where)] }],
    text: phrase(layout, `case.says.${ITEMS[speaker]}`),
  });
  const puzzle: StoredPuzzle = {
    ...like,
    intro: phrase(layout, "case.intro"),
    question: phrase(layout, "case.question"),
    categories: [{ ...suspect, traits: { [phrase(layout, "case.tall")]: [ann, cara], [short]: [ben] } }, place],
    culprit: { category: suspect.name, item: cara },
    clues: [
      { kind: "has", items: [named(place, 0)], trait: `${suspect.name}:${short}`, text: phrase(layout, "case.clue") },
      says(0, 0, 1),
      says(1, 2, 2),
      says(2, 2, 1),
    ],
    solution: [1, 0, 2].map((where, who) => [suspect.items[who], place.items[where]]),
  };
  const ticks = {
    a: [[1, 0]],
    b: [],
    c: [
      [0, 1],
      [2, 2],
    ],
  };
  const steps = ITEMS.map((step) => ({
    marks: ticks[step].map(([who, where]) => markOf(itemAt(0, who), itemAt(1, where), true)),
    text: phrase(layout, `case.steps.${step}`),
  }));
  return { puzzle, steps };
}
