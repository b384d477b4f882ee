// A floor plan's case on facing pages: its words and cards on the left, and the plan on the right.
import { bottomOf, countWithin, heightOf, moved, spaced, stacked, type Box, type Slab } from "../page/boxes.ts";
import { pointerTo } from "../parts/words.ts";
import { GAP } from "../parts/work.ts";
import { CARD_SIZES, WIDE_CARD_SIZES, cardRows, listedCast, type CardRows } from "./cards.ts";
import { cardsAcross, isWide, notesUnder, planBlock } from "./page.ts";
import type { PlanSetter } from "./setter.ts";

interface Spread {
  readonly cell: number;
  draw(): [Box[], Box[]];
}

/** `before` is what ran on from the left, and `after` stands between the legend and the question. */
function facing(
  setter: PlanSetter,
  left: () => Box[],
  before: readonly Slab[],
  after: readonly Slab[],
): Spread | undefined {
  const { width, height } = setter.layout;
  const [top, rest] = [before.length > 0 ? heightOf(before) + GAP : 0, [...after, ...setter.question()]];
  const block = planBlock(setter, width, height - top - (rest.length > 0 ? heightOf(rest) + GAP : 0));
  if (!block) return undefined;
  const right = (): Box[] => {
    const boxes = [...stacked(before), ...moved(block.draw(), 0, top), ...stacked(rest, top + block.height + GAP)];
    return [...boxes, ...notesUnder(setter, bottomOf(boxes), height)];
  };
  return { cell: block.cell, draw: () => [left(), right()] };
}

/** Every size of card at every number across, the largest type first. */
function cardChoices(setter: PlanSetter): (() => CardRows)[] {
  const { layout, cast } = setter;
  const usual = CARD_SIZES.flatMap((size) =>
    Array.from({ length: cardsAcross(setter, size) }, (_, index) => ({ size, across: index + 1 })),
  );
  const wide = isWide(layout) ? [] : WIDE_CARD_SIZES.map((size) => ({ size, across: 1 }));
  return [...usual, ...wide]
    .sort((a, b) => b.size.grow - a.size.grow || b.size.portrait - a.size.portrait)
    .map(({ size, across }) => {
      let rows: CardRows | undefined;
      return () => (rows ??= cardRows(layout, cast, size, layout.width, across));
    });
}

export function onSpread(setter: PlanSetter, head: readonly Slab[]): Spread | undefined {
  const { layout, story, rules, cast } = setter;
  const choices = cardChoices(setter);

  /** All the cards are on the left, as large as they can be there. */
  const whole = (top: readonly Slab[], after: readonly Slab[]): Spread | undefined => {
    const foot = pointerTo(layout, "plan.to-plan");
    const room = layout.height - heightOf(top) - GAP - foot.height - foot.above!;
    const cards = choices.find((choice) => choice().height <= room)?.();
    const left = (): Box[] => stacked([...top, ...spaced(cards!.rows(room), GAP), foot]);
    return cards && facing(setter, left, [], after);
  };

  const runningOn = (slabs: readonly Slab[]): Spread | undefined => {
    const all = [...head, ...story, ...spaced(slabs, GAP), ...spaced(rules, GAP)];
    const foot = pointerTo(layout, "whodunit.continued");
    const count = countWithin(all, layout.height - foot.height - foot.above!);
    const left = (): Box[] => stacked([...all.slice(0, count), foot]);
    return count >= head.length ? facing(setter, left, all.slice(count), []) : undefined;
  };
  const closest = (): CardRows =>
    choices.map((choice) => choice()).reduce((best, next) => (next.height < best.height ? next : best));

  return setter.settled(() => {
    const usual = whole([...head, ...story, ...rules], []) ?? whole([...head, ...story], rules);
    return usual ?? runningOn(closest().rows()) ?? runningOn(listedCast(layout, cast));
  });
}
