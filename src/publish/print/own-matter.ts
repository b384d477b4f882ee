// Reads all that a recipe's `book:` names: pages, pictures, fonts and chapters.
import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { InputError } from "../../base/errors.ts";
import { suggest } from "../../base/suggest.ts";
import { parseDocuments, unfenced, type Path } from "../../base/text/document.ts";
import { chapterTarget } from "../../book/assemble.ts";
import { chaptersOf } from "../../book/chapters.ts";
import { BUILT_IN, type PageSettings } from "../../book/interior.ts";
import { parseMarkdown } from "../../book/own/markdown.ts";
import type { Figure, OwnPage, Passage, Placement } from "../../book/own/passages.ts";
import type { Opening } from "../../book/sections/opener.ts";
import { INCH } from "../../book/trims.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { readText } from "../../project/disk/read.ts";
import { nameInSet } from "../../project/pictures/gallery.ts";
import { isFile, isSvg, locate, readBitmap, readSvg } from "../../project/pictures/own.ts";
import { recipeFiles } from "../../project/recipe.ts";
import type { Language } from "../../words/language/language.ts";
import { chooseFont } from "../fonts/chosen.ts";
import type { FontFile } from "../fonts/file.ts";
import { openingsOf, type Desk } from "./own-chapters.ts";
import type { Format } from "../../book/page/format.ts";

const PAGE_BYTES = 200 * 1024;
/** A little over the 300 that printers ask for, so that rounding never takes it under. */
const DPI = 301;

export interface OwnMatter {
  /** Each puzzle's chapter. */
  readonly openings: readonly Opening[];
  readonly pages: readonly (OwnPage & { readonly file: string })[];
  readonly logo?: Figure;
  readonly roles: Format["roles"];
  readonly fonts: readonly FontFile[];
}

/** Says where the fault was typed. That is worked out only when there is one. */
function placed<T>(where: () => string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${where()}: ${error.problem}`, error.remedy) : error;
  }
}

function lineOf(folder: string, name: string, path: Path): string {
  const recipe = recipeFiles(folder).get(name);
  if (recipe === undefined) return `The recipe of "${name}"`;
  const [document] = parseDocuments(unfenced(readText(recipe)), relative(folder, recipe));
  return document.where(["book", ...path]);
}

/** Editors write a space in a picture's name as %20. */
const unescaped = (name: string): string => name.replaceAll("%20", " ");

function figureOf(folder: string, typed: string, beside: string, description?: string): Figure {
  if (/^(https?|data):/i.test(typed))
    throw new InputError(`The picture ${typed.slice(0, 80)} is not a file.`, "Save it in your folder, and name it.");
  if (!isFile(typed)) return { name: nameInSet(typed), description, widest: 1.25 * INCH };
  const name = locate(folder, unescaped(typed), beside);
  if (!isSvg(name)) return { name, description, widest: (readBitmap(folder, name).width / DPI) * INCH };
  readSvg(folder, name);
  return { name, description, widest: Infinity };
}

function pagePath(folder: string, file: string): string {
  if (!/\.(md|markdown|txt)$/i.test(file))
    throw new InputError(
      `The page ${file} is not Markdown.`,
      "Name a .md file. It shows a picture with ![](NAME.png).",
    );
  const typed = file.replaceAll("\\", "/");
  const places = ["", "content", "content/collections"].map((home) => resolve(folder, home, typed));
  const path = places.find((place) => existsSync(place)) ?? places[0];
  const near = existsSync(path) ? relative(realpathSync(folder), realpathSync(path)) : relative(folder, path);
  if (near.split(sep)[0] === ".." || isAbsolute(near))
    throw new InputError(`The page ${file} is outside the project's folder.`, "Copy it into content/pages/.");
  return path;
}

function placementOf({ at = "back", before, replaces }: PageSettings, titles: readonly string[]): Placement {
  const [how, typed] = before === undefined ? (["replaces", replaces] as const) : (["before", before] as const);
  if (typed === undefined) return { how: "at", target: at };
  const wanted = typed.toLowerCase();
  const ours = BUILT_IN.filter((name) => name !== "openers" && (how === "replaces" || name !== "notes"));
  if (ours.some((name) => name === wanted)) return { how, target: wanted };
  const number =
    titles.findIndex((title) => title.toLowerCase() === wanted) + 1 || Number(wanted.replace(/^chapter\s*/, ""));
  if (titles[number - 1] !== undefined) return { how, target: chapterTarget(number) };
  throw new InputError(`The book has no chapter or page "${typed}".`, suggest(typed, [...titles, ...ours]));
}

export function readOwnMatter(folder: string, collection: Collection, language: Language): OwnMatter {
  const { pages = [], logo, fonts = {}, publisher } = collection.book;
  const at = <T>(path: Path, work: () => T): T => placed(() => lineOf(folder, collection.name, path), work);
  const passagesIn = (markdown: string): Passage[] =>
    parseMarkdown(markdown, (name, words) => figureOf(folder, name, folder, words));
  const desk: Desk = { folder, collection, language, at, passagesIn };
  const openings = openingsOf(desk);

  const read = (page: PageSettings, index: number): OwnMatter["pages"][number] => {
    const titles = chaptersOf(openings, ({ key }) => key).map(
      ({ key }) => openings.find((each) => each.key === key)!.title,
    );
    const placement = at(["pages", index, page.before ? "before" : "replaces"], () => placementOf(page, titles));
    return at(["pages", index, "file"], () => {
      const path = pagePath(folder, page.file);
      const file = relative(folder, path);
      const passages = parseMarkdown(readText(path, PAGE_BYTES), (name, words, line) =>
        placed(
          () => `${file}, line ${line}`,
          () => figureOf(folder, name, dirname(path), words),
        ),
      );
      const [first] = passages;
      return first?.kind === "heading"
        ? { file, placement, title: first.words, passages: passages.slice(1) }
        : { file, placement, passages };
    });
  };
  const [text, display] = (["text", "display"] as const).map((use) => {
    const name = fonts[use];
    return name === undefined
      ? undefined
      : at(["fonts", use], () => chooseFont(folder, name, use === "text" ? "chosenText" : "chosenDisplay"));
  });
  return {
    openings,
    pages: pages.map(read),
    logo: logo === undefined ? undefined : at(["logo"], () => figureOf(folder, logo, folder, publisher)),
    roles: { text: text?.role, display: display?.role },
    fonts: [...(text?.files ?? []), ...(display?.files ?? [])],
  };
}
