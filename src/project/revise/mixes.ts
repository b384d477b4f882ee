// Settles the family of each part of a recipe, and refuses what belongs to another.
import { InputError } from "../../base/errors.ts";
import { defined } from "../../base/text/document.ts";
import { FAMILY_TABLE } from "../../family/table.ts";
import { CHOICES, type Choice, type MenuPart } from "../../generate/menu.ts";
import type { FamilyName } from "../../puzzle/family.ts";
import { familyOfTheme, type AnyTheme } from "../../words/theme/any-theme.ts";
import type { PuzzleSettings } from "../recipe.ts";

/** A part of a recipe, with all that it takes from the recipe. */
export interface Mix extends Omit<PuzzleSettings, "themes"> {
  count: number;
  family: FamilyName;
  menu: MenuPart;
  /** The themes that it names. */
  themes?: AnyTheme[];
}

/** The family that is said, or else that of the themes. A theme of any other is refused. */
export function familyAsked(said: FamilyName | undefined, themes: readonly AnyTheme[] = []): FamilyName {
  const family = said ?? familyOfTheme(themes[0] ?? {});
  const stray = themes.find((theme) => familyOfTheme(theme) !== family);
  if (!stray) return family;
  const [its, asked] = [FAMILY_TABLE[familyOfTheme(stray)], FAMILY_TABLE[family]];
  if (said)
    throw new InputError(
      `The theme "${stray.id}" is for ${its.called}, not for ${asked.called}.`,
      `Ask for the family "${its.name}", or choose one that \`zebrapress list themes --family ${family}\` shows.`,
    );
  throw new InputError(
    `The theme "${themes[0].id}" is for ${asked.called}, and "${stray.id}" is for ${its.called}.`,
    'To have both in one book, give its recipe "parts", each with its own "family".',
  );
}

/** Refuses a choice, such as a variant, that means nothing to any of the families. */
export function checkChoices(
  asked: Partial<Record<Choice, unknown>>,
  families: readonly { family: FamilyName; menu: MenuPart }[],
): void {
  const stray = CHOICES.find((choice) => asked[choice] && !families.some(({ menu }) => menu.choices.includes(choice)));
  if (stray)
    throw new InputError(
      `"${stray}" does not go with ${FAMILY_TABLE[families[0].family].called}.`,
      `Leave out --${stray}, or take it out of the recipe.`,
    );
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
    // A part that names its family takes only that family's themes from the recipe.
    const themes = listed.filter((theme) => part.themes || !part.family || familyOfTheme(theme) === part.family);
    const family = familyAsked(part.family ?? settings.family, themes);
    const menu = await FAMILY_TABLE[family].menu();
    checkChoices(part, [{ family, menu }]);
    const own = { count: part.count, family, menu, themes: themes.length > 0 ? [...new Set(themes)] : undefined };
    mixes.push({ ...withChoicesOf(menu, settings), ...defined(part), ...own });
  }
  checkChoices(settings, mixes);
  return mixes;
}
