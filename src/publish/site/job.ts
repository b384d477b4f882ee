import { listLanguages, listThemes, loadLanguage } from "../../project/catalogue.ts";
import type { Collection } from "../../project/collection/collection.ts";
import type { Retired } from "../../project/published.ts";
import type { Address } from "../../project/site/address.ts";
import type { SiteBook, SiteJob } from "../../web/archive/job.ts";
import { settingIn, type SiteSettings } from "../../project/site/settings.ts";
import { lessonIn } from "../../generate/lesson.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import type { Asset } from "./assets.ts";
import { socialCards } from "./cards.ts";
import { planSchedules, type Schedules } from "./daily.ts";
import { liarLesson } from "./liar-lesson.ts";
import { themeLooks } from "./looks.ts";
import { itemPictures } from "./pictures.ts";
import { playerScripts } from "./scripts.ts";
import { siteStyles } from "./stylesheet.ts";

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

/** What the routes are given, and the files beside them that they name. */
export function prepareJob(
  workspace: Workspace,
  settings: SiteSettings,
  address: Address,
  loaded: Collection[],
  retired: readonly Retired[],
  shelf: readonly SiteBook[],
): [SiteJob, Asset[], Schedules] {
  const { folder } = workspace;
  const collections = loaded.toSorted((a, b) => meanScore(a) - meanScore(b));
  const listed = collections.flatMap((collection) => collection.puzzles);
  const puzzles = [...listed, ...retired.map(({ puzzle }) => puzzle)];
  const languages = listLanguages(folder);
  const themes = languages.flatMap(({ code }) => listThemes(folder, code));
  const used = new Set([...collections, ...listed].map(({ language }) => language));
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
  const { assets: styleAssets, ...styles } = siteStyles(folder, settings, text, codes);
  const [themesUsed, emblems] = themeLooks(listed, themes);
  const schedules = planSchedules(folder, collections, codes, new Set(puzzles.map(({ id }) => id)));
  const scripts = playerScripts();
  const [pictures, pictureAssets] = itemPictures(folder, puzzles, themes);
  const cards = socialCards(workspace, settings);
  const slugs = slugsOf(collections.map(({ name }) => name));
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
    themesUsed,
    retired: retired.map(({ file }) => file),
    editions: spoken.map((language) => ({
      language: language.code,
      card: cards.ofSite(language),
      lessons: {
        table: lessonIn(language, themes, languages, "row"),
        grid: lessonIn(language, themes, languages),
        liar: liarLesson(language),
      },
      schedule: schedules[language.code],
    })),
    ...styles,
    playerScript: scripts[0].path,
    ...pictures,
  };
  return [job, [...styleAssets, ...scripts, ...emblems, ...pictureAssets, ...cards.assets()], schedules];
}
