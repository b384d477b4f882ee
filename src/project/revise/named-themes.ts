import { join } from "node:path";
import type { Language } from "../../words/language/language.ts";
import type { AnyTheme } from "../../words/theme/any-theme.ts";
import { loadLanguage, loadTheme } from "../catalogue.ts";
import { filesIn } from "../disk/content.ts";
import type { PuzzleSettings } from "../recipe.ts";
import { themeIdOf } from "../theme-files.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import { hashOf } from "../collection/identity.ts";

/** The themes that the settings name, by those names, and the language that they share. */
export async function namedThemes(
  folder: string,
  settings: PuzzleSettings,
): Promise<{ themes: Map<string, AnyTheme>; language: Language }> {
  let code = settings.language === undefined ? undefined : loadLanguage(folder, settings.language).code;
  const themes = new Map<string, AnyTheme>();
  const mixes = [settings, ...(settings.parts ?? [])];
  for (const name of new Set(mixes.flatMap((mix) => mix.themes ?? []))) {
    const options = {
      family: mixes.find((mix) => mix.themes?.includes(name))?.family ?? settings.family,
      language: code,
      axis: settings.axis,
      without: settings.without,
      encoding: settings.encoding,
      pictures: settings.pictures,
      children: settings.children,
    };
    const theme = await interruptibly(() => loadTheme(folder, name, options));
    code ??= theme.language;
    themes.set(name, theme);
  }
  return { themes, language: loadLanguage(folder, code ?? "en") };
}

/** Whether the user may edit the theme that a recipe calls `name`. */
export const isOwnTheme = (
  folder: string,
  name: string,
  { id, language }: Pick<AnyTheme, "id" | "language">,
): boolean =>
  /\.\w+$/.test(name.trim()) ||
  ["", language].some((within) =>
    filesIn(join(folder, "content", "themes", within), /./).some((path) => themeIdOf(path) === id),
  );

/** A fingerprint of its words. Where a spreadsheet's table lies on the sheet says nothing of those. */
export const themePrint = (theme: AnyTheme): string =>
  hashOf(
    JSON.stringify(theme, (key, value: unknown) =>
      ["cell", "nextCell", "source", "notes"].includes(key) ? undefined : value,
    ),
  );
