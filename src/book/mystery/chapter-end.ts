// What follows a chapter's closing case: the check, and on the back of a leaf the interlude.
import { rectangle } from "../../draw/geometry.ts";
import { designOf } from "../designs/designs.ts";
import { within } from "../designs/parts.ts";
import { bottomOf, ruleAt, shape, slabOf, type Box, type Slab } from "../page/boxes.ts";
import { baselineOf, phrase, text, widest, widthOf, type Layout } from "../page/layout.ts";
import { isRightHand, type LoosePage } from "../page/pages.ts";
import { wholePixels } from "../page/type.ts";
import { stepParagraphs } from "../parts/back.ts";
import { section, shortest, subheading } from "../parts/headings.ts";
import { stopPage } from "./stop.ts";
import { checkAnchor, storySlabs, type BookChapter, type CheckedCase } from "./story.ts";

const CODE_DIGITS = 3;
const MOST_ACROSS = 5;

const digitSide = ({ types }: Layout): number => wholePixels(Math.max(18, types.body.size * 1.6));

/** A box for each digit, flush right, so that the numbers stand in columns to be added. */
function digitBoxes(layout: Layout, count: number, y: number, digits = ""): Box[] {
  const side = digitSide(layout);
  return Array.from({ length: count }, (_, at): Box[] => {
    const rect = { x: layout.width - (count - at) * side - 0.75, y, width: side, height: side * 1.25 };
    const path = rectangle(0, 0, rect.width, rect.height);
    const printed = digits ? [shape("tint", path, rect), within(layout, "strong", digits[at], rect)] : [];
    return [...printed, shape("rule", path, rect)];
  }).flat();
}

/** A case's suspects with their numbers, in columns that are the same for the whole chapter. */
function caseRow(layout: Layout, { number, title, codes }: CheckedCase, longest: number, air: number): Slab {
  const width = layout.width - CODE_DIGITS * digitSide(layout) - 9;
  const hang = widthOf(layout, "heading", "888") + 4.5;
  const across = Math.max(1, Math.min(MOST_ACROSS, Math.floor(width / (hang + longest + 15))));
  const name = text(layout, "subhead", `${number}. ${title}`, { y: air, width, tag: "h3" });
  const level = baselineOf(layout, "note") - baselineOf(layout, "heading");
  const rows = Array.from({ length: Math.ceil(codes.length / across) }, (_, row) =>
    codes.slice(row * across, (row + 1) * across),
  );
  const boxes: Box[] = [ruleAt("faint", 0, 0, layout.width), name];
  for (const row of rows) {
    const y = bottomOf(boxes) + 1.5;
    for (const [at, { name, code }] of row.entries()) {
      const x = (at * width) / across;
      boxes.push(text(layout, "heading", String(code), { x, y: y + level, width: hang }));
      boxes.push(text(layout, "note", name, { x: x + hang, y, width: width / across - hang }));
    }
  }
  return slabOf([...boxes, ...digitBoxes(layout, CODE_DIGITS, air + 1.5)], air);
}

function totalRow(layout: Layout, label: string, length: number, digits?: string): Slab {
  const boxes = digitBoxes(layout, length, 0, digits);
  const words = text(layout, "strong", label, {
    width: boxes[0].x - 9,
    align: layout.clearPrint ? undefined : "right",
  });
  return slabOf([{ ...words, y: Math.max(0, wholePixels((bottomOf(boxes) - words.height) / 2)) }, ...boxes], 6, true);
}

/** `warns` ends it with a word on what is overleaf. */
function checkPages(
  layout: Layout,
  { cases, total }: BookChapter,
  index: number,
  warns: boolean,
): readonly LoosePage[] {
  const title = phrase(layout, "mystery.check.title", { from: cases[0].number, to: cases.at(-1)!.number });
  const heading = { name: checkAnchor(index), title, lede: phrase(layout, "mystery.check.lede") };
  const longest = widest(
    layout,
    "note",
    cases.flatMap(({ codes }) => codes.map(({ name }) => name)),
  );
  const { length } = String(total);
  const warning = text(layout, "strong", phrase(layout, "mystery.check.turn"), {
    x: 9,
    y: 7.5,
    width: layout.width - 18,
  });
  const panel = { x: 0, y: 0, width: layout.width, height: bottomOf([warning]) + 7.5 };
  const ways = [15, 10.5, 7.5, 4.5, 3].map((air) => {
    const rows = cases.map((one, at) => ({ ...caseRow(layout, one, longest, air), keep: at === cases.length - 1 }));
    return section(layout, heading, [
      ...rows,
      slabOf([ruleAt("heavy", 0.75, 0, layout.width - 1.5)], air, true),
      totalRow(layout, phrase(layout, "mystery.check.yours"), length),
      totalRow(layout, phrase(layout, "mystery.check.right"), length, String(total)),
      slabOf([text(layout, "body", phrase(layout, "mystery.check.verdict"))], 4.5 + air, warns),
      ...(warns
        ? [slabOf([shape("tint", rectangle(0, 0, panel.width, panel.height), panel), warning], 4.5 + air)]
        : []),
    ]);
  });
  return shortest(ways).loose;
}

/** The cases' own endings are here, run together, since at the back they would tell whose answer is whose. */
function interludePages(layout: Layout, { cases, interlude }: BookChapter, index: number): readonly LoosePage[] {
  const endings = cases.map(({ number, ending }) => phrase(layout, "mystery.ended-case", { number, ending }));
  const width = Math.min(layout.width, layout.types.lead.size * 38);
  const ways = (
    [
      ["lead", "body"],
      ["body", "note"],
    ] as const
  ).map(([story, rest]) =>
    section(layout, { name: `interlude-${index + 1}`, title: phrase(layout, "mystery.interlude") }, [
      ...storySlabs(layout, interlude, story),
      { ...slabOf(designOf(layout).divider(layout), 21, true), height: 6 },
      subheading(layout, phrase(layout, "mystery.ended")),
      ...stepParagraphs(layout, endings, 3).map((words) => slabOf([text(layout, rest, words, { width })], 6)),
    ]),
  );
  return shortest(ways).loose;
}

/** From the page of this number on. The interlude starts on a left-hand page, so nothing before it shares its spread. */
export function chapterEnd(layout: Layout, chapter: BookChapter, index: number, first: number): LoosePage[] {
  const endsRight = (pages: readonly LoosePage[]): boolean => isRightHand(first + pages.length - 1);
  const warned = checkPages(layout, chapter, index, true);
  const unwarned = checkPages(layout, chapter, index, false);
  const check = endsRight(warned) || endsRight(unwarned) ? warned : unwarned;
  const stop = endsRight(check)
    ? []
    : [stopPage(layout, phrase(layout, "mystery.stop"), phrase(layout, "mystery.check.turn"))];
  return [...check, ...stop, ...interludePages(layout, chapter, index)];
}
