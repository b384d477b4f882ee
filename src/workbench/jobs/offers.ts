// What a new book can be made of. Only what goes with the choices so far is offered.
import { z } from "zod";
import { pictureCalled } from "../../draw/pictures/words.ts";
import { FAMILY_TABLE } from "../../family/table.ts";
import { listLanguages, loadLanguage } from "../../project/catalogue.ts";
import { pictureNames } from "../../project/pictures/set.ts";
import { GRADES } from "../../puzzle/grade.ts";
import { formatSize } from "../../puzzle/size.ts";
import { call } from "../bench.ts";
import { BOOK_KINDS, KIND_NAMES, themesOfKind } from "../store/kinds.ts";
import { themeOfLists } from "../store/wish.ts";
import { iconOf } from "../view/icon.ts";

export const kinds = call(z.object({ language: z.string() }), async ({ folder }, { language }) => {
  const offered = [];
  for (const kind of KIND_NAMES)
    if (kind === "lists" || (await themesOfKind(folder, kind, language)).length > 0)
      offered.push({ kind, title: BOOK_KINDS[kind].title, description: BOOK_KINDS[kind].description });
  return { kinds: offered, languages: listLanguages(folder).map(({ code, name }) => ({ code, name })) };
});

export const themesOn = call(
  z.object({ kind: z.enum(KIND_NAMES), language: z.string() }),
  async ({ folder }, { kind, language }) => {
    const menu = await FAMILY_TABLE[BOOK_KINDS[kind].family].menu();
    return Promise.all(
      (await themesOfKind(folder, kind, language)).map(async (theme) => {
        const { id, name, cover } = theme;
        const picture = cover?.motifs?.[0] ?? pictureCalled(id, pictureNames()) ?? "puzzle-piece";
        return { id, name, stories: menu.describeTheme(theme).stories, icon: await iconOf(folder, picture) };
      }),
    );
  },
);

/** The sizes that all the themes can fill, each with its grades. */
export const sizesOn = call(
  z.object({ kind: z.enum(KIND_NAMES), language: z.string(), themes: z.array(z.string()), lists: z.string() }),
  async ({ folder }, { kind, language, themes, lists }) => {
    const { family, sizes: usual, largest = Infinity } = BOOK_KINDS[kind];
    const menu = await FAMILY_TABLE[family].menu();
    const chosen =
      kind === "lists"
        ? [themeOfLists(lists, loadLanguage(folder, language))]
        : (await themesOfKind(folder, kind, language)).filter(({ id }) => themes.includes(id));
    const fitting = menu.sizes.filter(
      (size) => size.positions <= largest && chosen.every((theme) => menu.fits(theme, size)),
    );
    const names = fitting.map(formatSize);
    const suggested = [usual, menu.usualSizes(chosen[0], false).map(formatSize), names]
      .map((some, index) => some.filter((name) => names.includes(name)).slice(0, index > 0 ? 1 : undefined))
      .find((some) => some.length > 0);
    return {
      sizes: fitting.map((size) => ({
        ...size,
        name: formatSize(size),
        about: menu.describeSize(size),
        grades: menu.gradesAt(size),
      })),
      suggested: suggested ?? [],
      grades: GRADES.map((grade) => ({ grade, about: menu.describeGrade(grade) })),
      notes: chosen.flatMap(({ notes = [] }) => notes),
    };
  },
);
