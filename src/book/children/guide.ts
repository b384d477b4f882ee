import { itemAt } from "../../puzzle/model.ts";
import type { Category, StoredPuzzle } from "../../puzzle/stored.ts";
import type { Pencilled } from "../../solve/deduce/lesson.ts";
import { say } from "../../words/language/say.ts";
import { slabOf, bottomOf, moved, type Slab } from "../page/boxes.ts";
import { columnWidth, inRows } from "../page/flow.ts";
import { phrase, text } from "../page/layout.ts";
import { wholePixels } from "../page/type.ts";
import { section, shortest, subheading, type Section } from "../parts/headings.ts";
import { picturedStairs } from "../parts/pictured.ts";
import { cluesOf, questionOf } from "../parts/words.ts";
import { picturesOf } from "./page.ts";
import { parade } from "./opener.ts";
import type { BookLayout } from "../part.ts";

const ITEMS = ["a", "b", "c"] as const;
const PICTURES = { friend: ["cat-face", "dog-face", "rabbit-face"], snack: ["red-apple", "birthday-cake", "pizza"] };

/** Each step's new marks, a row for each friend: "y" is a tick and "n" a cross. */
const STEPS = { a: "... .y. ...", b: ".n. n.n .n.", c: "n.. ... ...", d: "..y ... y.n" } as const;

/** `like` is any puzzle, for the fields that no page of the guide shows. */
export function tinyPuzzle(layout: BookLayout, like: StoredPuzzle): StoredPuzzle {
  const [friend, snack] = (["friend", "snack"] as const).map((key): Category => {
    const items = ITEMS.map((item) => phrase(layout, `children.how.${key}.${item}`));
    return { name: phrase(layout, `children.how.${key}.name`), items, pictures: PICTURES[key] };
  });
  const pair = (who: number, what: number): string[] => [
    `${friend.name}:${friend.items[who]}`,
    `${snack.name}:${snack.items[what]}`,
  ];
  return {
    ...like,
    categories: [friend, snack],
    question: phrase(layout, "children.how.question"),
    clues: [
      { kind: "same", items: pair(1, 1), text: phrase(layout, "children.how.clues.a") },
      { kind: "different", items: pair(0, 0), text: phrase(layout, "children.how.clues.b") },
    ],
    solution: [2, 1, 0].map((what, who) => [friend.items[who], snack.items[what]]),
  };
}

const marksIn = (rows: string, fresh: boolean): Pencilled[] =>
  rows
    .split(" ")
    .flatMap((row, who) =>
      [...row].flatMap((sign, what) =>
        sign === "." ? [] : [{ a: itemAt(0, who), b: itemAt(1, what), match: sign === "y", fresh }],
      ),
    );

export function childsGuide(layout: BookLayout, like: StoredPuzzle): Section {
  const puzzle = tinyPuzzle(layout, like);
  const stairs = picturedStairs(layout, puzzle, { worded: false })!;
  const words = [
    ...picturesOf(layout, puzzle, wholePixels(layout.types.label.size * 2.4)),
    ...cluesOf(layout, puzzle),
    ...questionOf(layout, puzzle),
  ];
  const width = columnWidth(layout, 2);
  const beside = width > layout.types.note.size * 19;
  const cell = wholePixels(Math.min(33, width / (beside ? 7.5 : 4)));
  const steps = (["a", "b", "c", "d"] as const).map((step, index, all): Slab => {
    const marks = all.slice(0, index + 1).flatMap((each) => marksIn(STEPS[each], each === step));
    const grid = [...stairs.marks(cell, marks), ...stairs.draw(cell)];
    const [x, y] = beside ? [stairs.outline(cell)[0].width + 9, 0] : [0, bottomOf(grid) + 6];
    const title = text(layout, "subhead", say(layout.language, "site.solve.step", { number: index + 1 }), {
      width: width - x,
      tag: "h3",
    });
    const caption = text(layout, "note", phrase(layout, `children.how.steps.${step}`), {
      y: title.height,
      width: width - x,
    });
    return slabOf([...grid, ...moved([title, caption], x, y)]);
  });
  const rows = inRows(layout, steps, 2, 18);
  const more = slabOf([text(layout, "body", phrase(layout, "children.how.more"))], 12);
  const head = {
    name: "how-to-solve",
    title: phrase(layout, "children.how.title"),
    lede: phrase(layout, "children.how.lede"),
  };
  return section(layout, head, [...words, ...rows, more]);
}

export function forTheGrownUp(layout: BookLayout): Section {
  const slabs = (["start", "stuck", "wrong", "pace"] as const).flatMap((key) => [
    subheading(layout, phrase(layout, `children.grown-up.${key}-title`)),
    slabOf([text(layout, "note", phrase(layout, `children.grown-up.${key}`))], 3),
  ]);
  const friends = parade(layout, [...PICTURES.friend, ...PICTURES.snack], {
    x: 0,
    y: 0,
    width: layout.width,
    height: layout.width / 10,
  });
  const [title, lede] = [phrase(layout, "children.grown-up.title"), phrase(layout, "children.grown-up.lede")];
  const [plain, adorned] = [slabs, [...slabs, slabOf(friends, 30)]].map((all) =>
    section(layout, { name: "grown-up", title, lede }, all),
  );
  return shortest([adorned, plain]);
}
