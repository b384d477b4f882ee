import type { Random } from "../../base/random.ts";
import type { Clue } from "../../puzzle/model.ts";
import { namedClue, type StoredPuzzle } from "../../puzzle/stored.ts";
import { finished } from "../language/splice.ts";
import type { Cast } from "../theme/cast.ts";
import { ClueWriter } from "./clue.ts";
import { drawnPhrasing, wordJoined } from "./joined.ts";

export { wordPlainly } from "./plain.ts";

/** The sentences of a generated puzzle. They come from its clues alone, so that they cannot give the answer away. */
export function wordClues(cast: Cast, clues: readonly Clue[], random: Random): StoredPuzzle["clues"] {
  const writer = new ClueWriter(cast, random);
  const { joined } = cast.script.grammar;
  return clues.map((clue) => {
    const text =
      clue.kind === "all" && joined
        ? wordJoined(writer, clue.clues, joined)
        : writer.sentence(drawnPhrasing(cast, clue));
    return { ...namedClue(cast.categories, clue), text: finished(text) };
  });
}
