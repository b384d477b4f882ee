import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Reporter } from "../../base/report.ts";
import { familyFor } from "../../family/table.ts";
import { lessonIn } from "../../generate/lesson.ts";
import { listLanguages, loadLanguage, shippedOfFamily } from "../../project/catalogue.ts";
import type { Collection } from "../../project/collection/collection.ts";
import type { Disk } from "../../project/disk/disk.ts";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import type { PublicView } from "../../project/public/view.ts";
import { shelfFolder, type ShelvedBook } from "../../project/shelf.ts";
import type { Address } from "../../project/site/address.ts";
import { loadSiteSettings } from "../../project/site/settings-file.ts";
import { settingIn } from "../../project/site/settings.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import type { DiskWorld } from "../../project/world.ts";
import type { FamilyName } from "../../puzzle/family.ts";
import type { SiteJob } from "../../web/archive/job.ts";
import { familyOfTheme, type AnyTheme } from "../../words/theme/any-theme.ts";
import type { Theme } from "../../words/theme/theme.ts";
import type { Asset } from "./assets.ts";
import { socialCards } from "./cards.ts";
import { readClub } from "./club.ts";
import { liarLesson } from "./liar-lesson.ts";
import { themeLooks } from "./looks.ts";
import { itemPictures } from "./pictures.ts";
import { planLesson, planLessonScript } from "./plan-lesson.ts";
import { printPacks } from "./print-packs.ts";
import { publicContent } from "./public.ts";
import { sampleOf } from "./samples.ts";
import { siteStyles } from "./stylesheet.ts";

export interface PreparedSite {
  /** What the routes are given, and the files beside them that they name. */
  job: SiteJob;
  assets: Asset[];
  /** What the folder must remember once the site is built. */
  view: PublicView;
  /** What is public, in lines for the user. */
  summary: string[];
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
  const letters = new Set("×·…–‹›");
  for (const part of data) for (const letter of JSON.stringify(part).match(/[^ -~]/gu) ?? []) letters.add(letter);
  return [...letters].join("");
}

const ICONS = ["favicon.svg", "apple-touch-icon.png", "icon-192.png", "icon-512.png"];

/** Ours, or the user's of the same name in public/. */
const icons = (disk: Disk): Asset[] =>
  ICONS.map((path) => ({
    path,
    make: () => disk.bytes(disk.target(join(disk.folder, "public", path)) ?? join(PACKAGE_ROOT, "public", path)),
  }));

const bookFiles = (folder: string, books: readonly ShelvedBook[]): Asset[] =>
  books
    .flatMap(({ file, cover }) => [file, cover])
    .map((name) => ({ path: `books/${name}`, make: () => readFile(join(shelfFolder(folder), name)) }));

/** Reads all that a site is made from. It publishes nothing, and leaves the slow work to the assets. */
export async function prepareSite(
  workspace: Workspace,
  world: DiskWorld,
  address: Address,
  reporter: Reporter,
): Promise<PreparedSite> {
  const { folder } = workspace;
  const settings = loadSiteSettings(world);
  // Books take their QR codes from the settings, also where Astro has not been told the address.
  const addressed = address.origin !== "" || settings.url !== undefined;
  const content = await publicContent(workspace, world, settings, addressed, reporter);
  const { view, unlisted, themes, books: shelf, summary } = content;
  const samples = new Map(content.sampled.map((whole) => [whole.name, sampleOf(world, whole, reporter)]));
  const [club, clubAssets] = await readClub(world, settings, address.base, reporter);
  const collections = view.collections.toSorted((a, b) => meanScore(a) - meanScore(b));
  const listed = collections.flatMap((collection) => collection.puzzles);
  const puzzles = [...listed, ...unlisted.map(({ puzzle }) => puzzle)];
  const languages = listLanguages(world);
  const used = new Set([...collections, ...puzzles].map(({ language }) => language));
  const spoken = [
    loadLanguage(world, settings.language),
    ...languages.filter(({ code }) => used.has(code) && code !== settings.language),
  ];
  const codes = spoken.map(({ code }) => code);
  const links = [...settings.links, ...club.menu].map(({ text }) => text);
  const own = [settings.name, settings.description, settings.footer, ...links];
  const text = lettersOf([
    codes.map((code) => own.map((setting) => settingIn(setting, code, settings))),
    ...spoken,
    ...club.pages,
    ...themes.filter(({ language }) => codes.includes(language)),
    ...collections.map(({ title, description, mystery }) => [title, description, mystery ?? ""]),
    ...puzzles,
    [...new Set(unlisted.map(({ book }) => book?.title))],
  ]);
  const { assets: styleAssets, ...styles } = siteStyles(world, settings, text, codes);
  // A theme that is not offered still gives its puzzles their stars, and a name for the filters.
  const ids = [...new Set(puzzles.map(({ theme }) => theme))];
  const parts = await Promise.all([...new Set(puzzles.map(familyFor))].map((family) => family.themes()));
  const told = parts.flatMap((part) => codes.flatMap((code) => shippedOfFamily(part, world, code, ids)));
  const [themesUsed, emblems] = themeLooks(listed, told);
  const offered = (family: FamilyName): AnyTheme[] => themes.filter((theme) => familyOfTheme(theme) === family);
  const [settingLooks, settingEmblems] = themeLooks(
    offered("plan").map(({ id, language }) => ({ theme: id, language })),
    themes,
  );
  const [pictures, pictureAssets] = await itemPictures(world, [...puzzles, planLesson(spoken[0])], themes);
  const [packs, packAssets] = printPacks(world, Object.keys(pictures.pictures), text);
  const cards = socialCards(world, settings);
  const slugs = slugsOf(collections.map(({ name }) => name));
  const job: SiteJob = {
    settings,
    address,
    club,
    collections: collections.map((collection, index) => {
      const { name, title, description, language, files, mystery } = collection;
      const books = shelf.filter((book) => book.collection === name);
      const [slug, sample] = [slugs[index], samples.get(name)?.[0]];
      return { name, slug, title, description, language, files, books, sample, mystery, cards: cards.of(collection) };
    }),
    languages,
    themes,
    themesUsed,
    settingLooks,
    starredThemes: told.flatMap(({ id, language, early }) => (early ? `${language}/${id}` : [])),
    unlisted: unlisted.map(({ file, book }) => ({ file, book })),
    editions: spoken.map((language) => ({
      language: language.code,
      card: cards.ofSite(language),
      lessons: {
        table: lessonIn(language, offered("grid") as Theme[], languages, "row"),
        grid: lessonIn(language, offered("grid") as Theme[], languages),
        liar: liarLesson(language),
        plan: planLesson(language),
      },
      scripts: { plan: planLessonScript(language) },
      schedule: view.schedules[language.code] ?? { first: 0, weeks: [], again: 0 },
    })),
    ...styles,
    ...pictures,
    packs,
  };
  const assets = [
    clubAssets,
    styleAssets,
    // A setting that the puzzles use has its emblem already.
    [...new Map([...emblems, ...settingEmblems].map((asset) => [asset.path, asset])).values()],
    pictureAssets,
    packAssets,
    cards.assets(),
    [...samples.values()].map(([, cover]) => cover),
    icons(world),
    bookFiles(folder, shelf),
  ].flat();
  // Without this, GitHub Pages drops each file whose name starts with an underscore.
  assets.push({ path: ".nojekyll", make: () => "" });
  return { job, assets, view, summary };
}
