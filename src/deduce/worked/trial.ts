import { itemsOf, type Item } from "../../puzzle/model.ts";
import type { Board } from "../board.ts";
import { covers, markOf, type Limit, type Mark } from "../step.ts";
import { Ledger, distinct, type Entry } from "./ledger.ts";

/** Follows a refuted "what if" again, and keeps just the acts that lead to its contradiction. */
export function writeOutTrial(board: Board, item: Item, position: number): Required<Pick<Entry, "grounds" | "trial">> {
  const { size } = board;
  const ledger = new Ledger(size, board.readings);
  const { marks } = ledger.board;
  const assume = markOf(item, position, true);
  marks.copy(board.marks).make(assume);

  let met: ReturnType<Ledger["accept"]>;
  while (!marks.broken) met = ledger.accept(ledger.look(1, 3, 2));

  let ending: { clash: Mark } | { limit: Limit };
  let last: Mark[];
  if (met) {
    ledger.need(met.mark, met.entry);
    ending = { clash: { ...met.mark, match: !met.mark.match } };
    last = [ending.clash];
  } else {
    const lines = itemsOf(size).flatMap((item) =>
      Array.from({ length: size.categories + 1 }, (_, category) => ({ items: [item], category, options: [] })),
    );
    const [limit] = lines.filter(({ items, category }) => marks.options(items[0], category) === 0);
    ending = { limit };
    last = Array.from({ length: size.positions }, (_, index) =>
      markOf(limit.items[0], limit.category * 8 + index, false),
    );
  }
  for (const mark of last) ledger.need(mark);

  const trial = ledger.entries.filter((entry) => entry.step);
  const steps = trial.flatMap((entry) => entry.step ?? []);
  const earlier = [...steps.flatMap((step) => step.uses), ...last].filter(
    (use) => !ledger.makerOf(use) && !covers(assume, use),
  );
  const clues = [...new Set(steps.flatMap((step) => step.clues))];
  return { trial, grounds: () => ({ technique: "what-if", clues, uses: distinct(earlier), assume, ...ending }) };
}
