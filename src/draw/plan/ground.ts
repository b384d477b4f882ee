// The floors of a plan's areas. No two that touch are alike, in colour or in one ink.
import { mix } from "../../base/colour.ts";
import { cellsOf, hasWall } from "../../puzzle/plan/floor.ts";
import { OUTSIDE, cellAt, columnOf, rowOf, type Cell, type Floor } from "../../puzzle/plan/model.ts";
import type { InkedPath } from "../frame.ts";
import { level, rectangle, upright } from "../geometry.ts";
import { UNIT, oval, outlineOfCells } from "./shapes.ts";
import type { PlanPen } from "./style.ts";

export interface Ground {
  readonly fill: string;
  /** Marks keep to the edges of cells, and leave their middles for the pencil. */
  readonly pattern?: keyof typeof PATTERNS;
  readonly outdoors: boolean;
}

const dots = (x: number, y: number, places: readonly number[][]): string =>
  places.map(([across, down]) => oval(x + across, y + down, 0.5)).join("");

/** Each is the marks of a cell, from its top left corner. */
const PATTERNS = {
  tiles: (x, y) => `M${x} ${y}h3l-3 3zm${UNIT} 0v3l-3-3zm0 ${UNIT}h-3l3-3zm${-UNIT} 0v-3l3 3z`,
  // A printer takes a thin bar for a line.
  boards: (x, y, thin) => [6, 12, 18].map((down) => rectangle(x, y + down - 0.4, UNIT, Math.max(0.8, thin))).join(""),
  studs: (x, y) =>
    dots(
      x,
      y,
      [6, 12, 18].flatMap((along) => [
        [along, 3],
        [along, 21],
      ]),
    ),
  tufts: (x, y) =>
    [
      [6, 7],
      [18, 20.5],
    ]
      .map(([across, down]) => `M${x + across - 1.2} ${y + down}l-1.2-2.8 1.9 1.7.5-2.7.5 2.7 1.9-1.7-1.2 2.8z`)
      .join(""),
  gravel: (x, y) =>
    dots(x, y, [
      [4, 5],
      [7, 3.6],
      [6, 7],
      [19.5, 5],
      [17, 20],
      [20, 18],
      [20.4, 20.8],
      [4.5, 19],
    ]),
} satisfies Record<string, (x: number, y: number, thin: number) => string>;

const [PAPER, TINT] = ["#fff", "#e3e3e3"];
const TINT_DARKNESS = 0.11;

const ROOM_HUES = ["#fff5dc", "#e2eff9", "#fce7e1", "#eee8f8", "#e2f4ee", "#f9e6f0", "#eef0f2"];
const GRASS_HUES = ["#e4f3d0", "#d3ebcb", "#eff5cd", "#d9efdc"];
const BARE_HUES = ["#f3ead6", "#e9e7e1", "#f6e2cc", "#e4edf1"];
const SNOW_HUES = ["#eef6fc", "#dfedf7", "#f4f3fb", "#e6f3f3"];
const GRASSY =
  /lawn|garden|meadow|field|orchard|paddock|pasture|(?<!car )park(?!ing|platz)|green|wood|forest|glade|grove|camp|clearing|pitch|grass|bank|rasen|garten|wiese|weide|feld|wald|lichtung|jardín|césped|prad|huert|bosque|parque|园|草|林|สวน|หญ้า/i;
const SNOWY =
  /snow|\bice\b|\brinks?\b|slope|piste|\bski(s|ing)?\b|frozen|schnee|\beis(bahn|fläche)?\b|nieve|hielo|helad/i;

/** The grounds that an area might have, the plainest first. */
function groundsFor(name: string, outdoors: boolean, { colour, lightestGrey }: PlanPen): Ground[] {
  const own = GRASSY.test(name) ? "tufts" : "gravel";
  if (colour) {
    const hues = !outdoors ? ROOM_HUES : SNOWY.test(name) ? SNOW_HUES : own === "tufts" ? GRASS_HUES : BARE_HUES;
    return hues.map((fill) => ({ fill, outdoors, pattern: outdoors ? own : undefined }));
  }
  const patterns = outdoors
    ? ([own, own === "tufts" ? "gravel" : "studs", "boards"] as const)
    : ([undefined, "tiles", "studs", "boards"] as const);
  const fills = lightestGrey > TINT_DARKNESS ? [PAPER] : [PAPER, TINT];
  return patterns.flatMap((pattern) => fills.map((fill) => ({ fill, pattern, outdoors })));
}

