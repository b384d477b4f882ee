import { holds } from "../../puzzle/holds.ts";
import { ITEM_SPAN, type Answer, type Clue, type Item } from "../../puzzle/model.ts";
import { lowest, type Marks } from "./marks.ts";

/**
 * Calls `visit` with each way to place some items that keeps to the marks among them and to the clues.
 * The places are those of the category `on`, which the clues then take for their axis.
 */
export function eachPlacing(
  items: readonly Item[],
  clues: readonly Clue[],
  marks: Marks,
  positions: number,
  visit: (placing: Answer) => void,
  on = 0,
): void {
  const placing = new Uint8Array(ITEM_SPAN);
  const place = (depth: number): void => {
    if (depth === items.length) {
      for (const clue of clues) if (!holds(clue, placing, positions)) return;
      return visit(placing);
    }
    const item = items[depth];
    let open = marks.options(item, on);
    for (let i = 0; i < depth; i++) {
      if (marks.crossed(item, items[i])) open &= ~(1 << placing[items[i]]);
      else if (marks.ticked(item, items[i])) open &= 1 << placing[items[i]];
    }
    for (; open; open &= open - 1) {
      placing[item] = lowest(open);
      place(depth + 1);
    }
  };
  place(0);
}
