import { replyOf } from "../../src/family/mystery.ts";
import { composePuzzle } from "../../src/generate/compose.ts";
import { loadLanguage, themesOfFamily } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import type { AnyPuzzle } from "../../src/puzzle/family.ts";
import type { Mystery } from "../../src/puzzle/mystery/mystery.ts";
import { gridThemes } from "../../src/words/theme/grid-part.ts";
import { madePlans } from "./plans.ts";

/** Two chapters of three puzzles, and a finale. Puzzle 2 is a floor plan. Puzzles 1, 2 and 4 have a clue in a cipher. */
export async function sampleMystery(): Promise<{ puzzles: AnyPuzzle[]; mystery: Mystery }> {
  const theme = themesOfFamily(gridThemes, PACKAGE_ROOT, "en").find(({ id }) => id === "manor")!;
  const order = { theme, language: loadLanguage(PACKAGE_ROOT, "en"), seed: "sample", collection: "sample" };
  const puzzles: AnyPuzzle[] = [];
  for (let slot = 0; slot < 7; slot++) {
    const closing = [2, 5, 6].includes(slot);
    const size = { positions: closing ? 5 : 3, categories: 2 };
    puzzles.push(slot === 1 ? madePlans([5], 1)[0] : composePuzzle({ ...order, slot, size, grade: "easy" }));
  }
  for (const [closer, ...cases] of [
    [2, 0, 1],
    [5, 3, 4],
    [6, 2, 5],
  ])
    cases.forEach((index, at) => {
      const gap = { words: `the culprit in case ${index + 1}`, item: replyOf(puzzles[index])!.answer };
      const text = `The culprit in case ${index + 1} was not in the library.`;
      Object.assign(puzzles[closer].clues[at], { text, from: puzzles[index].id, gap });
    });
  [puzzles[0].clues[0].cipher, puzzles[1].clues[1].cipher, puzzles[3].clues[0].cipher] = [
    "reversed",
    "shuffled",
    "shifted",
  ];
  const who = (index: number) => replyOf(puzzles[index])!.answer;
  const chapters = [0, 3].map((first) => ({
    title: first ? "The Plot Thickens" : "A Quiet Weekend",
    opening: "It rained, and everybody stayed indoors and looked innocent.",
    cases: puzzles.slice(first, first + 3).map(({ id }) => id),
    interlude: `“I was only following orders,” said ${who(first + 2)}.\n\nAunt Hester counted her stitches.`,
  }));
  const { items, pictures, cards } = (puzzles[6] as any).categories[0];
  const cast = items.map((name: string, i: number) => ({ name, picture: pictures[i], card: cards[i] }));
  const [opening, ending] = [
    "Somebody is behind all this.\n\nAunt Hester means to know who.",
    `It was ${who(6)} all along.`,
  ];
  return {
    puzzles,
    mystery: { detective: "Great-Aunt Hester", cast, opening, chapters, finale: puzzles[6].id, ending },
  };
}
