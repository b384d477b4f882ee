// Settles which family is asked for, and refuses what belongs to another.
import { InputError } from "../base/errors.ts";
import { FAMILY_CALLED, type FamilyName } from "../puzzle/family.ts";
import { familyOfTheme, type AnyTheme } from "../words/theme/any-theme.ts";
import { CHOICES, type Choice, type MenuPart } from "./menu.ts";

/** The family that is said, or else that of the themes. A theme of any other is refused. */
export function familyAsked(said: FamilyName | undefined, themes: readonly AnyTheme[] = []): FamilyName {
  const family = said ?? familyOfTheme(themes[0] ?? {});
  const stray = themes.find((theme) => familyOfTheme(theme) !== family);
  if (!stray) return family;
  const [its, asked] = [FAMILY_CALLED[familyOfTheme(stray)], FAMILY_CALLED[family]];
  if (said)
    throw new InputError(
      `The theme "${stray.id}" is for ${its}, not for ${asked}.`,
      `Ask for the family "${familyOfTheme(stray)}", or choose one that \`zebrapress list themes --family ${family}\` shows.`,
    );
  throw new InputError(
    `The theme "${themes[0].id}" is for ${asked}, and "${stray.id}" is for ${its}.`,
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
      `"${stray}" does not go with ${FAMILY_CALLED[families[0].family]}.`,
      `Leave out --${stray}, or take it out of the recipe.`,
    );
}
