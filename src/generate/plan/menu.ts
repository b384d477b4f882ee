import { InputError } from "../../base/errors.ts";
import { kept } from "../../base/maps.ts";
import type { Grade } from "../../puzzle/grade.ts";
import type { Size } from "../../puzzle/model.ts";
import { PLAN_SIDES, PLAN_SIZES, formatSize } from "../../puzzle/size.ts";
import { allTitles } from "../../words/language/titles.ts";
import { sidesOf, storiesAt, type PlanStory, type Setting } from "../../words/plan/setting.ts";
import type { MenuPart } from "../menu.ts";
import { planGradesAt } from "./compose.ts";

export interface PlanTelling {
  readonly story: PlanStory;
}

const square = (side: number): Size => ({ positions: side, categories: side });
const squares = (sides: readonly number[]): string => sides.map((side) => formatSize(square(side))).join(", ");

/** How many people a size holds. Only a floor that a setting's owner drew may be oblong. */
export const sideOf = ({ positions, categories }: Size): number => Math.min(positions, categories);

const isDrawnAt = ({ plans = [] }: Setting, size: Size): boolean =>
  plans.some(({ map }) => [...map[0]].length === size.positions && map.length === size.categories);

const USUAL_SIDE = 6;
const LIKELIEST_FIRST = PLAN_SIZES.toSorted(
  (a, b) => Math.abs(a.positions - USUAL_SIDE) - Math.abs(b.positions - USUAL_SIDE),
);

const GRADE_HINTS: Record<Grade, string> = {
  beginner: "place whoever has one square left",
  easy: "someone takes a row or a column",
  medium: "the clues lean on each other",
  hard: "leave room for everyone",
  expert: 'a short "what if"',
};

const gradesAt = (size: Size): Grade[] => planGradesAt(sideOf(size));

function checkGrade(size: Size, grade: Grade): void {
  if (gradesAt(size).includes(grade)) return;
  const sides = PLAN_SIDES.filter((side) => planGradesAt(side).includes(grade));
  throw new InputError(
    `A ${formatSize(size)} floor plan cannot be ${grade}.`,
    `At ${formatSize(size)}, ask for ${gradesAt(size).join(", ")}. For ${grade}, ask for ${squares(sides)}.`,
  );
}

const fits = (setting: Setting, size: Size): boolean =>
  size.positions === size.categories ? sidesOf(setting).includes(size.positions) : isDrawnAt(setting, size);

const known = new WeakMap<Setting, readonly PlanTelling[]>();

const tellings = (setting: Setting): readonly PlanTelling[] =>
  kept(known, setting, () => setting.stories.map((story) => ({ story })));

export const planMenu: MenuPart<Setting> = {
  choices: [],
  sizes: PLAN_SIZES,
  checkSize(size, named = []) {
    const isSquare = size.positions === size.categories && PLAN_SIDES.includes(size.positions);
    if (isSquare || named.some((setting) => isDrawnAt(setting, size))) return;
    throw new InputError(
      `${formatSize(size)} is not a size of floor plan that can be made.`,
      `Give its cells a side, from ${formatSize(PLAN_SIZES[0])} to ${formatSize(PLAN_SIZES.at(-1)!)}. The commonest is 9x9.`,
    );
  },
  describeSize: (size) => `${sideOf(size)} people to place`,
  suspectsAt: (size) => sideOf(size) - 1,
  usualSizes: () => LIKELIEST_FIRST,
  gradesAt,
  checkGrade,
  describeGrade: (grade) => GRADE_HINTS[grade],
  mostOfAGrade: () => undefined,
  offered: (settings) => settings,
  forChildren: (setting) => setting,
  fits,
  checkFits(setting, size) {
    if (fits(setting, size)) return;
    throw new InputError(
      `The theme "${setting.id}" has its own floors, and none of them is ${formatSize(size)}.`,
      `Ask for ${squares(sidesOf(setting))}, or draw another under "plans".`,
    );
  },
  notesOn: () => [],
  choicesIn: () => ({ variants: [], optional: [], devices: [] }),
  describeTheme: (setting) => ({
    style: "plan",
    largest: (setting.plans ? sidesOf(setting) : PLAN_SIDES.slice(-1)).map(square).map(formatSize),
    stories: setting.stories.length,
    categories: [],
  }),
  tellings,
  tellingsAt(setting, size) {
    const fitting = storiesAt(setting, sideOf(size));
    return tellings(setting).filter(({ story }) => fitting.includes(story));
  },
  mayRetell: ({ stories }) => stories.length === 0,
  titles: ({ titles }, { grammar }) => allTitles(titles ?? grammar.plain.titles),
};
