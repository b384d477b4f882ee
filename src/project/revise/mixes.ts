// Settles the family of each part of a recipe, and what it takes from the recipe.
import { FAMILY_TABLE } from "../../family/table.ts";
import { checkChoices, familyAsked } from "../../generate/family-asked.ts";
import { CHOICES, type Choice, type MenuPart } from "../../generate/menu.ts";
import type { FamilyName } from "../../puzzle/family.ts";
import { familyOfTheme, type AnyTheme } from "../../words/theme/any-theme.ts";
import type { PuzzleSettings } from "../recipe.ts";
import { defined } from "../../base/defined.ts";

/** A part of a recipe, with all that it takes from the recipe. */
export interface Mix extends Omit<PuzzleSettings, "themes"> {
  count: number;
  family: FamilyName;
  menu: MenuPart;
  /** The themes that it names. */
  themes?: AnyTheme[];
}

/** The settings without the choices that mean nothing to a family. */
export function withChoicesOf<T extends Partial<Record<Choice, unknown>>>({ choices }: MenuPart, settings: T): T {
  const strays = CHOICES.filter((choice) => !choices.includes(choice));
  return { ...settings, ...Object.fromEntries(strays.map((choice) => [choice, undefined])) };
}

/** `named` has the themes by the names that the settings give them. */
export async function mixesOf(settings: PuzzleSettings, named: ReadonlyMap<string, AnyTheme>): Promise<Mix[]> {
  const mixes: Mix[] = [];
  for (const part of settings.parts ?? [{ count: 1 }]) {
    const listed = (part.themes ?? settings.themes ?? []).map((name) => named.get(name)!);
    const said = part.family ?? settings.family;
    // Where parts name their families, each takes only its own family's themes from the recipe.
    const sifts = !part.themes && said && settings.parts?.some(({ family }) => family);
    const themes = sifts ? listed.filter((theme) => familyOfTheme(theme) === said) : listed;
    const family = familyAsked(said, themes);
    const menu = await FAMILY_TABLE[family].menu();
    checkChoices(part, [{ family, menu }]);
    const own = { count: part.count, family, menu, themes: themes.length > 0 ? [...new Set(themes)] : undefined };
    mixes.push({ ...withChoicesOf(menu, settings), ...defined(part), ...own });
  }
  checkChoices(settings, mixes);
  return mixes;
}
