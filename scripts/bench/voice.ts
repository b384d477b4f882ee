// The marks by which a reader knows clues for generated. docs/performance.md has the method.
import { composePuzzle } from "../../src/generate/compose.ts";
import { randomFrom, shuffled } from "../../src/base/random.ts";
import { loadLanguage, loadTheme } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { tellingsAt } from "../../src/words/theme/stories.ts";
import type { Theme } from "../../src/words/theme/theme.ts";
import { report } from "./measure.ts";

export interface Sampling {
  count?: number;
  show?: number;
  seed?: string;
  language?: string;
}

/** "The customer who…", "the old boat with…". */
const DESCRIBED = /\bthe (?:[\p{L}-]+ ){1,2}(?:who|whose|with|that|which)\b/giu;
const RULES = /(runs? from|used (only )?once|are numbered from)[^.]*\.$/;

/** The share of a puzzle's clues that have its commonest three words in a row. */
function echoShare(texts: readonly string[]): number {
  const counts = new Map<string, number>();
  for (const text of texts) {
    const words = text.toLowerCase().match(/[\p{L}\p{N}£$][\p{L}\p{N}’:-]*/gu) ?? [];
    for (const run of new Set(words.slice(2).map((_, i) => words.slice(i, i + 3).join(" "))))
      counts.set(run, (counts.get(run) ?? 0) + 1);
  }
  return Math.max(0, ...counts.values()) / texts.length;
}

export function voiceFigures(
  puzzles: readonly StoredPuzzle[],
): Record<"echo" | "described" | "exactly" | "rules", number> {
  const each = puzzles.map(({ clues }) => clues.map(({ text }) => text));
  const texts = each.flat();
  return {
    echo: each.map(echoShare).sort((a, b) => a - b)[Math.floor(each.length / 2)],
    described: texts.flatMap((text) => text.match(DESCRIBED) ?? []).length / texts.length,
    exactly: texts.filter((text) => /\bexactly\b/i.test(text)).length / texts.length,
    rules: puzzles.filter(({ intro }) => RULES.test(intro)).length,
  };
}

export function reportVoice(puzzles: readonly StoredPuzzle[]): void {
  const { echo, described, exactly, rules } = voiceFigures(puzzles);
  report("Clues with the commonest three words, median", `${echo.toFixed(2)} of ${puzzles.length} puzzles (aim 0.30)`);
  report('"The NOUN who/with/that", for each clue', `${described.toFixed(2)} (aim 0.15)`);
  report('Clues with "exactly"', `${(100 * exactly).toFixed(1)}% (aim 8%)`);
  report("Stories that end in the rules", `${rules}`);
}

/** Fresh puzzles of one theme, each with another of its stories. */
export async function themeSample(name: string, sampling: Sampling): Promise<StoredPuzzle[]> {
  const { count = 24, seed = "bench", language: code = "en" } = sampling;
  const [language, theme] = [
    loadLanguage(PACKAGE_ROOT, code),
    (await loadTheme(PACKAGE_ROOT, name, { language: code })) as Theme,
  ];
  const sizes = theme.early ? ["3x1", "4x1", "3x2", "4x2"] : theme.mystery ? ["4x3", "5x3"] : ["4x3", "5x3", "5x4"];
  const grades = theme.early ? (["beginner", "easy"] as const) : (["easy", "medium", "hard", "medium"] as const);
  return Array.from({ length: count }, (_, slot) => {
    const size = parseSize(sizes[slot % sizes.length]);
    const tellings = shuffled(randomFrom(seed), tellingsAt(theme, size));
    const grade = theme.early && size.categories === 1 ? "beginner" : grades[slot % grades.length];
    const telling = tellings[slot % tellings.length];
    return composePuzzle({ seed, collection: "bench", slot, size, grade, theme, language, telling });
  });
}

/** A puzzle as a solver meets it, and its closing line. */
export const asRead = ({ title, intro, question, categories, clues, answer }: StoredPuzzle): string =>
  [
    `## ${title}`,
    `${intro} ${question}`,
    ...categories.map(({ name, items }) => `  ${name}: ${items.join(", ")}`),
    ...clues.map(({ text }, i) => `${i + 1}. ${text}`),
    `> ${answer}\n`,
  ].join("\n");
