import { shuffled, type Random } from "../../../base/random.ts";
import { mix } from "../../../base/colour.ts";
import { rectangle } from "../../../draw/geometry.ts";
import { PAPER, type Palette } from "../palette.ts";
import { between, block, moved, shape, stroke, svg, times } from "./shapes.ts";
import { PETS, THINGS, cross, house, tick } from "./icons.ts";

const CELL = 60;
const ITEMS = [0, 1, 2];
const HOUSES = ["#e2483a", "#1f9d62", "#2f7de0"];

/** A half-solved logic grid with pictures for labels, 420 square. Its marks agree with one answer. */
export function staircase(palette: Palette, random: Random, shadow: string): string {
  const { deep, accent, second } = palette;
  const [pets, things] = [shuffled(random, PETS), shuffled(random, THINGS)];
  const [petOf, thingOf] = [shuffled(random, ITEMS), shuffled(random, ITEMS)];
  const outline = svg`M${CELL} 0H${7 * CELL}V${4 * CELL}H${4 * CELL}V${7 * CELL}H0V${CELL}H${CELL}Z`;
  const at = (art: string, column: number, row: number, scale: number, angle = 0): string =>
    moved(art, (column + 0.5) * CELL, (row + 0.5) * CELL, scale, angle);
  const marks = (left: number, top: number, partner: (row: number) => number, known: number): string => {
    const rows = shuffled(random, ITEMS).slice(0, known);
    const cells = times(9, (cell) => {
      const [row, column] = [Math.floor(cell / 3), cell % 3];
      const [x, y, angle] = [left + column, top + row, between(random, -7, 7)];
      if (rows.includes(row) && partner(row) === column)
        return block(x * CELL, y * CELL, CELL, CELL, accent) + at(tick(deep), x, y, 0.52, angle);
      const ruledOut = rows.some((ticked) => ticked === row || partner(ticked) === column);
      return ruledOut ? at(cross(second), x, y, 0.46, angle) : "";
    });
    return cells.join("");
  };
  const label = mix(PAPER, second, 0.14);
  const light = times(
    7,
    (i) =>
      svg`M${i * CELL} ${i ? 0 : CELL}V${(i > 4 ? 4 : 7) * CELL}M${i ? 0 : CELL} ${i * CELL}H${(i > 4 ? 4 : 7) * CELL}`,
  );
  const heavy = [rectangle(CELL, 0, 3 * CELL, 7 * CELL), rectangle(0, CELL, 7 * CELL, 3 * CELL), outline];
  return [
    moved(stroke(outline, shadow, 6, shadow), 11, 13),
    shape(outline, PAPER),
    block(CELL, 0, 6 * CELL, CELL, label) + block(0, CELL, CELL, 6 * CELL, label),
    marks(1, 1, (home) => petOf[home], 3),
    marks(4, 1, (home) => thingOf[home], 1),
    marks(1, 4, (thing) => petOf[thingOf.indexOf(thing)], 1),
    ...ITEMS.flatMap((i) => [
      at(pets[i](deep, label), 1 + i, 0, 0.46),
      at(things[i](deep, label), 4 + i, 0, 0.44),
      at(house(HOUSES[i], label), 0, 1 + i, 0.46),
      at(things[i](deep, label), 0, 4 + i, 0.44),
    ]),
    stroke(light.join(""), deep, 1.8),
    stroke(heavy.join(""), deep, 6),
  ].join("");
}
