import { rounded, staircaseOf, staircaseRules } from "../../../draw/grid.ts";
import { sizeOf } from "../../../puzzle/stored.ts";
import type { Subject } from "../subject.ts";
import { markup, type Markup } from "../../../base/markup.ts";
import { emsOf, widestOf } from "./measure.ts";

/** More cells than this across a sheet of paper are too small for a pencil. */
const MOST_ACROSS = 30;
const [CELL, TYPE, BAND, PAD, LONGEST] = [20, 12, 20, 5, 150];

function label(words: string, x: number, y: number, room: number): Markup {
  const squeeze = emsOf(words) * TYPE > room && markup` textLength="${room}" lengthAdjust="spacingAndGlyphs"`;
  return markup`<text x="${rounded(x)}" y="${rounded(y)}"${squeeze}>${words}</text>`;
}

function blankStaircase({ stored, text }: Subject): Markup {
  const size = sizeOf(stored);
  const block = size.positions * CELL;
  const { across, down } = staircaseOf(size);
  const [top, left] = [across, down].map((side) => {
    const widest = widestOf(side.flatMap((category) => stored.categories[category].items));
    return BAND + 2 * PAD + Math.min(LONGEST, Math.ceil(widest * TYPE));
  });
  const { heavy, light } = staircaseRules(size, CELL, left, top, BAND);
  const items = (side: readonly number[]): string[] => side.flatMap((category) => stored.categories[category].items);
  const names = (side: readonly number[]): string[] => side.map((category) => stored.categories[category].name);
  const [width, height] = [left, top].map((start) => start + size.categories * block + 2);
  // About half a sheet of paper high, with cells from 5 to 9 mm.
  const scale = Math.min(1.7, Math.max(1, 510 / height));
  const [middle, turned] = [CELL / 2 + TYPE / 3, markup`transform="rotate(-90)"`];
  return markup`<svg class="blank" role="img" aria-label="${text("blank")}" viewBox="-1 -1 ${width} ${height}"
    width="${rounded(width * scale)}" font-size="${TYPE}">
    <path class="light" d="${light}M${left} ${BAND}H${width - 2}M${BAND} ${top}V${height - 2}"/>
    <path class="heavy" d="${heavy}"/>
    <g text-anchor="end">
      ${items(down).map((item, row) => label(item, left - PAD, top + row * CELL + middle, left - BAND - 2 * PAD))}
    </g>
    <g ${turned}>
      ${items(across).map((item, at) => label(item, PAD - top, left + at * CELL + middle, top - BAND - 2 * PAD))}
    </g>
    <g class="names" text-anchor="middle">
      ${names(across).map((name, at) => label(name, left + (at + 0.5) * block, middle, block - PAD))}
      <g ${turned}>${names(down).map((name, at) => label(name, -top - (at + 0.5) * block, middle, block - PAD))}</g>
    </g>
  </svg>`;
}

function blankTable({ stored, text }: Subject): Markup {
  const [axis, ...others] = stored.categories;
  const rows = others.map(
    ({ name, items }) => markup`<tr>
      <th scope="row">${name}<small>${items.join(text("separator.numbers"))}</small></th>
      ${items.map(() => markup`<td></td>`)}
    </tr>`,
  );
  return markup`<table class="blank" aria-label="${text("blank")}">
    <thead><tr>${[axis.name, ...axis.items].map((head) => markup`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

/** The grid for paper, and for a browser without JavaScript. */
export function blankGrid(subject: Subject): Markup {
  const { positions, categories } = subject.puzzle.size;
  const staircase = subject.stored.style === "grid" && positions * categories <= MOST_ACROSS;
  return staircase ? blankStaircase(subject) : blankTable(subject);
}
