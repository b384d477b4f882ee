import {
  ITEM_SPAN,
  categoryOf,
  itemsIn,
  itemsOf,
  type Item,
  type Puzzle,
  type SimpleClue,
} from "../../puzzle/model.ts";
import { pick, type Random } from "../../base/random.ts";
import { nameOf, namedClue, type StoredPuzzle } from "../../puzzle/stored.ts";
import type { Cast } from "../theme/cast.ts";
import { clueWriter } from "./clue.ts";
import { introOf, questionOf } from "./story.ts";
import { titleFor } from "../language/titles.ts";

export { wordPlainly } from "./plain.ts";

export type Wording = Pick<StoredPuzzle, "title" | "intro" | "question" | "asks" | "clues">;

/** An item that the clues say little about, and never beside the category that is sought. */
function itemToAsk({ categories, joined, sought }: Cast, puzzle: Puzzle, random: Random): Item {
  const told = new Uint16Array(ITEM_SPAN);
  for (const clue of puzzle.clues) {
    const items = itemsIn(clue);
    const direct =
      ["same", "different", "either"].includes(clue.kind) && items.some((item) => categoryOf(item) === sought);
    for (const item of items) told[item] += direct ? (clue.kind === "same" ? 400 : 20) : 1;
  }
  const soughtName = categories[sought].name;
  const parts = joined?.find((join) => join.categories.includes(soughtName))?.categories ?? [soughtName];
  const open = itemsOf(puzzle.size).filter((item) => !parts.includes(categories[categoryOf(item)].name));
  // "Who keeps the fish?" is a better question than "Who lives in house 2?".
  const worth = (item: Item): number => told[item] + (categoryOf(item) === 0 ? 10 : 0);
  const least = Math.min(...open.map(worth));
  return pick(
    random,
    open.filter((item) => worth(item) === least),
  );
}

/** The words of a generated puzzle. They come from its clues alone, so that they cannot give the answer away. */
export function wordPuzzle(cast: Cast, puzzle: Puzzle, random: Random, title: { seed: string; turn: number }): Wording {
  const { categories, script, sought } = cast;
  const write = clueWriter(cast, random);
  const asked = itemToAsk(cast, puzzle, random);
  return {
    title: titleFor(script.titles, title.seed, title.turn),
    intro: introOf(cast, random),
    question: questionOf(cast, asked, sought, random),
    asks: { item: nameOf(categories, asked), category: categories[sought].name },
    clues: puzzle.clues.map((clue) => ({ ...namedClue(categories, clue), text: write(clue as SimpleClue) })),
  };
}
