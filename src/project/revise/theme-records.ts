// Tells whether the user's own themes have been edited since a collection's puzzles took their words.
import { InputError } from "../../base/errors.ts";
import { itemListsOf } from "../../generate/reword/renames.ts";
import { GENERATOR } from "../../generate/version.ts";
import type { Theme } from "../../words/theme/theme.ts";
import type { PuzzleSettings } from "../recipe.ts";
import type { Manifest } from "../collection/manifest.ts";
import { isOurs, type CollectionFolder, type Member } from "../collection/member.ts";
import { isOwnTheme, namedThemes, themePrint } from "./named-themes.ts";

export const membersOfTheme = (members: readonly Member[], { id, language }: Theme): Member[] =>
  members.filter((member) => isOurs(member) && member.puzzle.theme === id && member.puzzle.language === language);

function lacksItems(theme: Theme, members: readonly Member[]): boolean {
  const lists = new Map(Object.entries(itemListsOf(theme)).map(([name, items]) => [name, new Set(items)]));
  // In an edited file, the user may have renamed the item.
  return membersOfTheme(members, theme).some(
    ({ origin, puzzle }) =>
      origin === "generated" &&
      puzzle.categories.some(({ name, items }) => items.some((item) => lists.get(name)?.has(item) === false)),
  );
}

/** A theme that has lost some of the members' items gets no record, which would hide what they have become. */
export function themeRecords(themes: readonly Theme[], members: readonly Member[]): Manifest["themes"] {
  const record = (theme: Theme): Manifest["themes"][string] => ({
    print: themePrint(theme),
    generator: GENERATOR,
    lists: itemListsOf(theme),
  });
  return Object.fromEntries(themes.filter((one) => !lacksItems(one, members)).map((one) => [one.id, record(one)]));
}

/** The themes of a collection's puzzles, as they are now. Stored puzzles need none, so one that has gone is no fault. */
export async function themesInUse(
  folder: string,
  { members }: CollectionFolder,
  settings: PuzzleSettings,
  ownOnly = false,
): Promise<{ found: { theme: Theme; isOwn: boolean }[]; unread: InputError[] }> {
  const names = [settings, ...(settings.parts ?? [])].flatMap(({ themes = [] }) => themes);
  const used = new Map(members.filter(isOurs).map(({ puzzle }) => [`${puzzle.language} ${puzzle.theme}`, puzzle]));
  const found: { theme: Theme; isOwn: boolean }[] = [];
  const unread: InputError[] = [];
  for (const { theme: id, language } of used.values()) {
    const name = names.find((one) => one.normalize("NFC").replace(/^.*[\\/]|\.\w+$/g, "") === id) ?? id;
    const isOwn = isOwnTheme(folder, name, { id, language });
    if (ownOnly && !isOwn) continue;
    try {
      const { themes } = await namedThemes(folder, { ...settings, language, parts: undefined, themes: [name] });
      found.push({ theme: themes.get(name)!, isOwn });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unread.push(error);
    }
  }
  return { found, unread };
}

export async function editedThemes(
  folder: string,
  stored: CollectionFolder,
  settings: PuzzleSettings,
): Promise<string[]> {
  const isEdited = (theme: Theme): boolean => {
    const record = stored.manifest.themes[theme.id];
    // Another version read the theme in its own way, so its fingerprint says nothing now.
    return lacksItems(theme, stored.members) || (record?.generator === GENERATOR && record.print !== themePrint(theme));
  };
  return (await themesInUse(folder, stored, settings, true)).found.flatMap(({ theme }) =>
    isEdited(theme) ? theme.id : [],
  );
}
