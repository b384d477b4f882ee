// The small case that the guide works through.
import type { StoredPlan } from "../../puzzle/plan/stored.ts";
import { say, type PhraseIn, type Phrasebook } from "../../words/language/say.ts";

const EXAMPLE_PEOPLE = ["a", "b", "c"] as const;

export const exampleName = (phrasebook: Phrasebook, key: PhraseIn<"book.plan.example.names">): string =>
  say(phrasebook, `book.plan.example.names.${key}`);

/** `like` is any plan, for the fields that no page of the guide shows. Its people are in the order that they are placed. */
export function examplePlan(phrasebook: Phrasebook, like: StoredPlan): StoredPlan {
  const named = exampleName.bind(undefined, phrasebook);
  const [ann, ben, cara] = EXAMPLE_PEOPLE.map((key) => say(phrasebook, `book.case.suspect.${key}`));
  const places = [{ on: named("chair") }, { beside: named("table") }, { beside: named("tree") }];
  const items = [ann, ben, cara, named("prize")];
  return {
    ...like,
    intro: say(phrasebook, "book.plan.example.intro"),
    speech: undefined,
    plan: {
      map: ["HHKK", "HHKK", "GGGG", "GGGG"],
      areas: { H: named("hall"), K: named("kitchen"), G: named("garden") },
      outdoors: [named("garden")],
      things: [
        { name: named("chair"), picture: "chair", cells: ["b1"] },
        { name: named("table"), picture: "table", cells: ["d2"], blocks: true },
        { name: named("tree"), picture: "tree", cells: ["a4"], blocks: true },
      ],
    },
    people: { items },
    culprit: { aloneWith: items[3], prize: true, item: cara },
    clues: EXAMPLE_PEOPLE.map((key, index) => ({
      kind: "at",
      who: items[index],
      where: places[index],
      text: say(phrasebook, `book.plan.example.clues.${key}`),
    })),
    solution: Object.fromEntries(["b1", "c2", "a3", "d4"].map((cell, index) => [items[index], cell])),
  };
}
