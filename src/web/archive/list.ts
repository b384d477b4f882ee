// Lists are written as text by the same code at build time and, when a filter changes, in the browser.
import { markup, type Markup } from "../../base/markup.ts";
import { FAMILY_NAMES } from "../../puzzle/family.ts";
import { RATINGS } from "../../puzzle/grade.ts";
import { baseOf } from "../../words/language/codes.ts";
import { say, type Phrasebook } from "../../words/language/say.ts";
import { sizeLabel } from "../play/size-label.ts";
import { sidesIn } from "./filter.ts";
import { familyListed, type Listed } from "./puzzle-index.ts";

export const PAGE_SIZE = 60;

/** What it takes to write a list in one language. */
export interface ListWords {
  phrasebook: Phrasebook;
  base: string;
  /** Each theme's id, name and language. Two languages may use one id for different themes. */
  themes: [id: string, name: string, language: string][];
}

export interface ListPage<T> {
  /** Its number from 1, how many pages there are, and how many rows they have in all. */
  number: number;
  of: number;
  total: number;
  rows: T[];
}

/** An empty list has one empty page. */
export function listPagesOf<T>(list: readonly T[]): ListPage<T>[] {
  const of = Math.max(1, Math.ceil(list.length / PAGE_SIZE));
  return Array.from({ length: of }, (_, index) => ({
    number: index + 1,
    of,
    total: list.length,
    rows: list.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE),
  }));
}

/** The first page of a list stands at the list's own path. */
export const pagePath = (path: string, page: number): string => (page === 1 ? path : `${path}${page}/`);

/** The themes that a filter offers for puzzles in a language, or with none, in any. */
export function themeChoices(
  { themes }: ListWords,
  language?: string,
): [id: string, name: string, language?: string][] {
  const offered = themes.filter(([, , code]) => language === undefined || baseOf(code) === baseOf(language));
  return [...new Set(offered.map(([id]) => id))].map((id) => {
    const same = offered.filter(([known]) => known === id);
    const names = [...new Set(same.map(([, name]) => name))];
    return names.length === 1 ? same[0] : [id, names.join(" / ")];
  });
}

export type ListedLevel = Pick<Listed, "grade" | "stars">;

export const listedLevelName = ({ grade, stars }: ListedLevel, words: Phrasebook): string =>
  stars ? say(words, "site.browse.stars", { count: stars }) : say(words, `grades.${grade}`);

/** A size, with its family where the size alone would not tell. */
export const listedSizeName = (listed: Pick<Listed, "family" | "size">, words: Phrasebook): string =>
  say(words, `site.families.${familyListed(listed)}.size`, { size: sizeLabel(listed.size) });

export function rowsHtml(
  rows: readonly Listed[],
  words: ListWords,
  numbered = false,
  bookOf?: (collection: string) => string,
): string {
  const { phrasebook, base, themes } = words;
  const lang = (code: string): Markup | false => code !== phrasebook.code && markup` lang="${code}"`;
  const items = rows.map(({ id, title, grade, stars, family, size, theme, language, number, collection }) => {
    const [across, down] = sidesIn(size);
    const named = themes.find(([known, , code]) => known === theme && code === language);
    return markup`<li><a href="${base}puzzles/${id}/" data-puzzle="${id}">
      <i${family && markup` data-family="${family}"`} style="--across:${across};--down:${down}"></i>
      <b${lang(language)}>${numbered && markup`<small>${number}</small> `}${title}</b> <span class="facts">
      <span data-grade="${grade}"${stars !== undefined && markup` data-stars="${stars}"`}>${listedLevelName({ grade, stars }, phrasebook)}</span>
      <span>${listedSizeName({ family, size }, phrasebook)}</span>
      ${named && markup` <span${lang(named[2])}>${named[1]}</span>`}
      ${bookOf && markup` <span${lang(language)}>${bookOf(collection)}</span>`}
      </span></a></li>`;
  });
  return markup`${items}`.html;
}

/** Links to the first and last pages and those near this one. */
export function pagerHtml(page: number, pages: number, hrefOf: (page: number) => string, words: Phrasebook): string {
  if (pages === 1) return "";
  const near = [1, page - 2, page - 1, page, page + 1, page + 2, pages].filter((to) => to >= 1 && to <= pages);
  const numbers = [...new Set(near)].map((to, index, shown) => [
    index > 0 && to > shown[index - 1] + 1 && markup`<span>…</span>`,
    markup`<a href="${hrefOf(to)}"${to === page && markup` aria-current="page"`}>${to}</a>`,
  ]);
  return markup`<nav class="pager" aria-label="${say(words, "site.pager.label")}">
    ${page > 1 && markup`<a href="${hrefOf(page - 1)}" rel="prev">${say(words, "site.pager.previous")}</a>`}
    ${numbers}
    ${page < pages && markup`<a href="${hrefOf(page + 1)}" rel="next">${say(words, "site.pager.next")}</a>`}
    </nav>`.html;
}

/** What a list is narrowed to. */
export interface Listing {
  family?: string;
  grade?: string;
  size?: string;
}

export function listingTitle(words: Phrasebook, { family, grade, size }: Listing): string {
  const [rating, named] = [RATINGS.find((known) => known === grade), FAMILY_NAMES.find((known) => known === family)];
  const key = grade && size ? "of-both" : grade ? "of-grade" : size ? "of-size" : "title";
  return say(words, named ? `site.families.${named}.${key}` : `site.browse.${key}`, {
    grade: rating ? say(words, `grades.${rating}`) : "",
    size: sizeLabel(size ?? ""),
  });
}

/** The path of a static list. A size is a grid's unless the path names another family. */
export function listingPath({ family, grade, size }: Listing): string {
  const named = size !== undefined && family === familyListed({}) ? undefined : family;
  return ["browse", named, grade, size, ""].filter((part) => part !== undefined).join("/");
}
