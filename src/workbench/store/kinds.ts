// The kinds of book that the workbench starts. Each is only some words of a recipe.
import { FAMILY_TABLE } from "../../family/table.ts";
import { themesOfFamily } from "../../project/catalogue.ts";
import type { Recipe } from "../../project/recipe.ts";
import type { FamilyName } from "../../puzzle/family.ts";
import type { AnyTheme } from "../../words/theme/any-theme.ts";
import type { Theme } from "../../words/theme/theme.ts";

interface BookKind {
  readonly title: string;
  readonly description: string;
  readonly family: FamilyName;
  /** Those that are chosen at first, and the most people in one that is offered. */
  readonly sizes: readonly string[];
  readonly largest?: number;
  readonly recipe?: Partial<Recipe>;
  suits(theme: Partial<Theme>): boolean;
}

export const KIND_NAMES = ["grids", "rows", "whodunits", "mystery", "plans", "children", "lists"] as const;
export type KindName = (typeof KIND_NAMES)[number];

const isPlain = ({ mystery, early }: Partial<Theme>): boolean => !mystery && !early;

export const BOOK_KINDS: Readonly<Record<KindName, BookKind>> = {
  grids: {
    title: "Logic grids",
    description: "A story, some clues, and a grid to tick.",
    family: "grid",
    sizes: ["4x3", "5x3"],
    suits: (theme) => isPlain(theme) && theme.style === "grid",
  },
  rows: {
    title: "Zebra puzzles",
    description: "Houses in a row, and who lives where.",
    family: "grid",
    sizes: ["4x3", "5x4"],
    suits: (theme) => isPlain(theme) && theme.style !== "grid",
  },
  whodunits: {
    title: "Whodunits",
    description: "Suspects with cards, and a culprit to name.",
    family: "grid",
    sizes: ["3x3", "4x3"],
    suits: ({ mystery }) => Boolean(mystery),
  },
  mystery: {
    title: "One long mystery",
    description: "Every case leads to a finale.",
    family: "grid",
    sizes: ["3x3", "4x3"],
    recipe: { finale: true },
    suits: ({ mystery, serial }) => Boolean(mystery && serial),
  },
  plans: {
    title: "Floor plans",
    description: "Place everyone, and see who was alone with the victim.",
    family: "plan",
    sizes: ["6x6", "7x7"],
    recipe: { family: "plan" },
    suits: () => true,
  },
  children: {
    title: "For young children",
    description: "Pictures, large type and short words.",
    family: "grid",
    sizes: ["3x2", "4x2"],
    largest: 5,
    recipe: { children: true },
    suits: ({ early }) => Boolean(early),
  },
  lists: {
    title: "From my own lists",
    description: "Paste names and words from a spreadsheet.",
    family: "grid",
    sizes: ["4x3"],
    suits: () => false,
  },
};

export async function themesOfKind(folder: string, kind: KindName, language: string): Promise<AnyTheme[]> {
  const { family, suits } = BOOK_KINDS[kind];
  return themesOfFamily(await FAMILY_TABLE[family].themes(), folder, language).filter((theme) => suits(theme as Theme));
}
