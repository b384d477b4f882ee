// A book's recipe, and the site's settings.
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import type { Path } from "../../base/text/document.ts";
import { withValue } from "../../base/text/edit.ts";
import { valueAt } from "../../base/text/issues.ts";
import { PRINTER_NAMES, PRINTERS, PROFILES, type Printer } from "../../book/printers.ts";
import { stockOf, trimOf } from "../../book/resolve.ts";
import { TRIMS } from "../../book/trims.ts";
import { offersTrim } from "../../book/volume.ts";
import { prepareWrap } from "../../prepare/cover.ts";
import { findRecipe, recipeSchema } from "../../project/recipe.ts";
import { loadSiteSettings, SITE_SETTINGS } from "../../project/site/settings-file.ts";
import { call } from "../bench.ts";
import { alter, editFile } from "../store/change.ts";
import { checkUnchanged } from "../store/clash.ts";
import { editRecipe, inBook, pathSchema, recipePath } from "../store/places.ts";
import { bookOn } from "../view/open-book.ts";
import { codeShown, settingIn } from "../../project/site/settings.ts";

/** The other keys decide the puzzles, which no setting may change under their owner. */
const SETTABLE = ["title", "description", "series", "volume", "publish", "buy", "book"];

/** The ways to have a book printed. */
const bindings = (): { printer?: string; profile: Printer }[] => [
  ...PRINTER_NAMES.flatMap((printer) => PROFILES[printer].map((profile) => ({ printer, profile }))),
  { profile: PRINTERS.booklet },
];

/** The recipe, and what can go with the choices that it has made. */
export const recipe = call(inBook, ({ folder }, { book }) => {
  const found = findRecipe(folder, book) ?? recipeSchema.parse({});
  const stock = stockOf({}, found.book);
  const trim = trimOf({ binding: stock.printer.binding }, found.book);
  const offers = stock.printer.offers.filter(({ notAt }) => !notAt?.includes(trim.name));
  return {
    recipe: found,
    trim: trim.name,
    trims: [...new Set([trim, ...TRIMS.filter((one) => offersTrim(stock.printer, one))].map(({ name }) => name))],
    bindings: bindings().map(({ printer, profile }) => ({
      printer,
      binding: profile.binding,
      name: profile.name,
      chosen: profile === stock.printer,
      trims: offersTrim(profile, trim) ? undefined : profile.trims,
    })),
    inks: offers.filter(({ paper }) => paper === stock.paper).map(({ printing }) => printing),
    papers: offers.filter(({ printing }) => printing === (stock.ink ?? "black")).map(({ paper }) => paper),
  };
});

const valueSchema = z.object({ path: pathSchema, seen: z.unknown(), value: z.unknown() });
const orAbsent = (value: unknown): unknown => (value === "" || value === null ? undefined : value);
const isCovers = ([, key]: Path): boolean => key === "cover";

export const changeRecipe = call(
  inBook.extend({ label: z.string(), changes: z.array(valueSchema).min(1).max(10) }),
  (visit, { book, label, changes }) => {
    const { folder, bench } = visit;
    const barred = changes.find(({ path }) => !SETTABLE.includes(String(path[0])));
    if (barred) throw new InputError(`"${barred.path[0]}" decides the puzzles.`, "Start a new book to change it.");
    const check = async (): Promise<void> => {
      const { prepared, volume } = await bookOn(bench, book).set();
      if (changes.some(({ path }) => isCovers(path))) await prepareWrap(prepared.world, prepared.cover, volume);
    };
    // Only typing goes on in one step.
    const field = typeof changes[0].value === "string" ? `${book} ${changes[0].path}` : undefined;
    return alter(visit, { label, field, paths: [recipePath(folder, book)], check }, () => {
      const now = findRecipe(folder, book);
      for (const { path, seen, value } of changes)
        if (valueAt(now, path) !== undefined) checkUnchanged(valueAt(now, path), seen, value);
      editRecipe(folder, book, (data) =>
        changes.reduce((changed, { path, value }) => withValue(changed, path, orAbsent(value)), data),
      );
      const saved = findRecipe(folder, book);
      return changes.map(({ path }) => valueAt(saved, path) ?? null);
    });
  },
);

export const changeSite = call(
  z.object({ key: z.enum(["name", "url"]), seen: z.string(), value: z.string() }),
  (visit, { key, seen, value }) => {
    const [{ folder }, path] = [visit, join(visit.folder, SITE_SETTINGS)];
    const shown = (): string => {
      const settings = loadSiteSettings(folder);
      return settingIn(settings[key] ?? "", settings.language, settings);
    };
    const check = async (): Promise<unknown> => loadSiteSettings(folder);
    return alter(visit, { label: "Change the site's settings", field: `site ${key}`, paths: [path], check }, () => {
      checkUnchanged(shown(), seen, value);
      const { language, [key]: now } = loadSiteSettings(folder);
      // A name in several languages keeps the others.
      const at = typeof now === "object" ? [key, codeShown(now, language, { language })] : [key];
      editFile(path, (data) => withValue(data, at, orAbsent(value)));
      return shown();
    });
  },
);
