// Writing a theme, with what `check` finds in it.
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import { typedData, withValue } from "../../base/text/edit.ts";
import { valueAt } from "../../base/text/issues.ts";
import { FAMILY_TABLE } from "../../family/table.ts";
import { loadLanguage, loadTheme } from "../../project/catalogue.ts";
import { Disk } from "../../project/disk/disk.ts";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { readText } from "../../project/disk/read.ts";
import { writeFileWhole } from "../../project/disk/write.ts";
import { familyOfThemeFile, themeIdOf, themePaths } from "../../project/theme-files.ts";
import { DEFAULT_LANGUAGE } from "../../words/language/codes.ts";
import { call } from "../bench.ts";
import { alter, editFile } from "../store/change.ts";
import { checkUnchanged } from "../store/clash.ts";
import { freshName, pathSchema, plainName } from "../store/places.ts";
import { ownThemeFiles, themesIn } from "../store/themes.ts";

const ofTheme = z.object({ theme: z.string() });

function pathOf(folder: string, id: string): string {
  const path = ownThemeFiles(folder).get(id);
  if (path) return path;
  throw new InputError(`This folder has no theme "${id}".`, "Choose one from the list, or write a new one.");
}

/** From the starter, or as a copy of a built-in theme. */
export const newTheme = call(
  z.object({ title: z.string().trim().min(1).max(100), like: plainName.optional() }),
  (visit, { title, like }) => {
    const { folder } = visit;
    const known = themePaths(new Disk(folder), DEFAULT_LANGUAGE);
    const id = freshName(title, [...known.map(themeIdOf), ...ownThemeFiles(folder).keys()], "theme");
    const [path, model] = [join(themesIn(folder), `${id}.yaml`), known.findLast((one) => themeIdOf(one) === like)];
    return alter(visit, { label: `Start the theme “${title}”`, paths: [path] }, () => {
      const text = readText(model ?? join(PACKAGE_ROOT, "content/starter/theme.yaml"));
      writeFileWhole(path, text.replace(/^# yaml-language-server.*\n#\n/, "").replaceAll("my-theme", id));
      editFile(path, (data) => withValue(data, ["name"], title));
      return id;
    });
  },
);

export const themeText = call(ofTheme, ({ folder }, { theme }) => readText(pathOf(folder, theme)));

export const themeData = call(ofTheme, ({ folder }, { theme }) => {
  const path = pathOf(folder, theme);
  return typedData(readText(path), path);
});

export const themeProofs = call(ofTheme, async ({ folder }, input) => {
  const path = pathOf(folder, input.theme);
  const theme = await loadTheme(folder, path);
  const editor = await FAMILY_TABLE[familyOfThemeFile(new Disk(folder), path)].editor();
  const { sections, stories, served, faults, queries } = editor.inspect(theme, loadLanguage(folder, theme.language));
  return { sections, stories, served, faults, queries: [...(theme.notes ?? []), ...queries] };
});

/** Changes one value, or with no `path` the whole text. */
export const changeTheme = call(
  ofTheme.extend({ path: pathSchema.optional(), seen: z.unknown(), value: z.unknown() }),
  (visit, { theme, path, seen, value }) => {
    const [{ folder }, file] = [visit, pathOf(visit.folder, theme)];
    const field = typeof value === "string" ? `${file} ${path}` : undefined;
    const check = (): Promise<unknown> => loadTheme(folder, file);
    return alter(visit, { label: `Edit the theme ${theme}`, field, paths: [file], check }, () => {
      const text = readText(file);
      checkUnchanged(path ? valueAt(typedData(text, file), path) : text, seen, value);
      if (path) editFile(file, (data) => withValue(data, path, value ?? undefined));
      else writeFileWhole(file, String(value));
      return value;
    });
  },
);
