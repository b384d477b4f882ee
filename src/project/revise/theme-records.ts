// Tells whether the user's own themes have been edited since a collection's puzzles took their words.
import { InputError } from "../../base/errors.ts";
import { FAMILY_TABLE } from "../../family/table.ts";
import { GENERATOR } from "../../generate/version.ts";
import { familyOf } from "../../puzzle/family.ts";
import { familyOfTheme, type AnyTheme, type ItemLists } from "../../words/theme/any-theme.ts";
import type { PuzzleSettings } from "../recipe.ts";
import type { Manifest } from "../collection/manifest.ts";
import { isOurs, type CollectionFolder, type Member } from "../collection/member.ts";
import { isOwnTheme, namedThemes, themePrint } from "./named-themes.ts";

export const membersOfTheme = (members: readonly Member[], theme: AnyTheme): Member[] =>
  members.filter(
    ({ puzzle, origin }) =>
      origin !== "own" &&
      puzzle.theme === theme.id &&
      puzzle.language === theme.language &&
      familyOf(puzzle) === familyOfTheme(theme),
  );

export const itemListsOf = async (theme: AnyTheme): Promise<ItemLists> =>
  (await FAMILY_TABLE[familyOfTheme(theme)].themes()).lists(theme);

async function lacksItems(theme: AnyTheme, members: readonly Member[]): Promise<boolean> {
  const lists = new Map(Object.entries(await itemListsOf(theme)).map(([name, items]) => [name, new Set(items)]));
  const { outline } = FAMILY_TABLE[familyOfTheme(theme)];
  // In an edited file, the user may have renamed the item.
  return membersOfTheme(members, theme).some(
    ({ origin, puzzle }) =>
      origin === "generated" &&
      outline.lists(puzzle).some(({ name, items }) => items.some((item) => lists.get(name)?.has(item) === false)),
  );
}

/** A theme that has lost some of the members' items gets no record, which would hide what they have become. */
export async function themeRecords(
  themes: readonly AnyTheme[],
  members: readonly Member[],
): Promise<Manifest["themes"]> {
  const records: [string, Manifest["themes"][string]][] = [];
  for (const theme of themes)
    if (!(await lacksItems(theme, members)))
      records.push([theme.id, { print: themePrint(theme), generator: GENERATOR, lists: await itemListsOf(theme) }]);
  return Object.fromEntries(records);
}

/** The themes of a collection's puzzles, as they are now. Stored puzzles need none, so one that has gone is no fault. */
export async function themesInUse(
  folder: string,
  { members }: CollectionFolder,
  settings: PuzzleSettings,
  ownOnly = false,
): Promise<{ found: { theme: AnyTheme; isOwn: boolean }[]; unread: InputError[] }> {
  const names = [settings, ...(settings.parts ?? [])].flatMap(({ themes = [] }) => themes);
  const used = new Map(members.filter(isOurs).map(({ puzzle }) => [`${puzzle.language} ${puzzle.theme}`, puzzle]));
  const found: { theme: AnyTheme; isOwn: boolean }[] = [];
  const unread: InputError[] = [];
  for (const puzzle of used.values()) {
    const [{ theme: id, language }, family] = [puzzle, familyOf(puzzle)];
    const name = names.find((one) => one.normalize("NFC").replace(/^.*[\\/]|\.\w+$/g, "") === id) ?? id;
    const isOwn = isOwnTheme(folder, name, { id, language });
    if (ownOnly && !isOwn) continue;
    try {
      const { themes } = await namedThemes(folder, { ...settings, family, language, parts: undefined, themes: [name] });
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
  const edited: string[] = [];
  for (const { theme } of (await themesInUse(folder, stored, settings, true)).found) {
    const record = stored.manifest.themes[theme.id];
    // Another version read the theme in its own way, so its fingerprint says nothing now.
    const isReprinted = record?.generator === GENERATOR && record.print !== themePrint(theme);
    if (isReprinted || (await lacksItems(theme, stored.members))) edited.push(theme.id);
  }
  return edited;
}
