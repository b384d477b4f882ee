import { mix } from "../../../base/colour.ts";
import { shuffled, type Random } from "../../../base/random.ts";
import { placed, type Layer } from "../../../draw/frame.ts";
import { pathOf, type Rect } from "../../../draw/geometry.ts";
import { PlacedStaircase } from "../../../draw/staircase.ts";
import { itemAt } from "../../../puzzle/model.ts";
import { PAPER, type Palette } from "../palette.ts";
import { PETS, THINGS, cross, house, tick } from "./icons.ts";
import { between, coverShape, stroke, times } from "./shapes.ts";

const CELL = 60;
const ITEMS = [0, 1, 2];
const HOUSES = ["#e2483a", "#1f9d62", "#2f7de0"];

const [HOMES, PET, THING] = [0, 1, 2];

/** A half-solved logic grid with pictures for labels, 420 square. Its marks agree with one answer. */
export function staircase(palette: Palette, random: Random, shadow: string): Layer {
  const { deep, accent, second } = palette;
  const grid = new PlacedStaircase({ positions: 3, categories: 2 }, { cell: CELL, left: CELL, top: CELL, strip: 0 });
  const [pets, things] = [shuffled(random, PETS), shuffled(random, THINGS)];
  const [petOf, thingOf] = [shuffled(random, ITEMS), shuffled(random, ITEMS)];
  const within = ({ x, y }: Rect, art: Layer, scale: number, angle = 0): Layer =>
    placed(art, x + CELL / 2, y + CELL / 2, scale, angle);
  const marks = (down: number, across: number, partner: (row: number) => number, known: number): Layer => {
    const rows = shuffled(random, ITEMS).slice(0, known);
    return times(9, (index) => {
      const [row, column, angle] = [Math.floor(index / 3), index % 3, between(random, -7, 7)];
      const cell = grid.cellOf(itemAt(down, row), itemAt(across, column));
      if (rows.includes(row) && partner(row) === column)
        return [coverShape(pathOf(cell), accent), within(cell, tick(deep), 0.52, angle)];
      const ruledOut = rows.some((ticked) => ticked === row || partner(ticked) === column);
      return ruledOut ? within(cell, cross(second), 0.46, angle) : [];
    });
  };
  const tint = mix(PAPER, second, 0.14);
  const icons = [
    ITEMS.map((i) => house(HOUSES[i], tint)),
    ...[pets, things].map((set) => set.map((icon) => icon(deep, tint))),
  ];
  const headings = [...grid.columns(), ...grid.rows()];
  const [outline, { heavy, light }] = [grid.outline(), grid.rules()];
  return [
    placed(stroke(outline, shadow, 6, shadow), 11, 13),
    coverShape(outline, PAPER),
    coverShape(headings.flatMap(({ labels }) => labels.map(pathOf)).join(""), tint),
    marks(HOMES, PET, (home) => petOf[home], 3),
    marks(HOMES, THING, (home) => thingOf[home], 1),
    marks(THING, PET, (thing) => petOf[thingOf.indexOf(thing)], 1),
    headings.map(({ category, labels }) =>
      labels.map((label, i) => within(label, icons[category][i], category === THING ? 0.44 : 0.46)),
    ),
    stroke(light, deep, 1.8),
    stroke(heavy, deep, 6),
  ];
}
