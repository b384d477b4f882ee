import { INCH, MM, TRIMS } from "../book/trims.ts";
import { listLanguages, listThemes } from "../project/catalogue.ts";
import { untranslated } from "../project/languages.ts";
import { formatSize } from "../puzzle/size.ts";
import { largestSizes } from "../words/theme/cast.ts";
import { LIMITS } from "../base/limits.ts";
import { DEVICES } from "../puzzle/devices.ts";
import { lackFor } from "../words/theme/devices.ts";
import { storyCount } from "../words/theme/stories.ts";
import { themeAt } from "../words/theme/unordered.ts";
import { searchPictures } from "../draw/pictures/words.ts";
import { emojiCalled, emojiNames, pictureNames } from "../project/pictures/set.ts";
import { textTable } from "../export/table.ts";

export type Listable = "themes" | "languages" | "trims" | "pictures";

export interface ListFlags {
  language?: string;
  json?: boolean;
  words?: readonly string[];
}

/** One entry, for programs and for people. */
interface Row {
  data: object;
  cells: string[];
}

function themes(folder: string, { language }: ListFlags): Row[] {
  return listThemes(folder, language).map((theme) => {
    const data = {
      theme: theme.id,
      language: theme.language,
      name: theme.name,
      description: theme.description,
      style: theme.style,
      largest: largestSizes(theme).map(formatSize),
      stories: storyCount(theme),
      variants: Object.keys(theme.variants ?? {}),
      categories: theme.categories.map(({ name }) => name),
      optional: theme.categories.filter(({ optional }) => optional).map(({ name }) => name),
      // Any theme can have "counts".
      devices: DEVICES.filter((device) => device !== "counts" && !lackFor(themeAt(theme, LIMITS), [device])),
    };
    const choices = Object.entries({ "--variant": data.variants, "--with": data.optional, "--devices": data.devices })
      .filter(([, names]) => names.length > 0)
      .map(([flag, names]) => `${flag} ${names.join(", ")}`);
    const name = choices.length > 0 ? `${theme.name} (${choices.join("; ")})` : theme.name;
    return {
      data,
      cells: [theme.id, theme.language, theme.style, data.largest.join(", "), String(data.stories), name],
    };
  });
}

function languages(folder: string): Row[] {
  return listLanguages(folder).map(({ code, name }) => {
    const data = {
      language: code,
      name,
      themes: listThemes(folder, code).length,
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

const LISTS: Record<Listable, { head: string[]; entries(folder: string, flags: ListFlags): Row[] }> = {
  themes: { head: ["Theme", "Language", "Style", "Up to", "Stories", "Name"], entries: themes },
  languages: { head: ["Language", "Name", "Themes", "Untranslated phrases"], entries: languages },
  trims: { head: ["Trim", "Inches", "Millimetres"], entries: trims },
  pictures: { head: ["Picture", "Emoji"], entries: pictures },
};

export function listing(folder: string, what: Listable, flags: ListFlags): string {
  const entries = LISTS[what].entries(folder, flags);
  if (flags.json) return entries.map(({ data }) => JSON.stringify(data)).join("\n");
  if (what === "pictures" && entries.length === 0)
    return `No picture suits "${flags.words?.join(" ")}". Try another English word, or use a file of your own.`;
  return textTable({ head: LISTS[what].head, rows: entries.map(({ cells }) => cells) });
}
