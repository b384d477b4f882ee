import { LEGEND_GROUPS } from "../../draw/plan/legend.ts";
import type { NamedFloor } from "../../puzzle/plan/stored.ts";
import { drawingAt, type Box } from "../page/boxes.ts";
import { phrase, text, widthOf, type Layout } from "../page/layout.ts";
import { wholePixels } from "../page/type.ts";
import { legendEntries } from "./picture.ts";

/** A legend that has been measured. Drawing its things is left until it is chosen. */
export interface Legend {
  readonly height: number;
  draw(): Box[];
}

/** The way to set a plan's legend at any width. Each group's things run on after its title, or under it. */
export function legendFor(layout: Layout, plan: NamedFloor): (width: number, roomy?: boolean) => Legend {
  const entries = legendEntries(layout, plan);
  const { size, leading } = layout.types.label;
  const groups = LEGEND_GROUPS.map((group) => ({
    title: phrase(layout, `plan.legend.${group}`),
    things: entries.filter((entry) => entry.group === group),
  })).filter(({ things }) => things.length > 0);
  const hang = Math.max(0, ...groups.map(({ title }) => widthOf(layout, "heading", title))) + size;

  return (width, roomy = false) => {
    const side = wholePixels(Math.max(roomy ? 27 : 19.5, leading + 3));
    const middle = wholePixels((side - leading) / 2);
    const left = hang < width * 0.27 ? hang : 0;
    const parts: (() => Box)[] = [];
    let y = 0;
    for (const { title, things } of groups) {
      const heading = text(layout, "heading", title, { y: y + (left && middle), width: left || width });
      parts.push(() => heading);
      let [x, tall] = [left, side];
      if (!left) y += heading.height + 0.75;
      for (const { name, span, draw } of things) {
        const long = roomy ? span : 1;
        const lead = side * long + size * 0.35;
        const wide = Math.min(width - left, lead + widthOf(layout, "label", name));
        if (x > left && x + wide > width) [x, y, tall] = [left, y + tall + 2.25, side];
        const [words, at] = [text(layout, "label", name, { x: x + lead, y: y + middle, width: wide - lead }), { x, y }];
        parts.push(
          () => drawingAt(draw(side, long), at.x, at.y),
          () => words,
        );
        [x, tall] = [x + wide + size, Math.max(tall, middle + words.height)];
      }
      y += tall + 3.75;
    }
    return { height: Math.max(0, y - 3.75), draw: () => parts.map((part) => part()) };
  };
}
