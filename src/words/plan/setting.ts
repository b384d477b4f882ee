// A setting is the theme of a floor plan: its areas, things, people and stories, with nothing left to a default.
import type { NamedFloor } from "../../puzzle/plan/stored.ts";
import type { Titles } from "../language/titles.ts";
import type { ThemeCover } from "../theme/cover.ts";
import type { Habits } from "./furniture.ts";
import type { AREA_SIZES, PlanStory, SettingPerson } from "./setting-schema.ts";

export type { PlanStory, SettingPerson };

/** A thing that an area may have. Without `most`, the thing's own holds. */
export interface AreaThing {
  name: string;
  least: number;
  most?: number;
}

export interface SettingArea {
  name: string;
  size: (typeof AREA_SIZES)[number];
  outdoors: boolean;
  /** It is entered from out of doors. */
  outbuilding: boolean;
  /** Nobody walks through it to get elsewhere. */
  private: boolean;
  always: boolean;
  windows: boolean;
  nextTo: string[];
  things: AreaThing[];
  the?: string;
  in?: string;
}

export interface SettingThing extends Habits {
  name: string;
  picture?: string;
  nextTo: string[];
  a?: string;
  the?: string;
  on?: string;
  beside?: string;
}

/** A door, gate or window. */
export interface Opening {
  name: string;
  picture: string;
  the?: string;
}

/** Plain data. Its id is its file's name. */
export interface Setting {
  family: "plan";
  id: string;
  name: string;
  description?: string;
  cover?: ThemeCover;
  language: string;
  areas: SettingArea[];
  things: SettingThing[];
  door: Opening;
  gate: Opening;
  window: Opening;
  /** The `extras` are cast only where the `people` are too few. */
  people: SettingPerson[];
  extras: SettingPerson[];
  stories: PlanStory[];
  titles?: Titles;
  plans?: NamedFloor[];
}

/** By side, the numbers of areas that a floor may have. */
const AREA_COUNTS: Readonly<Record<number, readonly number[]>> = {
  4: [2, 3],
  5: [3],
  6: [4],
  7: [4, 5],
  8: [5, 6],
  9: [6],
  10: [6, 7],
  11: [7, 8],
  12: [8],
};

export const areaCountsAt = (side: number): readonly number[] => AREA_COUNTS[side];

/** How many people a floor holds. An oblong one holds as many as its shorter side. */
const sideOfFloor = ({ map }: NamedFloor): number => Math.min(map.length, [...map[0]].length);

/** The sides of the floors that a setting can give, from the smallest. */
export const sidesOf = ({ plans }: Setting): number[] =>
  Object.keys(AREA_COUNTS)
    .map(Number)
    .filter((side) => plans?.some((plan) => sideOfFloor(plan) === side) ?? true);

/** The floors that its owner drew, of one side, that have all the `needed` areas. */
export const ownPlansAt = ({ plans = [] }: Setting, side: number, needed: readonly string[] = []): NamedFloor[] =>
  plans.filter(
    (plan) => sideOfFloor(plan) === side && needed.every((name) => Object.values(plan.areas).includes(name)),
  );

/** The stories whose areas a floor of this side has room for. With none, a puzzle gets the language's plain story. */
export const storiesAt = (setting: Setting, side: number): PlanStory[] =>
  setting.stories.filter(({ needs = [] }) =>
    setting.plans ? ownPlansAt(setting, side, needs).length > 0 : needs.length <= Math.max(...areaCountsAt(side)),
  );
