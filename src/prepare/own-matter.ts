// Reads all that a recipe's `book:` names: pages, pictures, fonts and chapters.
import { InputError } from "../base/errors.ts";
import { mistakeAt } from "../base/mistake-at.ts";
import { suggest } from "../base/suggest.ts";
import type { Path } from "../base/text/document.ts";
import { chapterTarget } from "../book/assemble.ts";
import { chaptersOf } from "../book/chapters.ts";
import { BUILT_IN, type PageSettings } from "../book/interior.ts";
import type { FigureReader } from "../book/own/markdown.ts";
import type { Figure, OwnPage, Placement } from "../book/own/passages.ts";
import { punctuated } from "../book/own/punctuation.ts";
import type { Opening } from "../book/sections/opener.ts";
import type { Language } from "../words/language/language.ts";
import { chooseFont } from "./fonts/chosen.ts";
import type { FontFile } from "./fonts/file.ts";
import { openingsOf, type OwnMatterContext } from "./own-chapters.ts";
import type { Format } from "../book/page/format.ts";
import type { BookSource } from "./source.ts";
import type { World } from "./world.ts";

export interface OwnMatter {
  /** Each puzzle's chapter. */
  readonly openings: readonly Opening[];
  readonly pages: readonly (OwnPage & { readonly file: string })[];
  readonly logo?: Figure;
  readonly roles: Format["roles"];
  readonly fonts: readonly FontFile[];
}

function placementOf(
  { at = "back", before, replaces }: PageSettings,
  titles: readonly string[],
  language: Language,
): Placement {
  const [how, typed] = before === undefined ? (["replaces", replaces] as const) : (["before", before] as const);
  if (typed === undefined) return { how: "at", target: at };
  const wanted = typed.toLowerCase();
  const ours = BUILT_IN.filter((name) => name !== "openers" && (how === "replaces" || name !== "notes"));
  if (ours.some((name) => name === wanted)) return { how, target: wanted };
  const number =
    titles.findIndex((title) => title.toLowerCase() === punctuated(wanted, language)) + 1 ||
    Number(wanted.replace(/^chapter\s*/, ""));
  if (titles[number - 1] !== undefined) return { how, target: chapterTarget(number) };
  throw new InputError(`The book has no chapter or page "${typed}".`, suggest(typed, [...titles, ...ours]));
}

export function readOwnMatter(world: World, collection: BookSource, language: Language): OwnMatter {
  const { pages = [], logo, fonts = {}, publisher } = collection.book;
  const at = <T>(path: Path, work: () => T): T =>
    mistakeAt(() => world.own.lineInRecipe(collection.name, ["book", ...path]), work);
  const passagesIn: OwnMatterContext["passagesIn"] = (markdown, source) =>
    world.own.markdown(markdown, (name) => world.own.figure(name), source, language);
  const context: OwnMatterContext = { world, collection, language, at, passagesIn };
  const openings = openingsOf(context);

  const read = (page: PageSettings, index: number): OwnMatter["pages"][number] => {
    const titles = chaptersOf(openings, ({ key }) => key).map(
      ({ key }) => openings.find((each) => each.key === key)!.title,
    );
    const placement = at(["pages", index, page.before ? "before" : "replaces"], () =>
      placementOf(page, titles, language),
    );
    return at(["pages", index, "file"], () => {
      const { path: file, text } = world.own.page(page.file);
      const figureAt: FigureReader = (name, line) =>
        mistakeAt(`${file}, line ${line}`, () => world.own.figure(name, file));
      return { file, placement, passages: world.own.markdown(text, figureAt, file, language) };
    });
  };
  const [text, display] = (["text", "display"] as const).map((use) => {
    const name = fonts[use];
    return name === undefined
      ? undefined
      : at(["fonts", use], () => chooseFont(world, name, use === "text" ? "chosenText" : "chosenDisplay"));
  });
  return {
    openings,
    pages: pages.map(read),
    logo: logo === undefined ? undefined : at(["logo"], () => ({ ...world.own.figure(logo), description: publisher })),
    roles: { text: text?.role, display: display?.role },
    fonts: [...(text?.files ?? []), ...(display?.files ?? [])],
  };
}
