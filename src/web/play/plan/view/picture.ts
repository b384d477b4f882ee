// The plan's drawing as markup. It runs when a site is built, or in a worker, and never in a puzzle's page.
import { Markup, markup } from "../../../../base/markup.ts";
import { artSvg } from "../../../../draw/art-svg.ts";
import type { Frame, Text } from "../../../../draw/frame.ts";
import { rounded } from "../../../../draw/geometry.ts";
import { LEGEND_GROUPS, legendOf, picturesOfThings } from "../../../../draw/plan/legend.ts";
import { drawPlan } from "../../../../draw/plan/plan.ts";
import type { PlanPictures, PlanStyle } from "../../../../draw/plan/style.ts";
import { portraitsOf } from "../../../../draw/portraits/cast.ts";
import { portraitSvg } from "../../../../draw/portraits/svg.ts";
import { cellsOf } from "../../../../puzzle/plan/floor.ts";
import { columnOf, rowOf, type Cell } from "../../../../puzzle/plan/model.ts";
import type { NamedFloor } from "../../../../puzzle/plan/stored.ts";
import { isAddress, pictureCalled } from "../../view/picture.ts";
import { cellInWords, surroundings } from "../describe.ts";
import { faceMarkup } from "./face.ts";
import type { PlanSubject } from "../subject.ts";

/** In pixels. The plan is drawn a little wider than a phone shows it, with type that can still be read there. board.css has TYPE too. */
const [WIDTH, TYPE, LEGEND_SIDE] = [380, 11.5, 40];

const FACE = { role: "labels", weight: 600 } as const;
const ANCHORS = { left: "start", centre: "middle", right: "end" };
const GROUP_NAMES = { open: "open", blocks: "blocked", edge: "edges" } as const;

/** A picture that the site has no file for is set as an emoji. */
function picturesFor({ pictures }: PlanSubject): PlanPictures {
  const names = new Set(Object.keys(pictures));
  return {
    names: () => names,
    draw(name, { x, y, width, height }) {
      const [picture, side] = [pictures[name], Math.min(width, height)];
      const [left, top] = [x + (width - side) / 2, y + (height - side) / 2];
      if (isAddress(picture)) return { kind: "picture", name: picture, x: left, y: top, width: side, height: side };
      const type = { face: FACE, size: side * 0.8, colour: "#000" };
      return { ...type, lines: [picture], x: left + side / 2, y: top + side * 0.78, align: "centre", room: side };
    },
  };
}

/** A link may name a picture that the site lacks. Its thing is then drawn as if it named none. */
function drawable({ stored: { plan }, pictures }: PlanSubject): NamedFloor {
  const lacking = picturesOfThings(plan, () => new Set()).filter((name) => !Object.hasOwn(pictures, name));
  return {
    ...plan,
    things: plan.things.map((thing) =>
      lacking.includes(thing.picture ?? "") ? { ...thing, picture: undefined } : thing,
    ),
  };
}

const styleFor = (subject: PlanSubject): Omit<PlanStyle, "cell"> => ({
  colour: true,
  type: { face: FACE, size: TYPE },
  pictures: picturesFor(subject),
  north: subject.own("north"),
});

function textMarkup({ lines, x, y, size, leading = size, align, angle, colour }: Text): Markup {
  const place = `translate(${rounded(x)} ${rounded(y)})${angle ? ` rotate(${angle})` : ""}`;
  return markup`<text transform="${place}"${size !== TYPE && markup` font-size="${rounded(size)}"`} text-anchor="${ANCHORS[align]}" fill="${colour}">
    ${lines.map((line, index) => markup`<tspan x="0" y="${rounded(index * leading)}">${line}</tspan>`)}
  </text>`;
}

const shapesOf = ({ art, texts }: Frame, scope: string): Markup =>
  markup`${new Markup(artSvg(art, ({ name }) => name, scope))}${texts.map(textMarkup)}`;

