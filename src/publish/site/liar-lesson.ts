import { type Category, type NamedClue, type StoredPuzzle } from "../../puzzle/stored.ts";
import { finishedGrid } from "../../web/play/grid/open.ts";
import type { Language } from "../../words/language/language.ts";
import { say, type PhraseIn } from "../../words/language/say.ts";

/** The tutorial's whodunit. It is written by hand, so that two statements prove true and the lie then tells something. */
export function liarLesson(language: Language): StoredPuzzle {
  const text = (key: PhraseIn<"site.tutorial.case">): string =>
    say(language, `site.tutorial.case.${key}`, { item: "{}" });
  const category = (key: "suspect" | "place"): Category => ({
    name: text(`${key}.name`),
    mention: text(`${key}.mention`),
    items: (["a", "b", "c"] as const).map((item) => text(`${key}.${item}`)),
    speech: { who: text(`${key}.who`), is: text(`${key}.is`), isNot: text(`${key}.isNot`), named: key === "suspect" },
  });
  const categories = [category("suspect"), category("place")];
  const [[ann, ben, cara], [garden, , library]] = categories.map(({ name, items }) =>
    items.map((item) => `${name}:${item}`),
  );
  const same = (...items: string[]): NamedClue => ({ kind: "same", items });
  const clues: NamedClue[] = [
    { ...same(ann, garden), text: text("clues.seen") },
    { kind: "says", items: [ann], clues: [{ kind: "different", items: [ben, garden] }], text: text("clues.denial") },
    { kind: "says", items: [ben], clues: [same(ann, garden)], text: text("clues.truth") },
    { kind: "says", items: [cara], clues: [same(cara, library)], text: text("clues.lie") },
  ];
  const words = { title: text("title"), intro: text("intro"), question: text("question"), answer: text("answer") };
  const culprit = { category: categories[0].name };
  return finishedGrid({ ...words, language: language.code, ordered: false, categories, culprit, clues });
}
