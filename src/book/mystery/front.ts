// What a mystery has before its first case: the opening, the cast and the page for the answers.
import type { CastMember } from "../../puzzle/mystery/mystery.ts";
import { rectangle } from "../../draw/geometry.ts";
import type { Values } from "../../words/language/say.ts";
import { designOf } from "../designs/designs.ts";
import { capitals, centre } from "../designs/parts.ts";
import { moved, ruleAt, shape, slabOf, stacked, type Slab } from "../page/boxes.ts";
import { columnWidth, inRows } from "../page/flow.ts";
import { markerWidth, phrase, text, type Layout } from "../page/layout.ts";
import { wholePixels } from "../page/type.ts";
import { bulleted, section, shortest, subheading, type Section } from "../parts/headings.ts";
import { pictureBox, square } from "../parts/picture.ts";
import { storySlabs, type BookMystery, type NumberedCase } from "./story.ts";

function openingSection(
  layout: Layout,
  { detective, opening }: BookMystery,
  label: Values[string] | undefined,
): Section {
  const kicker = text(layout, "kicker", capitals(layout, phrase(layout, "mystery.for", { detective })));
  const rules = (["order", "carried", "check", ...(label ? (["back"] as const) : [])] as const).map((rule) =>
    bulleted(layout, phrase(layout, `mystery.works.${rule}`, { label: label ?? "" })),
  );
  const set = (type: "lead" | "body"): Section =>
    section(layout, { name: "opening", title: phrase(layout, "mystery.opening") }, [
      slabOf([kicker], 0, true),
      ...storySlabs(layout, opening, type),
      { ...slabOf(designOf(layout).divider(layout), 21, true), height: 6 },
      subheading(layout, phrase(layout, "mystery.works.title")),
      ...rules.map((rule) => ({ ...rule, above: 6 })),
    ]);
  return shortest([set("lead"), set("body")]);
}

function castCard(layout: Layout, { name, fullName, picture, card }: CastMember, width: number, side: number): Slab {
  const align = centre(layout);
  const face = picture ? [pictureBox(layout, picture, square(align ? (width - side) / 2 : 0, 0, side))] : [];
  const lines = [
    slabOf([text(layout, "subhead", fullName || name, { width, align, even: true, tag: "h3" })]),
    ...(card ? [slabOf([text(layout, "label", card, { width, align, even: true })], 1.5)] : []),
  ];
  return slabOf([...face, ...stacked(lines, picture ? side + 4.5 : 0)]);
}

/** With portraits as large as a page has room for. */
function castSection(layout: Layout, { cast }: BookMystery): Section {
  const heading = { name: "cast", title: phrase(layout, "mystery.cast"), lede: phrase(layout, "mystery.cast-lede") };
  const counts = [1, 2, 3, 4].filter(
    (across) => across < 2 || columnWidth(layout, across) >= layout.types.label.size * 11,
  );
  const ways = [132, 114, 96, 84, 72, 60, 48, 39].flatMap((side) =>
    counts
      .filter((across) => side <= columnWidth(layout, across) * 0.85)
      .map((across) => {
        const width = columnWidth(layout, across);
        const cards = cast.map((member) => castCard(layout, member, width, side));
        const rows = inRows(layout, cards, across, wholePixels(side / 5));
        const spare = (across - (cast.length % across)) % across;
        const last = rows.pop()!;
        const inset = centre(layout) ? (spare * (layout.width - width)) / Math.max(1, across - 1) / 2 : 0;
        return section(layout, heading, [...rows, { ...last, boxes: moved(last.boxes, inset, 0) }]);
      }),
  );
  return shortest(ways);
}

/** A case's name, and a line for its culprit. One that a later chapter needs is on a tint. */
function logLine(layout: Layout, { number, title }: NumberedCase, width: number, pitch: number, closes: boolean): Slab {
  const [type, split] = [closes ? "heading" : "label", width * 0.55] as const;
  const x = markerWidth(layout, type, "888.") + 4.5;
  const marker = { text: `${number}.`, hang: markerWidth(layout, type, `${number}.`) + 4.5, gap: 4.5 };
  const words = text(layout, type, title, { x, width: split - x - 6, marker });
  const height = Math.max(pitch, words.height + 6);
  const band = closes
    ? [shape("tint", rectangle(0, 0, split - 3, height - 3), { x: 0, y: 3, width, height: height - 3 })]
    : [];
  const y = wholePixels((height + 3 - words.height) / 2);
  return slabOf([...band, { ...words, y }, ruleAt("rule", split, height, width - split)]);
}

function logSection(layout: Layout, { chapters, finale }: BookMystery): Section {
  const heading = {
    name: "casebook",
    title: phrase(layout, "mystery.log.title"),
    lede: phrase(layout, "mystery.log.lede"),
  };
  const groups = [...chapters, { title: phrase(layout, "mystery.log.mastermind"), cases: [finale] }];
  const set = (columns: number, pitch: number): Section => {
    const width = columnWidth(layout, columns);
    const slabs = groups.flatMap(({ title, cases }) => [
      slabOf([text(layout, "kicker", capitals(layout, title), { width, tag: "h2" })], wholePixels(pitch * 0.55), true),
      ...cases.map((one, at) => {
        const closes = at === cases.length - 1;
        return { ...logLine(layout, one, width, pitch, closes), keep: !closes && cases.length < 9 };
      }),
    ]);
    return section(layout, heading, slabs, columns);
  };
  const counts = columnWidth(layout, 2) >= layout.types.label.size * 26 ? [1, 2] : [1];
  const pitches = layout.largePrint ? [36, 30] : [30, 27, 24, 21, 19.5];
  return shortest(counts.flatMap((columns) => pitches.map((pitch) => set(columns, pitch))));
}

/** `label` is an example of one, if the book has any hints or answers. */
export const mysteryFront = (layout: Layout, mystery: BookMystery, label?: Values[string]): Section[] => [
  openingSection(layout, mystery, label),
  ...[...(mystery.cast.length > 0 ? [castSection(layout, mystery)] : []), logSection(layout, mystery)].map((each) => ({
    ...each,
    follows: true,
  })),
];
