// Which kinds of thing a floor has. They are few, so that its legend is short and most of them are there several times.
import { pick, type Random } from "../../base/random.ts";
import type { AreaThing, Setting, SettingArea, SettingThing } from "../../words/plan/setting.ts";

/** The shares of a floor's cells that are blocked, and that have something to stand or sit on. */
export const SHARES = { blocked: 0.225, stoodOn: 0.2 } as const;

/** A kind of thing, with how many of it one area may have. */
export interface Supply {
  readonly thing: SettingThing;
  readonly least: number;
  readonly most: number;
}

const kindsAt = (side: number): number => Math.max(side, Math.round(side * 1.4 - 2.4));

const SIDES_WITH_A_WHIM = [7, 10];

const USUAL_CELLS = { one: 1, either: 1.5, two: 2, patch: 3.5 } as const;

/** For each area, what it may be furnished with. `sizes` are in cells. */
export function stockFor(
  { things }: Setting,
  areas: readonly SettingArea[],
  sizes: readonly number[],
  side: number,
  random: Random,
): Supply[][] {
  const supplyOf = ({ name, least, most }: AreaThing): Supply => {
    const thing = things.find((one) => one.name === name)!;
    return { thing, least, most: most ?? Math.max(least, thing.most) };
  };
  const offered = areas.map((area) => area.things.map(supplyOf));
  const homes = new Map<SettingThing, { area: number; cells: number }[]>();
  offered.forEach((stocks, area) => {
    for (const { thing, most } of stocks)
      homes.set(thing, [...(homes.get(thing) ?? []), { area, cells: most * USUAL_CELLS[thing.cells] }]);
  });

  const chosen = new Set<SettingThing>();
  const unfilled = sizes.map((size) => [size * SHARES.stoodOn, size * SHARES.blocked]);
  const choose = (thing: SettingThing): void => {
    if (chosen.has(thing)) return;
    chosen.add(thing);
    for (const { area, cells } of homes.get(thing)!) unfilled[area][Number(thing.blocks)] -= cells;
  };
  /** The cells that it would fill, and something more for each area that shares it and for a table to sit at. */
  const worthOf = (thing: SettingThing): number => {
    let worth = 0;
    for (const { area, cells } of homes.get(thing)!) {
      const anchored = offered[area].some((one) => chosen.has(one.thing) && thing.nextTo.includes(one.thing.name));
      worth += 0.6 + Math.max(0, Math.min(cells, unfilled[area][Number(thing.blocks)])) + (anchored ? 2 : 0);
    }
    return worth;
  };
  for (const stocks of offered) for (const { thing, least } of stocks) if (least > 0) choose(thing);
  // Worth alone would never choose a pond or a globe, so a larger floor takes a kind or two by chance.
  for (const from of SIDES_WITH_A_WHIM) {
    const others = [...homes.keys()].filter((thing) => !chosen.has(thing));
    if (side >= from && others.length > 0) choose(pick(random, others));
  }
  const luck = new Map([...homes.keys()].map((thing) => [thing, 0.5 + random()]));
  while (chosen.size < Math.min(homes.size, kindsAt(side))) {
    let [best, most] = [things[0], -1];
    for (const [thing, factor] of luck) {
      const worth = chosen.has(thing) ? -1 : worthOf(thing) * factor;
      if (worth > most) [best, most] = [thing, worth];
    }
    choose(best);
  }
  return offered.map((stocks) => stocks.filter(({ thing }) => chosen.has(thing)));
}
