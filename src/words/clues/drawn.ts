import { CULPRIT, isSimple, type Clue, type Item } from "../../puzzle/model.ts";
import { strongest } from "../../puzzle/shape.ts";
import type { Cast } from "../theme/cast.ts";
import { evidencePhrasing, rankPhrasing, sumPhrasing, traitPhrasing } from "./devices.ts";
import { phrasingOf, withOptions, type Phrasing } from "./phrasing.ts";

/** The phrasing of a drawn clue that says one thing, with its items under other names if need be. */
export function drawnPhrasing(cast: Cast, drawn: Clue, rename = (item: Item): Item => item): Phrasing {
  const plain = strongest(drawn);
  const clue = { ...plain, items: plain.items.map(rename) };
  if (clue.kind === "has") return traitPhrasing(cast, clue);
  if (clue.kind === "sum") return sumPhrasing(cast, clue);
  if (clue.items.includes(CULPRIT)) return evidencePhrasing(clue.items);
  // An either-or that is stored in its weakest reading needs no "but not both".
  if (drawn.kind === "any" || !isSimple(clue)) return withOptions("or", cast, clue.items);
  return clue.on ? rankPhrasing(cast, clue) : phrasingOf(cast, clue);
}
