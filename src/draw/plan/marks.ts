// What is written on a plan: people, crosses, candidates and highlights.
import { columnOf, rowOf, type Cell } from "../../puzzle/plan/model.ts";
import { portraitNamed } from "../../puzzle/plan/portrait.ts";
import { placementOf, type StoredPlan } from "../../puzzle/plan/stored.ts";
import { clipped, type Ink, type Layer } from "../frame.ts";
import { portraitsOf } from "../portraits/cast.ts";
import { initialsOf } from "./initials.ts";
import { diamond, oval, roundedBox, segment } from "./shapes.ts";
import { centredText, type PlanPen } from "./style.ts";

export interface PlanToken {
  readonly initials: string;
  /** It is shown where cells are large enough, with the initials beside it. */
  readonly picture?: string;
  /** The culprit is a solid disc, and the victim or prize a diamond. */
  readonly role?: "culprit" | "victim";
}

export interface PlanOverlay {
  readonly people?: readonly (PlanToken & { readonly cell: Cell })[];
  readonly crosses?: readonly Cell[];
  readonly highlights?: readonly Cell[];
  /** The initials of those who might be in a cell. */
  readonly candidates?: readonly { readonly cell: Cell; readonly initials: readonly string[] }[];
}

/** Everyone in their cell, in the order of `people.items`. */
export function solvedTokens(
  stored: Pick<StoredPlan, "people" | "solution" | "culprit">,
): (PlanToken & { cell: Cell })[] {
  const { people, culprit } = stored;
  const [initials, cells, pictures] = [initialsOf(people.items), placementOf(stored), portraitsOf(stored)];
  return people.items.map((name, i) => ({
    cell: cells[i],
    initials: initials[i],
    picture: pictures[i],
    role: name === culprit?.item ? "culprit" : name === culprit?.aloneWith ? "victim" : undefined,
  }));
}

/** A face is known in a cell of 12 mm. */
const LEAST_PORTRAIT_CELL = 34;
const ACCENT = "#b3261e";

const shape = (path: string, ink: Ink): Layer => ({ kind: "shape", path, ink });
const middleOf = (cell: Cell, pen: PlanPen): [number, number] => [
  (columnOf(cell) + 0.5) * pen.cell,
  (rowOf(cell) + 0.5) * pen.cell,
];

/** A token whose middle is at a point. */
function drawToken({ initials, picture, role }: PlanToken, x: number, y: number, pen: PlanPen): Layer {
  const dark = role === "culprit" && pen.colour ? ACCENT : pen.type.colour;
  const width = pen.thin * pen.scale * 1.2;
  const lettered = (across: number, down: number, radius: number): Layer => {
    const size = Math.max(pen.type.size, Math.min(radius * 1.4, (radius * 1.5) / pen.widthOf(initials, 1)));
    const wide = Math.max(radius, pen.widthOf(initials, size) / 2 + width * 1.5);
    const path = role === "victim" ? diamond(across, down, wide * 1.22) : oval(across, down, wide, radius);
    const solid = role === "culprit";
    return [
      shape(path, { fill: solid ? dark : "#fff", stroke: dark, width, cap: "round" }),
      centredText(pen, [initials], across, down, { size, colour: solid ? "#fff" : dark }),
    ];
  };
  const radius = pen.cell * 0.42;
  const badge = Math.max(pen.type.size * 0.62, pen.cell * 0.15);
  if (!picture || pen.cell < LEAST_PORTRAIT_CELL || badge > pen.cell * 0.2) return lettered(x, y, radius);
  const side = radius * (portraitNamed(picture) ? 2 : 1.4);
  return [
    shape(oval(x, y, radius), { fill: "#fff" }),
    clipped(
      oval(x, y, radius),
      pen.pictures.draw(picture, { x: x - side / 2, y: y - side / 2, width: side, height: side }),
    ),
    shape(oval(x, y, radius), { stroke: dark, width: role === "culprit" ? width * 2.6 : width }),
    lettered(x - pen.cell / 2 + badge * 1.1, y + pen.cell / 2 - badge * 1.1, badge),
  ];
}

/** The fill goes under the things, and the ring, which tells it from what blocks in one ink, over them. */
export function drawHighlights(cells: readonly Cell[], pen: PlanPen): { under: Layer; over: Layer } {
  const boxes = (share: number, radius: number): string =>
    cells
      .map((cell) => middleOf(cell, pen))
      .map(([x, y]) =>
        roundedBox(x - pen.cell * share, y - pen.cell * share, 2 * pen.cell * share, 2 * pen.cell * share, radius),
      )
      .join("");
  if (cells.length === 0) return { under: [], over: [] };
  const width = Math.max(pen.thin * pen.scale, pen.cell * 0.055);
  return {
    under: shape(boxes(0.47, 0), { fill: pen.colour ? "#ffe27a" : "#fff" }),
    over: shape(boxes(0.39, pen.cell * 0.12), {
      stroke: pen.colour ? "#b86e00" : "#000",
      width,
      cap: "round",
      dash: pen.colour ? undefined : [width, width * 2],
    }),
  };
}

function drawCandidates(cell: Cell, initials: readonly string[], pen: PlanPen): Layer {
  const lines =
    initials.length > 2
      ? [0, 1].map((half) => initials.filter((_, i) => Number(i >= initials.length / 2) === half))
      : [initials];
  const gap = initials.some((each) => each.length > 1) || initials.length < 5 ? " " : "";
  const text = centredText(
    pen,
    lines.map((line) => line.join(gap)),
    ...middleOf(cell, pen),
    { size: Math.max(pen.type.size, pen.cell * 0.3) },
  );
  const [[x, y], width, height] = [middleOf(cell, pen), text.room - text.size * 0.7, text.leading! * lines.length];
  return [shape(roundedBox(x - width / 2, y - height / 2, width, height, 1.5), { fill: "#fff" }), text];
}

export function drawOverlay({ people = [], crosses = [], candidates = [] }: PlanOverlay, pen: PlanPen): Layer {
  const arm = pen.cell * 0.2;
  const path = crosses
    .map((cell) => middleOf(cell, pen))
    .map(([x, y]) => segment([x - arm, y - arm], [x + arm, y + arm]) + segment([x + arm, y - arm], [x - arm, y + arm]))
    .join("");
  return [
    path
      ? shape(path, { stroke: pen.colour ? ACCENT : "#000", width: Math.max(1, pen.cell * 0.055), cap: "round" })
      : [],
    candidates.map(({ cell, initials }) => (initials.length > 0 ? drawCandidates(cell, initials, pen) : [])),
    people.map((token) => drawToken(token, ...middleOf(token.cell, pen), pen)),
  ];
}