/** Each area's ground, by its number. */
export function areaGrounds(floor: Floor, outdoors: readonly string[], pen: PlanPen): Ground[] {
  const touching = floor.areas.map((): number[] => []);
  for (const cell of cellsOf(floor))
    for (const next of [cellAt(rowOf(cell) + 1, columnOf(cell)), cell + 1]) {
      const [area, other] = [floor.areaAt[cell], floor.areaAt[next] ?? OUTSIDE];
      if (other === OUTSIDE || other === area) continue;
      touching[area].push(other);
      touching[other].push(area);
    }
  const grounds: Ground[] = [];
  const busiestFirst = [...floor.areas.keys()].sort((a, b) => touching[b].length - touching[a].length);
  for (const area of busiestFirst) {
    const choices = groundsFor(floor.areas[area], outdoors.includes(floor.areas[area]), pen);
    const likeIt = (choice: Ground, others: Ground[]): number =>
      others.filter((other) => other?.fill === choice.fill && other.pattern === choice.pattern).length;
    // In colour every area may have a hue to itself. In one ink, the plainer the better.
    const cost = (choice: Ground): number =>
      100 *
        likeIt(
          choice,
          touching[area].map((other) => grounds[other]),
        ) +
      (pen.colour ? likeIt(choice, grounds) : 0);
    grounds[area] = choices.reduce((best, choice) => (cost(choice) < cost(best) ? choice : best));
  }
  return grounds;
}

/** The tone under what blocks. */
export const shadeOf = (fill: string, { colour, small }: PlanPen): string =>
  colour ? mix(fill, "#54463c", small ? 0.3 : 0.42) : small ? "#b8b8b8" : "#a0a0a0";

const inked = (path: string, ink: InkedPath["ink"]): InkedPath[] => (path ? [{ kind: "shape", path, ink }] : []);

/** The floors and the lines between their cells. The `bare` cells get no marks but at their corners. */
export function drawGround(
  floor: Floor,
  grounds: readonly Ground[],
  bare: ReadonlySet<Cell>,
  pen: PlanPen,
): Record<"floors" | "lines", InkedPath[]> {
  const all = cellsOf(floor);
  const drawn = grounds.map(({ fill, pattern }, area) => {
    const cells = all.filter((cell) => floor.areaAt[cell] === area);
    const each = (draw: (x: number, y: number, cell: Cell) => string): string =>
      cells.map((cell) => draw(columnOf(cell) * UNIT, rowOf(cell) * UNIT, cell)).join("");
    const lines = each(
      (x, y, cell) =>
        (hasWall(floor, cell, "north") ? "" : level(x, y, UNIT)) +
        (hasWall(floor, cell, "west") ? "" : upright(x, y, UNIT)),
    );
    const marks = pattern
      ? each((x, y, cell) => (bare.has(cell) && pattern !== "tiles" ? "" : PATTERNS[pattern](x, y, pen.thin)))
      : "";
    const faint = pattern === "boards" ? "#ccc" : "#aaa";
    const floors = [
      ...inked(outlineOfCells(cells), { fill }),
      ...inked(marks, { fill: pen.colour ? mix(fill, pattern === "tufts" ? "#4d7d35" : "#54463c", 0.35) : faint }),
    ];
    return {
      floors,
      lines: inked(lines, {
        stroke: pen.colour ? mix(fill, "#54463c", 0.36) : pen.small ? "#bbb" : "#999",
        width: pen.thin,
      }),
    };
  });
  return { floors: drawn.flatMap(({ floors }) => floors), lines: drawn.flatMap(({ lines }) => lines) };
}
