import { LIMITS } from "../base/limits.ts";
import { DEVICES } from "../puzzle/devices.ts";
import type { Grade } from "../puzzle/grade.ts";
import type { Size } from "../puzzle/model.ts";
import { ALL_SIZES, formatSize, parseSize } from "../puzzle/size.ts";
import { allTitles } from "../words/language/titles.ts";
import { leftOutNotes, sizesToTry } from "../words/lists/at-size.ts";
import { childrensThemes, forChildren } from "../words/lists/children.ts";
import { lackFor, unasked } from "../words/theme/devices.ts";
import { checkFits, largestSizes, themeFits } from "../words/theme/fit.ts";
import { scriptOf } from "../words/theme/script.ts";
import { storyCount, tellingsAt, tellingsOf } from "../words/theme/stories.ts";
import type { Theme } from "../words/theme/theme.ts";
import { themeAt } from "../words/theme/unordered.ts";
import { checkFeasible, gradesAt } from "./feasible.ts";
import { CHOICES, type MenuPart } from "./menu.ts";

const COLLECTION_SIZES = ["5x4", "5x3", "4x4", "4x3", "5x2", "4x2", "3x3", "3x2"].map(parseSize);
const [USUAL_SIZE] = COLLECTION_SIZES;

/** Lists that would do at a smaller size get that size, and one grid only if they can make no more. */
const distanceFromUsual = ({ positions, categories }: Size): number =>
  Math.abs(positions - USUAL_SIZE.positions) * 2 +
  (categories === 1 ? 100 : Math.abs(categories - USUAL_SIZE.categories));

/** These sizes have a few more, but finding that they have run out can take minutes, and a refusal should come at once. */
const MOST_OF_A_GRADE: Partial<Record<string, number>> = { "3x2": 1000, "3x3": 10_000, "4x2": 10_000 };

const GRADE_HINTS: Record<Grade, string> = {
  beginner: "plain clues only",
  easy: "read each clue and fill the gaps",
  medium: "reason through a clue",
  hard: "compare what is left",
  expert: 'a short "what if"',
};

export const gridMenu: MenuPart<Theme> = {
  choices: CHOICES,
  sizes: ALL_SIZES,
  checkSize: (size) => void parseSize(formatSize(size)),
  describeSize: ({ positions, categories }) => `${positions} positions, ${categories} categories`,
  suspectsAt: ({ positions }) => positions,
  usualSizes: (theme, single) =>
    (theme && sizesToTry(theme)) ??
    (single ? ALL_SIZES.toSorted((a, b) => distanceFromUsual(a) - distanceFromUsual(b)) : COLLECTION_SIZES),
  usualTheme: "houses",
  gradesAt,
  checkGrade: checkFeasible,
  describeGrade: (grade) => GRADE_HINTS[grade],
  mostOfAGrade: (size) => MOST_OF_A_GRADE[formatSize(size)],
  offered: (themes, size, { children, ...options }) =>
    children ? childrensThemes(themes, size, options) : unasked(themes, size.categories, options.devices),
  forChildren,
  fits: themeFits,
  checkFits,
  notesOn: leftOutNotes,
  describeTheme: (theme) => ({
    style: theme.style,
    largest: largestSizes(theme).map(formatSize),
    stories: storyCount(theme),
    categories: theme.categories.map(({ name }) => name),
  }),
  choicesIn: (theme) => ({
    variants: Object.keys(theme.variants ?? {}),
    optional: theme.categories.filter(({ optional }) => optional).map(({ name }) => name),
    // Any theme can have "counts".
    devices: DEVICES.filter((device) => device !== "counts" && !lackFor(themeAt(theme, LIMITS), [device])),
    mystery: theme.mystery,
  }),
  tellings: tellingsOf,
  tellingsAt,
  mayRetell: ({ sheet }) => sheet !== undefined,
  titles: (theme, language, variant) => allTitles(scriptOf(theme, language, variant).titles),
};
