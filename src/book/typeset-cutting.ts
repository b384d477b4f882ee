import { bind } from "./bind.ts";
import { heightOf, stacked, type Slab } from "./page/boxes.ts";
import type { Layout } from "./page/layout.ts";
import type { BoundPages } from "./page/pages.ts";
import { RIM, type Column, type CuttingParts, type Cutting } from "./cutting.ts";
import type { AnyPuzzle } from "../puzzle/family.ts";
import { say } from "../words/language/say.ts";
import { headerOf } from "./sections/header.ts";
import { GAP } from "./parts/work.ts";
import type { BookFormat } from "./part.ts";

function cut(layout: Layout, slabs: readonly Slab[]): BoundPages {
  const trim = { ...layout.trim, height: Math.ceil(heightOf(slabs) + 2 * RIM) };
  return bind({ ...layout, trim }, [{ boxes: stacked(slabs, RIM, RIM), furniture: "none", bleeds: true }]);
}

function narrowedTo(layout: Layout, { boxes }: Slab): Layout {
  const width = Math.ceil(boxes.reduce((most, box) => Math.max(most, box.x + box.width), 0) + 2 * RIM);
  return { ...layout, trim: { ...layout.trim, width } };
}

export function typesetCutting(
  column: Column & Pick<BookFormat, "paperOf">,
  puzzle: AnyPuzzle,
  asked?: number,
  parts: CuttingParts = "all",
): Cutting {
  const part = column.paperOf(puzzle);
  const { layout, words, work, needs } = part.cuttingOf(column, puzzle, asked, parts);
  const slabs = [
    headerOf({ ...layout, paperOf: column.paperOf }, { puzzle, references: [] }),
    ...words,
    ...work.map((slab) => ({ ...slab, above: GAP })),
  ];
  const heading = {
    anchor: "answer",
    title: `${say(column.language, "export.answer")} · ${puzzle.title}`,
    references: [],
  };
  return {
    puzzle: parts === "grid" ? cut(asked ? layout : narrowedTo(layout, work[0]), work) : cut(layout, slabs),
    answer: cut(layout, part.answerKey(layout, [{ heading, puzzle }])),
    needs,
  };
}
