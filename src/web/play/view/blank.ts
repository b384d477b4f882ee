import { rounded, type Rect } from "../../../draw/geometry.ts";
import { PlacedStaircase, staircaseOf, type Heading } from "../../../draw/staircase.ts";
import { sizeOf } from "../../../puzzle/stored.ts";
import type { Subject } from "../subject.ts";
import { markup, type Markup } from "../../../base/markup.ts";
import { isAddress, pictureOf } from "./picture.ts";
import { emsOf, widestOf } from "./measure.ts";

/** More cells than this across a sheet of paper are too small for a pencil. */
const MOST_ACROSS = 30;
const [CELL, TYPE, BAND, PAD, LONGEST] = [20, 12, 20, 5, 150];

interface Label extends Rect {
  words: string;
  picture?: string;
}

function label(words: string, x: number, y: number, room: number): Markup {
  const squeeze = emsOf(words) * TYPE > room && markup` textLength="${room}" lengthAdjust="spacingAndGlyphs"`;
  return markup`<text x="${rounded(x)}" y="${rounded(y)}"${squeeze}>${words}</text>`;
}

function drawn(picture: string | undefined, x: number, y: number): Markup | undefined {
  if (picture === undefined) return undefined;
  return isAddress(picture)
    ? markup`<image href="${picture}" x="${x + 1}" y="${y + 1}" width="${CELL - 2}" height="${CELL - 2}"/>`
    : markup`<text x="${x + CELL / 2}" y="${y + CELL - PAD}" text-anchor="middle">${picture}</text>`;
}

function blankStaircase(subject: Subject): Markup {
  const { stored, text } = subject;
  // Pictures stand upright, next to the cells.
  const inset = stored.categories.some(({ pictures }) => pictures) ? CELL : 0;
  const size = sizeOf(stored);
  const { across, down } = staircaseOf(size);
  const [top, left] = [across, down].map((side) => {
    const widest = widestOf(side.flatMap((category) => stored.categories[category].items));
    return BAND + inset + 2 * PAD + Math.min(LONGEST, Math.ceil(widest * TYPE));
  });
  const placed = new PlacedStaircase(size, { cell: CELL, left, top, strip: BAND });
  const [{ heavy, light }, columns, rows] = [placed.rules(), placed.columns(), placed.rows()];
  const items = (side: readonly Heading[]): Label[] =>
    side.flatMap(({ category, labels }) =>
      labels.map((room, at) => ({
        ...room,
        picture: pictureOf(subject, stored.categories[category], at),
        words: stored.categories[category].items[at],
      })),
    );
  const names = (side: readonly Heading[]): Label[] =>
    side.map(({ category, name }) => ({ ...name, words: stored.categories[category].name }));
  const [width, height] = [placed.width + 2, placed.height + 2];
  // About half a sheet of paper high, with cells from 5 to 9 mm.
  const scale = Math.min(1.7, Math.max(1, 510 / height));
  const [middle, turned] = [CELL / 2 + TYPE / 3, markup`transform="rotate(-90)"`];
  return markup`<svg class="blank" role="img" aria-label="${text("blank")}" viewBox="-1 -1 ${width} ${height}"
    width="${rounded(width * scale)}" font-size="${TYPE}">
    <path class="light" d="${light}M${left} ${BAND}H${width - 2}M${BAND} ${top}V${height - 2}"/>
    <path class="heavy" d="${heavy}"/>
    <g text-anchor="end">
      ${items(rows).map(({ words, y, width }) => label(words, left - inset - PAD, y + middle, width - inset - 2 * PAD))}
    </g>
    <g ${turned}>
      ${items(columns).map(({ words, x, height }) => label(words, PAD + inset - top, x + middle, height - inset - 2 * PAD))}
    </g>
    ${items(rows).map(({ picture, y }) => drawn(picture, left - CELL, y))}
    ${items(columns).map(({ picture, x }) => drawn(picture, x, top - CELL))}
    <g class="names" text-anchor="middle">
      ${names(columns).map(({ words, x, width }) => label(words, x + width / 2, middle, width - PAD))}
      <g ${turned}>${names(rows).map(({ words, y, height }) => label(words, -y - height / 2, middle, height - PAD))}</g>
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
  const staircase = subject.stored.style === "grid" && staircaseOf(subject.puzzle.size).cells <= MOST_ACROSS;
  const verdict = subject.stored.culprit && markup`<p class="blank verdict">${subject.text("culprit.heading")}</p>`;
  return markup`${staircase ? blankStaircase(subject) : blankTable(subject)}${verdict}`;
}
