// Which of a setting's areas a floor has.
import { pick, shuffled, type Random } from "../../base/random.ts";
import { areaCountsAt, type Setting, type SettingArea } from "../../words/plan/setting.ts";

/** A corridor is worth its cells only where it serves this many rooms. */
const ROOMS_FOR_A_CORRIDOR = 3;

export const isRoom = ({ outdoors, outbuilding }: SettingArea): boolean => !outdoors && !outbuilding;

/** Whether one more area keeps the floor like its setting: as much out of doors, few cupboards, and no pantry without its kitchen. */
function suits(area: SettingArea, chosen: readonly SettingArea[], count: number, outdoors: number): boolean {
  const having = (test: (one: SettingArea) => boolean): number => chosen.filter(test).length;
  if (area.size === "small" && having(({ size }) => size === "small") >= Math.floor((count + 1) / 3)) return false;
  const { nextTo } = area;
  if (area.size === "small" && nextTo.length > 0 && having(({ name }) => nextTo.includes(name)) === 0) return false;
  if (area.size === "corridor")
    return having(({ size }) => size === "corridor") === 0 && count > 4 && having(isRoom) >= ROOMS_FOR_A_CORRIDOR;
  if (area.outdoors) return having((one) => one.outdoors) < outdoors;
  return !area.outbuilding || having((one) => one.outdoors) > having((one) => one.outbuilding) / 2;
}

/** The `needed` ones, then those that are always there, then others by chance. */
export function chooseAreas(
  { areas }: Setting,
  side: number,
  random: Random,
  needed: readonly string[],
): SettingArea[] {
  const wanted = areas.filter(({ name }) => needed.includes(name));
  const count = Math.min(areas.length, Math.max(wanted.length, pick(random, areaCountsAt(side))));
  const chosen = [...new Set([...wanted, ...areas.filter(({ always }) => always)])].slice(0, count);
  const outdoors = Math.ceil((count * areas.filter((area) => area.outdoors).length) / areas.length);
  const rest = shuffled(
    random,
    areas.filter((area) => !chosen.includes(area)),
  );
  while (chosen.length < count) {
    const next = rest.findIndex((area) => suits(area, chosen, count, outdoors));
    chosen.push(...rest.splice(Math.max(0, next), 1));
  }
  return chosen;
}
