import { composePuzzle } from "../../compose/compose.ts";
import { explain } from "../../deduce/explain.ts";
import { logicOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { ownFirst } from "../../site/puzzle-index.ts";
import { themeFits } from "../../wording/cast.ts";
import type { Language } from "../../wording/language.ts";
import type { Theme } from "../../wording/theme.ts";

const SIZE = { positions: 3, categories: 2 };
const TRIES = 24;

/** A first lesson starts by reading a clue, shows several techniques, and makes few marks at a time. */
function worth(puzzle: StoredPuzzle): number {
  const steps = explain(logicOf(puzzle), "grid");
  const parts = steps.map((step) => step.parts ?? [step]);
  const techniques = new Set(parts.flat().map(({ technique }) => technique));
  const longest = Math.max(...parts.map(({ length }) => length));
  return 3 * techniques.size - 2 * longest - parts[0].length - steps.length / 2;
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
