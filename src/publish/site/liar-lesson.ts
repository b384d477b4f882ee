import { CULPRIT_NAME, type Category, type NamedClue, type StoredPuzzle } from "../../puzzle/stored.ts";
import { finished } from "../../web/play/make/open.ts";
import type { Language } from "../../words/language/language.ts";
import { say, type PhraseIn } from "../../words/language/say.ts";

/** The tutorial's whodunit. It is written by hand, so that one statement proves true and one is a lie that tells something. */
export function liarLesson(language: Language): StoredPuzzle {
  const text = (key: PhraseIn<"site.tutorial.case">): string => say(language, `site.tutorial.case.${key}`, { item: "{}" });
  const category = (key: "suspect" | "place"): Category => ({
    name: text(`${key}.name`),
    items: (["a", "b", "c"] as const).map((item) => text(`${key}.${item}`)),
    speech: { who: text(`${key}.who`), is: text(`${key}.is`), isNot: text(`${key}.isNot`), named: key === "suspect" },
  });
  const categories = [category("suspect"), category("place")];
  const [[ann, ben, cara], [garden, kitchen, library]] = categories.map(({ name, items }) => items.map((item) => `${name}:${item}`));
  const same = (...items: string[]): NamedClue => ({ kind: "same", items });
  const clues: NamedClue[] = [
    { ...same(ann, garden), text: text("clues.seen") },
    { ...same(CULPRIT_NAME, kitchen), text: text("clues.scene") },
    { kind: "says", items: [ben], clues: [same(ann, garden)], text: text("clues.truth") },
    { kind: "says", items: [cara], clues: [same(cara, library)], text: text("clues.lie") },
  ];
  const words = { title: text("title"), intro: text("intro"), question: text("question"), answer: text("answer") };
  const culprit = { category: categories[0].name };
  return finished({ ...words, language: language.code, ordered: false, categories, culprit, clues });
}
