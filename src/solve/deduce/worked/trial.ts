import { CULPRIT, itemAt, itemsOf, type Item } from "../../../puzzle/model.ts";
import type { Marks } from "../marks.ts";
import { covers, distinct, markOf, type Mark, type Step } from "../step.ts";
import type { Ledger, Slice } from "./ledger.ts";
import { cluesOf } from "./merge.ts";

interface Ending {
  readonly slice: Slice;
  /** The marks that cannot all stand with the slice's. */
  readonly last: readonly Mark[];
  readonly shown: Pick<Step, "clash" | "limit">;
}

/** Of the rows and columns that are all crosses, the one that is quickest to show. */
function emptyLine(ledger: Ledger): Ending {
  const { size, marks } = ledger.board;
  const endings: Ending[] = [];
  for (const item of size.suspects === undefined ? itemsOf(size) : [...itemsOf(size), CULPRIT])
    for (let category = 0; category <= size.categories; category++) {
      if (marks.options(item, category) !== 0) continue;
      const last = Array.from({ length: size.positions }, (_, index) => markOf(item, itemAt(category, index), false));
      const slice = last.reduce((sum: Slice, mark) => ledger.need(mark, sum), new Map());
      endings.push({ slice, last, shown: { limit: { items: [item], category, options: [] } } });
    }
  return endings.sort((x, y) => x.slice.size - y.slice.size)[0];
}

function followToEnd(ledger: Ledger): Ending {
  while (!ledger.board.marks.broken) {
    const met = ledger.accept(ledger.look(1, 3, 2));
    if (!met) continue;
    const clash = { ...met.mark, match: !met.mark.match };
    const slice = ledger.need(met.mark, ledger.need(clash, new Map()), met.entry);
    return { slice, last: [clash], shown: { clash } };
  }
  return emptyLine(ledger);
}

/** Follows a refuted "what if" again on a spare ledger, and keeps just the acts that lead to its contradiction. */
export function writeOutTrial(ledger: Ledger, known: Marks, item: Item, position: number): Step {
  const assume = markOf(item, position, true);
  ledger.restart(known);
  ledger.board.marks.make(assume);
  const { slice, last, shown } = followToEnd(ledger);
  const parts = ledger.inOrder(slice);
  const uses = [...parts.flatMap((part) => part.uses), ...last].filter(
    (use) => !ledger.makerOf(use) && !covers(assume, use),
  );
  const clues = cluesOf(parts);
  const marks = [markOf(item, position, false)];
  return { technique: "what-if", clues, uses: distinct(uses), marks, parts, assume, ...shown };
}
