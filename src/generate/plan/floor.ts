// A floor that looks like a place: areas, then doors, then furniture, then windows.
import { pick, type Random } from "../../base/random.ts";
import { OUTSIDE, cellAt, cellName, type Cell } from "../../puzzle/plan/model.ts";
import type { NamedFloor, NamedThing } from "../../puzzle/plan/stored.ts";
import { ownPlansAt, type Opening, type Setting, type SettingArea } from "../../words/plan/setting.ts";
import { chooseAreas } from "./areas.ts";
import { furnish, type Piece } from "./furnish.ts";
import { layOut } from "./layout.ts";
import { bothSidesOf, doorsIn, wallsOf, waysThrough, windowsIn, type Edge, type Wall } from "./openings.ts";
import { stockFor } from "./palette.ts";
import { defined } from "../../base/defined.ts";

/** After this many tries, other areas are chosen, and one more flaw is put up with. So any setting gets a floor. */
const TRIES_FOR_A_FLAW = 12;

/** What it counts for when a thing that an area must have finds no place. */
const FLAWS_OF_A_LACK = 4;

interface Drawn {
  readonly areas: readonly SettingArea[];
  readonly areaAt: Int8Array;
  readonly pieces: readonly Piece[];
  readonly doors: readonly Edge[];
  readonly walls: readonly Wall[];
}

function tryFloor(
  setting: Setting,
  areas: readonly SettingArea[],
  side: number,
  random: Random,
  allowed: number,
): Drawn | undefined {
  const layout = layOut(areas, side, random);
  if (!layout || layout.flaws > allowed) return undefined;
  const { areaAt } = layout;
  const walls = wallsOf(areaAt, side);
  const { pierced, flaws } = waysThrough(walls, areas, random);
  if (layout.flaws + flaws > allowed) return undefined;
  const doors = doorsIn(pierced, random);
  const doorways = new Set(doors.flatMap(bothSidesOf).map(({ cell }) => cell));
  const cells = areas.map((): Cell[] => []);
  areaAt.forEach((area, cell) => area === OUTSIDE || cells[area].push(cell));
  const sizes = cells.map(({ length }) => length);
  const stock = stockFor(setting, areas, sizes, side, random);
  const { pieces, lacking } = furnish({ side, areaAt, cells, doorways }, stock, random);
  return lacking > 0 && allowed < FLAWS_OF_A_LACK ? undefined : { areas, areaAt, pieces, doors, walls };
}

/** Each area's initial, where that is a Latin letter and no other has taken it. */
function lettersFor(areas: readonly SettingArea[]): string[] {
  const letters: string[] = [];
  for (const { name } of areas)
    letters.push([...`${name.toUpperCase()}ABCDEFGHIJKL`].find((one) => /[A-Z]/.test(one) && !letters.includes(one))!);
  return letters;
}

function named(setting: Setting, side: number, drawn: Drawn, windows: readonly Edge[]): NamedFloor {
  const { areas, areaAt, pieces, doors } = drawn;
  const [letters, lines] = [lettersFor(areas), [...Array(side).keys()]];
  const onEdge = (edge: Edge, { name, picture }: Opening): NamedThing[] =>
    bothSidesOf(edge).map(({ cell, way }) => ({ name, cells: [cellName(cell)], side: way, picture }));
  const isGate = (edge: Edge): boolean => bothSidesOf(edge).every(({ cell }) => areas[areaAt[cell]].outdoors);
  const outdoors = areas.filter((area) => area.outdoors).map(({ name }) => name);
  return defined({
    map: lines.map((row) => lines.map((column) => letters[areaAt[cellAt(row, column)]]).join("")),
    areas: Object.fromEntries(areas.map(({ name }, area) => [letters[area], name])),
    outdoors: outdoors.length > 0 ? outdoors : undefined,
    things: [
      ...pieces.map(({ thing: { name, blocks, picture }, cells }) =>
        defined({ name, cells: cells.map(cellName), blocks: blocks || undefined, picture }),
      ),
      ...doors.flatMap((door) => onEdge(door, isGate(door) ? setting.gate : setting.door)),
      ...windows.flatMap((window) => onEdge(window, setting.window)),
    ],
  });
}

/** A floor of `side` cells each way that has the `needed` areas. Where the setting has plans of its own, one of those. */
export function drawFloor(setting: Setting, side: number, random: Random, needed: readonly string[] = []): NamedFloor {
  if (setting.plans) return pick(random, ownPlansAt(setting, side, needed));
  let drawn: Drawn | undefined;
  for (let allowed = 0; !drawn; allowed++) {
    const areas = chooseAreas(setting, side, random, needed);
    for (let tries = 0; !drawn && tries < TRIES_FOR_A_FLAW; tries++)
      drawn = tryFloor(setting, areas, side, random, allowed);
  }
  const taken = new Set([
    ...drawn.pieces.flatMap(({ thing, cells }) => (thing.blocks ? cells : [])),
    ...drawn.doors.flatMap(bothSidesOf).map(({ cell }) => cell),
  ]);
  const windows = windowsIn(drawn.walls, drawn.areas, (cell) => !taken.has(cell), random);
  return named(setting, side, drawn, windows);
}
