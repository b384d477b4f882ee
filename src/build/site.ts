import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { listLanguages, listThemes, loadLanguage } from "../files/catalogue.ts";
import type { Collection } from "../files/collection.ts";
import { readShelf, shelfFolder } from "../files/shelf.ts";
import { loadSiteSettings, SITE_SETTINGS } from "../files/site-settings.ts";
import { InputError } from "../puzzle/errors.ts";
import { addressFrom, type Address } from "../site/address.ts";
import type { SiteJob } from "../site/job.ts";
import { settingIn, type SiteSettings } from "../site/settings.ts";
import { runAstro } from "./astro.ts";
import { loadCollections } from "./collections.ts";
import { counted, type Reporter } from "./report.ts";
import type { Asset } from "./site/assets.ts";
import { socialCards } from "./site/cards.ts";
import { lessonIn } from "./site/lesson.ts";
import { checkOutput, MARK, publish, realPath } from "./site/output.ts";
import { stylesheetAssets } from "./site/stylesheet.ts";
import type { Workspace } from "./workspace.ts";

export interface SiteOptions {
  /** The folder to write; dist by default. */
  out?: string;
  /** The path that the site will stand under, such as /club/. */
  base?: string;
  /** Its public address. */
  site?: string;
}

export interface SitePlan {
  out: string;
  address: Address;
  settings: SiteSettings;
}

export interface BuiltSite {
  out: string;
  puzzles: number;
  books: number;
}

/** Checks the options and the settings, and changes nothing. */
export function planSite(folder: string, options: SiteOptions = {}): SitePlan {
  const settings = loadSiteSettings(folder);
  try {
    settings.language = loadLanguage(folder, settings.language).code;
  } catch (error) {
    if (!(error instanceof InputError) || !error.problem.includes(`"${settings.language}"`)) throw error;
    throw new InputError(`${SITE_SETTINGS}: ${error.problem}`, error.remedy);
  }
  return { out: checkOutput(folder, options.out), address: addressFrom(options, settings.url), settings };
}

/** Names for addresses: no spaces or dots, and distinct even on a disk that ignores case. */
function slugsOf(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const plain = name.normalize("NFC").replace(/[ .]+/g, "-");
    let slug = plain;
    for (let number = 2; taken.has(slug.toLowerCase()); number++) slug = `${plain}-${number}`;
    taken.add(slug.toLowerCase());
    return slug;
  });
}

const meanScore = ({ puzzles }: Collection): number =>
  puzzles.reduce((sum, { difficulty }) => sum + difficulty.score, 0) / puzzles.length;

/** Each character of the data, once. */
function lettersOf(data: readonly unknown[]): string {
  const letters = new Set("×·…");
  for (const part of data) for (const letter of JSON.stringify(part).match(/[^ -~]/gu) ?? []) letters.add(letter);
  return [...letters].join("");
}

function prepare(workspace: Workspace, { settings, address }: SitePlan, loaded: Collection[]): [SiteJob, Asset[]] {
  const { folder } = workspace;
  const collections = loaded.toSorted((a, b) => meanScore(a) - meanScore(b));
  const puzzles = collections.flatMap((collection) => collection.puzzles);
  const [languages, themes] = [listLanguages(folder), listThemes(folder)];
  const used = new Set([...collections, ...puzzles].map(({ language }) => language));
  const spoken = [
    loadLanguage(folder, settings.language),
    ...languages.filter(({ code }) => used.has(code) && code !== settings.language),
  ];
  const codes = spoken.map(({ code }) => code);
  const own = [settings.name, settings.description, settings.footer, ...settings.links.map(({ text }) => text)];
  const text = lettersOf([
    codes.map((code) => own.map((setting) => settingIn(setting, code, settings))),
    ...spoken,
    ...themes.filter(({ language }) => codes.includes(language)),
    ...collections.map(({ title, description }) => [title, description]),
    ...puzzles,
  ]);
  const styles = stylesheetAssets(folder, settings, text, codes);
  const cards = socialCards(workspace, settings);
  const [shelf, slugs] = [readShelf(folder), slugsOf(collections.map(({ name }) => name))];
  const job: SiteJob = {
    settings,
    address,
    collections: collections.map((collection, index) => {
      const { name, title, description, language, files } = collection;
      const books = shelf.filter((book) => book.collection === name);
      return { name, slug: slugs[index], title, description, language, files, books, cards: cards.of(collection) };
    }),
    languages,
    themes,
    editions: spoken.map((language) => ({
      language: language.code,
      card: cards.ofSite(language),
      lesson: lessonIn(language, themes, languages),
    })),
    stylesheet: styles[0].path,
  };
  return [job, [...styles, ...cards.assets()]];
}

async function makeAll(assets: readonly Asset[]): Promise<[string, string | Uint8Array][]> {
  const made: [string, string | Uint8Array][] = [];
  for (const { path, make } of assets) made.push([path, await make()]);
  return made;
}

/** A site in dist keeps the books that are there. Anywhere else it needs copies of those that it offers. */
function copyBooks(folder: string, { collections }: SiteJob, staged: string): void {
  const names = collections.flatMap(({ books }) => books.flatMap(({ file, cover }) => [file, cover]));
  for (const name of new Set(names)) cpSync(join(shelfFolder(folder), name), join(staged, "books", name));
}

/** Builds the archive from the puzzles and books that exist. */
export async function buildSite(workspace: Workspace, options: SiteOptions, reporter: Reporter): Promise<BuiltSite> {
  const { folder } = workspace;
  const plan = planSite(folder, options);
  const { out, address } = plan;
  const collections = await loadCollections(workspace, reporter);
  if (collections.length === 0)
    throw new InputError(
      "There are no puzzles in content/puzzles to make a site of.",
      "Make some with `zebrapress puzzles`, or run `zebrapress build` for the puzzles, the books and the site.",
    );
  const puzzles = new Set(collections.flatMap((collection) => collection.puzzles.map(({ id }) => id))).size;
  reporter.note(`Building the site: ${counted(puzzles, "puzzle")} in ${counted(collections.length, "collection")}`);

  const [job, assets] = prepare(workspace, plan, collections);
  // The cards are drawn here while Astro works in its own process.
  const [staged, made] = await Promise.all([
    runAstro(workspace, { source: "site", job, base: address.base }),
    makeAll(assets),
  ]);
  for (const [path, data] of [...made, [".nojekyll", ""] as const]) {
    mkdirSync(dirname(join(staged, path)), { recursive: true });
    writeFileSync(join(staged, path), data);
  }
  if (realPath(join(out, "books")) !== realPath(shelfFolder(folder))) copyBooks(folder, job, staged);
  const own = join(folder, "public");
  const filter = (path: string): boolean => ![MARK, ".git", ".DS_Store"].includes(basename(path));
  if (existsSync(own)) cpSync(own, staged, { recursive: true, dereference: true, filter });
  publish(workspace, staged, out, address.base, reporter);

  if (!address.origin)
    reporter.note(`Before you publish, give the site's address with --site or as "url" in ${SITE_SETTINGS}.`);
  return { out, puzzles, books: job.collections.flatMap(({ books }) => books).length };
}
