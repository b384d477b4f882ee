import { INCH, MM, TRIMS } from "../book/trims.ts";
import { FAMILY_TABLE } from "../family/table.ts";
import { listLanguages, themesOfFamily } from "../project/catalogue.ts";
import { untranslated } from "../project/languages.ts";
import { FAMILY_NAMES, type FamilyName } from "../puzzle/family.ts";
import { searchPictures } from "../draw/pictures/words.ts";
import { emojiCalled, emojiNames, pictureNames } from "../project/pictures/set.ts";
import { textTable } from "../export/table.ts";

export type Listable = "themes" | "languages" | "trims" | "pictures";

export interface ListFlags {
  family?: FamilyName;
  language?: string;
  json?: boolean;
  words?: readonly string[];
}

/** One entry, for programs and for people. */
interface Row {
  data: object;
  cells: string[];
}

async function themeRows(folder: string, family: FamilyName, language?: string): Promise<Row[]> {
  const [part, menu] = await Promise.all([FAMILY_TABLE[family].themes(), FAMILY_TABLE[family].menu()]);
  return themesOfFamily(part, folder, language).map((theme) => {
    const [{ id, name, description }, { variants, optional, devices }] = [theme, menu.choicesIn(theme)];
    const facts = menu.describeTheme(theme);
    const data = {
      theme: id,
      language: theme.language,
      name,
      description,
      family,
      ...facts,
      variants,
      optional,
      devices,
    };
    const choices = Object.entries({ "--variant": variants, "--with": optional, "--devices": devices })
      .filter(([, names]) => names.length > 0)
      .map(([flag, names]) => `${flag} ${names.join(", ")}`);
    const called = choices.length > 0 ? `${name} (${choices.join("; ")})` : name;
    return { data, cells: [id, theme.language, facts.style, facts.largest.join(", "), String(facts.stories), called] };
  });
}

async function themes(folder: string, { family, language }: ListFlags): Promise<Row[]> {
  return (await Promise.all((family ? [family] : FAMILY_NAMES).map((one) => themeRows(folder, one, language)))).flat();
}

async function languages(folder: string): Promise<Row[]> {
  const parts = await Promise.all(Object.values(FAMILY_TABLE).map((family) => family.themes()));
  return listLanguages(folder).map(({ code, name }) => {
    const data = {
      language: code,
      name,
      themes: parts.flatMap((part) => themesOfFamily(part, folder, code)).length,
      untranslated: untranslated(folder, code),
    };
    return { data, cells: [code, name, String(data.themes), String(data.untranslated.length)] };
  });
}

function trims(): Row[] {
  return TRIMS.map(({ name, width, height }) => {
    const inches = [width, height].map((points) => Number((points / INCH).toFixed(2)));
    const millimetres = [width, height].map((points) => Math.round(points / MM));
    return { data: { trim: name, inches, millimetres }, cells: [name, inches.join(" x "), millimetres.join(" x ")] };
  });
}

function pictures(_: string, { words = [] }: ListFlags): Row[] {
  const wanted = words.join(" ");
  const found = wanted.trim()
    ? (emojiNames(wanted) ?? searchPictures(wanted, pictureNames()))
    : [...pictureNames()].sort();
  return found.map((picture) => {
    const emoji = emojiCalled(picture) ?? "";
    return { data: { picture, emoji }, cells: [picture, emoji] };
  });
}

const LISTS: Record<Listable, { head: string[]; entries(folder: string, flags: ListFlags): Row[] | Promise<Row[]> }> = {
  themes: { head: ["Theme", "Language", "Style", "Up to", "Stories", "Name"], entries: themes },
  languages: { head: ["Language", "Name", "Themes", "Untranslated phrases"], entries: languages },
  trims: { head: ["Trim", "Inches", "Millimetres"], entries: trims },
  pictures: { head: ["Picture", "Emoji"], entries: pictures },
};

export async function listing(folder: string, what: Listable, flags: ListFlags): Promise<string> {
  const entries = await LISTS[what].entries(folder, flags);
  if (flags.json) return entries.map(({ data }) => JSON.stringify(data)).join("\n");
  if (what === "pictures" && entries.length === 0)
    return `No picture suits "${flags.words?.join(" ")}". Try another English word, or use a file of your own.`;
  return textTable({ head: LISTS[what].head, rows: entries.map(({ cells }) => cells) });
}
