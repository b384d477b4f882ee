// An old publishing house: one book face, all on a centre line, with swelled rules, lozenges and Roman numerals.
import { UNSPACED } from "../../draw/breaks.ts";
import { rectangle, rounded } from "../../draw/geometry.ts";
import { slabOf, bottomOf, ruleAt, shape, type Box } from "../page/boxes.ts";
import { baselineOf, phrase, text, widthOf, type Layout } from "../page/layout.ts";
import type { Design, GradeSigns } from "./design.ts";
import { capitals, centre, centredAt, factsLine, firstFitting, footOf, headOf, scale, titleLine } from "./parts.ts";

const lozenge = (x: number, y: number, across: number, down = across): string =>
  `M${rounded(x - across)} ${rounded(y)}L${rounded(x)} ${rounded(y - down)}L${rounded(x + across)} ${rounded(y)}L${rounded(x)} ${rounded(y + down)}z`;

const lozenges: GradeSigns = (grade, x, y, size) =>
  scale(grade, { x, y, width: size * 7, height: size }, (at) =>
    lozenge((at * 1.5 + 0.5) * size, size / 2, size * 0.55),
  );

/** Three lozenges between two swelled rules. */
function flourish(layout: Layout, y: number, width: number): Box {
  const [middle, arm] = [width / 2, (width / 2 - 15) / 2];
  const sides = [-1, 1].map(
    (side) => lozenge(middle + side * 9, 4.5, 2) + lozenge(middle + side * (15 + arm), 4.5, arm, 1),
  );
  return shape("solid", lozenge(middle, 4.5, 4.5) + sides.join(""), {
    x: centredAt(layout, width),
    y,
    width,
    height: 9,
  });
}

const NUMERALS = { C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 };

function roman(number: number): string {
  const [sign, value] = Object.entries(NUMERALS).find(([, each]) => each <= number) ?? [];
  return value ? sign + roman(number - value) : "";
}

export const classic: Design = {
  scale: lozenges,

  header(layout, words) {
    const { number, right, floor } = words;
    // A QR code takes as much from the left as from the right, so that the title stays in the middle.
    const x = layout.largePrint ? 0 : layout.width - right;
    const placing = { x, width: right - x, align: centre(layout) };
    const label = number === undefined ? "" : capitals(layout, phrase(layout, "design.number", { number }));
    const kicker = label ? [text(layout, "kicker", label, placing)] : [];
    const arm = (right - x - widthOf(layout, "kicker", label)) / 2 - 9;
    const level = baselineOf(layout, "kicker") - layout.types.kicker.size * 0.35;
    const arms = label && !layout.clearPrint ? [x, right - arm].map((from) => ruleAt("rule", from, level, arm)) : [];
    const title = text(layout, "title", words.title, { ...placing, y: bottomOf(kicker) + 3, tag: "h2", even: true });
    const y = Math.max(bottomOf([title]) + 3, floor);
    const facts = factsLine(layout, { ...words, right: layout.width }, 0, y);
    return [...kicker, ...arms, title, ...facts, ruleAt("faint", 0, bottomOf([title, ...facts]) + 2.25, layout.width)];
  },

  furniture(layout, { page, heads }) {
    const align = centre(layout);
    const spaced = heads.map((head) => capitals(layout, head));
    return [
      ...firstFitting(layout, "kicker", spaced, layout.width).map((head) =>
        text(layout, "kicker", head, { y: headOf(layout), align }),
      ),
      text(layout, "kicker", String(page), { y: footOf(layout), align }),
    ];
  },

  heading(layout, title) {
    const words = text(layout, "chapter", title, { y: 15, tag: "h1", even: true, align: centre(layout) });
    const under = flourish(layout, bottomOf([words]) + 7.5, 120);
    return [words, { ...under, height: under.height + 7.5 }];
  },

  opening(layout, { number, title, grade, range }) {
    const align = centre(layout);
    const plain = phrase(layout, "design.chapter", { number });
    const label =
      layout.largePrint || UNSPACED.test(plain) ? plain : phrase(layout, "design.chapter", { number: roman(number) });
    const kicker = text(layout, "kicker", capitals(layout, label), { align });
    const heading = text(layout, "display", title, { y: kicker.height + 15, tag: "h1", even: true, align });
    const rule = flourish(layout, bottomOf([heading]) + 15, layout.width * 0.45);
    const puzzles = text(layout, "lead", range, { y: bottomOf([rule]) + 12, align });
    const signs = grade ? lozenges(grade, centredAt(layout, 49), bottomOf([puzzles]) + 7.5, 7) : [];
    return [
      kicker,
      heading,
      rule,
      puzzles,
      ...signs,
      ruleAt("faint", 0, bottomOf([puzzles, ...signs]) + 18, layout.width),
    ];
  },

  titling: (layout, { title, subtitle, author, series }, type) => [
    ...titleLine(layout, "kicker", series && capitals(layout, series), 0),
    ...titleLine(layout, type, title, 24),
    slabOf([flourish(layout, 0, layout.width * 0.5)], 21),
    ...titleLine(layout, "lead", subtitle, 21),
    ...titleLine(layout, "title", author, 45),
  ],

  border({ width, height }) {
    const line = (inset: number): string => rectangle(inset, inset, width - 2 * inset, height - 2 * inset);
    const corners = [12, width - 12].flatMap((x) => [12, height - 12].map((y) => lozenge(x, y, 3)));
    const whole = { x: 0, y: 0, width, height };
    const boxes = [
      shape("heavy", line(1.5), whole),
      shape("rule", line(5.25), whole),
      shape("solid", corners.join(""), whole),
    ];
    return { boxes, inset: 30 };
  },

  divider: (layout) => [flourish(layout, 0, 90)],
  underOpening: 15,
  centres: true,
  leaders: true,
};
