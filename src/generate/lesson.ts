import { composePuzzles } from "./compose.ts";
import { lessonSteps } from "../solve/deduce/lesson.ts";
import type { Style } from "../puzzle/model.ts";
import type { StoredPuzzle } from "../puzzle/stored.ts";
import { ownFirst } from "../words/language/codes.ts";
import { themeFits } from "../words/theme/cast.ts";
import type { Language } from "../words/language/language.ts";
import type { Theme } from "../words/theme/theme.ts";

const SIZE = { positions: 3, categories: 2 };
const TRIES = 40;

/** A first lesson is short, starts with a tick straight from a clue, and shows every simple technique. */
function worth(puzzle: StoredPuzzle): number {
  const steps = lessonSteps(puzzle);
  return 3 * new Set(steps.map(({ technique }) => technique)).size + (steps[0].marks[0].match ? 3 : 0) - steps.length;
}

/** People, cakes and prices, or neighbours and pets, need no explaining. Failing those, any theme of the style. */
const plainness = ({ id, style }: Theme, wanted: Style): number =>
  2 * Number(style === wanted) + Number(id === "cafe" || id === "houses");

/** A book and the site ask for the same one. */
const made = new WeakMap<Theme, { language: Language; puzzle: StoredPuzzle }>();

/** The small puzzle of "How to solve". It is made apart from the collections, so it gives none of their answers away. */
export function lessonIn(
  language: Language,
  themes: readonly Theme[],
  languages: readonly Language[],
  style: Style = "grid",
): StoredPuzzle {
  const fitting = themes.filter((theme) => !theme.mystery && !theme.early && themeFits(theme, SIZE));
  const plainFirst = fitting.toSorted((a, b) => plainness(b, style) - plainness(a, style));
  const [theme] = ownFirst(ownFirst(plainFirst, "en"), language.code);
  const spoken = languages.find(({ code }) => code === theme.language) ?? language;
  const known = made.get(theme);
  if (known?.language === spoken) return known.puzzle;
  const order = {
    seed: "lesson",
    collection: "how-to-solve",
    size: SIZE,
    grade: "beginner",
    theme,
    language: spoken,
  } as const;
  const { puzzle } = composePuzzles(Array.from({ length: TRIES }, (_, slot) => ({ ...order, slot, turn: 0 })))
    .map((puzzle) => ({ puzzle, worth: worth(puzzle) }))
    .reduce((best, other) => (other.worth > best.worth ? other : best));
  made.set(theme, { language: spoken, puzzle });
  return puzzle;
}