const viewBoxOf = ({ width, height }: Frame): string => `0 0 ${rounded(width)} ${rounded(height)}`;

/** For a prize that has no picture. */
const STAR = markup`<path d="M50 14l10 25 27 2-21 17 7 26-23-14-23 14 7-26-21-17 27-2z" fill="#f4c542" stroke="#2b2622" stroke-width="4"/>`;

/** A person's picture, 100 units square. A portrait has no file, since a site would need hundreds. */
function likenessOf(subject: PlanSubject, name = ""): Markup {
  const [portrait, picture] = [portraitSvg(name), pictureCalled(subject, name)];
  if (portrait) return new Markup(portrait);
  if (!picture) return STAR;
  return isAddress(picture)
    ? markup`<image href="${picture}" x="8" y="8" width="84" height="84"/>`
    : markup`<text x="50" y="72" font-size="64" text-anchor="middle">${picture}</text>`;
}

const facesOf = (subject: PlanSubject): Markup[] =>
  portraitsOf(subject.stored).map(
    (name, who) => markup`<symbol id="face-${who}" viewBox="0 0 100 100">${likenessOf(subject, name)}</symbol>`,
  );

export interface PlanPicture {
  /** The shapes of the plan and the faces, which a page holds once. */
  readonly shapes: Markup;
  readonly empty: Markup;
  readonly solved: Markup;
}

export function planPicture(subject: PlanSubject): PlanPicture {
  const { rows, columns } = subject.puzzle.floor;
  const frame = drawPlan(drawable(subject), { ...styleFor(subject), cell: WIDTH / columns });
  const { cells, width, height } = frame;
  const percent = (length: number, whole: number): string => `${rounded((100 * length) / whole)}%`;
  const box = `left:${percent(cells.x, width)};top:${percent(cells.y, height)};width:${percent(cells.width, width)};height:${percent(cells.height, height)}`;
  const plan = (label: string, standing: readonly Markup[]): Markup =>
    markup`<div class="plan" role="img" aria-label="${label}" style="--rows:${rows};--columns:${columns};--shape:${rounded(width / height)}">
      <svg viewBox="${viewBoxOf(frame)}" aria-hidden="true"><use href="#plan-shapes"/></svg>
      <div class="floor" style="${box}">${standing}</div>
    </div>`;
  const token = (cell: Cell, who: number): Markup =>
    markup`<div style="grid-area:${rowOf(cell) + 1}/${columnOf(cell) + 1}">${faceMarkup(subject, who)}</div>`;
  return {
    shapes: markup`<svg class="shapes" aria-hidden="true"><defs><g id="plan-shapes">${shapesOf(frame, "plan")}</g></defs>${facesOf(subject)}</svg>`,
    empty: plan(subject.own("blank"), []),
    solved: plan(subject.text("answer"), subject.placement.map(token)),
  };
}

/** What each drawing is, and whether it can be stood on. */
export function legendMarkup(subject: PlanSubject): Markup {
  const entries = legendOf(drawable(subject), styleFor(subject));
  const items = entries.map(({ name, draw }, index) => {
    const frame = draw(LEGEND_SIDE);
    return markup`<dd data-thing="${name}"><svg viewBox="${viewBoxOf(frame)}" aria-hidden="true">${shapesOf(frame, `legend-${index}`)}</svg>${name}</dd>`;
  });
  return markup`${LEGEND_GROUPS.map((group) => {
    const own = items.filter((_, index) => entries[index].group === group);
    return own.length > 0 && markup`<dl><dt>${subject.own(`legend.${GROUP_NAMES[group]}`)}</dt>${own}</dl>`;
  })}`;
}

/** The plan for a screen reader on a page with no script. */
export const planInWords = (subject: PlanSubject): Markup =>
  markup`<ul class="visually-hidden">${cellsOf(subject.puzzle.floor).map(
    (cell) => markup`<li>${cellInWords(subject, cell, surroundings(subject, cell))}</li>`,
  )}</ul>`;
