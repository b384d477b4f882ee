import { mix } from "../../../base/colour.ts";
import { below, shuffled, type Random } from "../../../base/random.ts";
import { placed, type Layer } from "../../../draw/frame.ts";
import { PAPER, type Palette } from "../palette.ts";
import { PETS, query } from "./icons.ts";
import { between, block, disc, coverShape, stroke, svg, times } from "./shapes.ts";

export const HOUSE_WIDTH = 110;

const WALLS = ["#e2483a", "#ffc233", "#2fa86b", "#3d8be0", "#f6ead2", "#f582a8"];
const LIGHT = "#ffe9a0";

/** Gables from the left eave at (0, 0) to the right one. */
const GABLES = [
  "M0 0V-16H13V-33H26V-50H39V-68H71V-50H84V-33H97V-16H110V0",
  "M0 0L55-72L110 0",
  "M0 0V-8C22-10 26-28 28-48C30-80 80-80 82-48C84-28 88-10 110-8V0",
  "M0 0Q28-4 30-34V-56H24L55-76L86-56H80V-34Q82-4 110 0",
  "M0 0L14-52H96L110 0",
];

function pane(x: number, y: number, width: number, lit: boolean, ink: string, wall: string): Layer {
  const glass = lit ? LIGHT : mix(ink, wall, 0.25);
  const bars = svg`M${x + width / 2} ${y}v36M${x} ${y + 15}h${width}`;
  return [
    stroke(svg`M${x} ${y}h${width}v36h${-width}z${bars}`, ink, 2.5, glass),
    block(x - 3, y + 37, width + 6, 4, PAPER),
  ];
}

/** One house, standing on (0, 0) and to the right of it. Its arched window shows who lives there. */
function house(storeys: number, gable: string, wall: string, tenant: Layer, ink: string, random: Random): Layer {
  const tall = 78 + storeys * 56 + between(random, 0, 16);
  const columns = 2 + below(random, 2);
  const width = columns === 2 ? 28 : 20;
  const gap = (HOUSE_WIDTH - columns * width) / (columns + 1);
  const shown = below(random, storeys);
  const floors = times(storeys, (storey) => {
    const y = -124 - storey * 56;
    if (storey === shown)
      return [
        stroke(svg`M25 ${y + 44}v-26a30 26 0 0 1 60 0v26z`, ink, 3, LIGHT),
        placed(tenant, 55, y + 20, 0.42),
        block(20, y + 44, 70, 4, PAPER),
      ];
    return times(columns, (i) => pane(gap + i * (width + gap), y, width, random() < 0.6, ink, wall));
  });
  const doorLeft = random() < 0.5;
  const door = doorLeft ? 15 : 63;
  return [
    placed(stroke(svg`${gable}V${tall}H0Z`, ink, 3.5, wall), 0, -tall),
    block(2, -68, HOUSE_WIDTH - 4, 67, mix(wall, ink, 0.16)),
    stroke(svg`M0 -69H110M0 ${-tall}H110`, ink, 2.5),
    disc(55, -tall - 28, 13, ink),
    disc(55, -tall - 28, 10, LIGHT),
    stroke(svg`M44 ${-tall - 28}h22M55 ${-tall - 39}v22`, ink, 2),
    ...floors,
    stroke(svg`M${door} 0v-40a16 16 0 0 1 32 0v40z`, ink, 3, mix(ink, wall, 0.3)),
    disc(door + 25, -22, 2.5, LIGHT),
    pane(doorLeft ? 63 : 17, -54, 30, random() < 0.7, ink, wall),
  ];
}

/** Five houses in a row, standing on y = 0. The second and fourth have all the storeys, and the rest one fewer. */
export function houses(storeys: number, { deep }: Palette, random: Random): Layer {
  const [walls, gables] = [shuffled(random, WALLS), shuffled(random, GABLES)];
  const tenants = shuffled(random, [...PETS.map((pet) => pet(deep, LIGHT)), query(deep), query(deep)]);
  return times(5, (i) => {
    const own = i % 2 === 0 ? Math.max(1, storeys - 1) : storeys;
    return placed(house(own, gables[i], walls[i], tenants[i], deep, random), i * HOUSE_WIDTH, 0);
  });
}

/** The town behind, as one shadow standing on y = 0. */
export function skyline(width: number, tall: number, colour: string, random: Random): Layer {
  const roofs = times(Math.ceil(width / 56), (i) => {
    const top = -tall * between(random, 0.7, 1);
    return random() < 0.5 ? svg`M${i * 56} 0V${top}l29-34l29 34V0z` : svg`M${i * 56} 0V${top}h12v-16h11v16h35V0z`;
  });
  return coverShape(roofs.join(""), colour);
}
