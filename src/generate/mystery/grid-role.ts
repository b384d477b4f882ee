// How a grid takes its part in a mystery.
import type { Random } from "../../base/random.ts";
import type { Clue } from "../../puzzle/model.ts";
import { FEWEST_POSSIBLE } from "../../puzzle/mystery/mystery.ts";
import type { Category, StoredPuzzle } from "../../puzzle/stored.ts";
import { relianceOn } from "../../solve/prove/carried.ts";
import { capitalise } from "../../words/language/splice.ts";
import { namingIn } from "../../words/clues/phrasing.ts";
import { wordClueAgain } from "../../words/clues/word.ts";
import type { Cast } from "../../words/theme/cast.ts";
import { mentionOf } from "../../puzzle/outline.ts";
import { Gate } from "../gate.ts";
import type { Foregone } from "../generate.ts";
import type { Role } from "./role.ts";

export function foregoneIn(cast: Cast, { culprit, carried = [] }: Role): Foregone {
  const [{ items }] = cast.categories;
  return {
    culprit: items.indexOf(culprit),
    carried: carried.map((name) => items.indexOf(name)),
    pairs: (a, b) => namingIn(cast, a).is[0].head === namingIn(cast, b).is[0].head,
    accepts(puzzle) {
      if (carried.length === 0) return true;
      const { spare, possible } = relianceOn(puzzle, puzzle.answer, [...carried.keys()]);
      return spare.length === 0 && possible >= FEWEST_POSSIBLE;
    },
  };
}

const MOST_TRIES = 40;

/** A closing case's clues, with each carried one opening on its suspect, where a long label reads best. */
export function withSubjectsFirst(
  clues: StoredPuzzle["clues"],
  drawn: readonly Clue[],
  { cast, categories, random }: { cast: Cast; categories: readonly Category[]; random: Random },
  { carried = [] }: Role,
): StoredPuzzle["clues"] {
  const gate = carried.length > 0 ? new Gate(cast, categories) : undefined;
  return clues.map((clue, index) => {
    if (!gate || index >= carried.length) return clue;
    const opening = capitalise(mentionOf({ categories }, carried[index]));
    for (let [tries, text] = [0, clue.text]; tries < MOST_TRIES; tries++) {
      if (text.startsWith(opening) && gate.passes(text, drawn[index])) return { ...clue, text };
      text = wordClueAgain(cast, drawn[index], "", random);
    }
    return clue;
  });
}
