import { composePuzzle } from "../../compose/compose.ts";
import { explain } from "../../deduce/explain.ts";
import { logicOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { ownFirst } from "../../site/puzzle-index.ts";
import { themeFits } from "../../wording/cast.ts";
import type { Language } from "../../wording/language.ts";
import type { Theme } from "../../wording/theme.ts";

const SIZE = { positions: 3, categories: 2 };
const TRIES = 16;

/** More techniques teach more, and fewer steps are sooner read. */
function worth(puzzle: StoredPuzzle): number {
  const steps = explain(logicOf(puzzle), "grid");
  return new Set(steps.map(({ technique }) => technique)).size * 10 - Math.abs(steps.length - 6);
}

/** The small puzzle of "How to solve". It is made apart from the collections, so it gives none of their answers away. */
export function lessonIn(language: Language, themes: readonly Theme[], languages: readonly Language[]): StoredPuzzle {
  const fitting = themes.filter((theme) => themeFits(theme, SIZE));
  const gridsFirst = fitting.toSorted((a, b) => Number(b.style === "grid") - Number(a.style === "grid"));
  const [theme] = ownFirst(ownFirst(gridsFirst, "en"), language.code);
  const spoken = languages.find(({ code }) => code === theme.language) ?? language;
  const order = {
    seed: "lesson",
    collection: "how-to-solve",
    size: SIZE,
    grade: "easy",
    theme,
    language: spoken,
  } as const;
  return Array.from({ length: TRIES }, (_, slot) => composePuzzle({ ...order, slot, turn: 0 }))
    .map((puzzle) => ({ puzzle, worth: worth(puzzle) }))
    .reduce((best, other) => (other.worth > best.worth ? other : best)).puzzle;
}
