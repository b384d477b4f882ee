import { createHash } from "node:crypto";
import type { Pictures } from "../../play/subject.ts";
import { href, siteJob } from "../../site/paths.ts";
import type { Language } from "../../../words/language/language.ts";
import { sectionsOf } from "../../../words/language/say.ts";

/** JSON that many pages share. Its name changes with its content, so a cached copy is never stale. */
export interface DataFile {
  name: string;
  json: string;
}

export function dataFile(stem: string, value: unknown): DataFile {
  const json = JSON.stringify(value);
  return { name: `${stem}.${createHash("sha256").update(json).digest("hex").slice(0, 8)}`, json };
}

export const dataHref = ({ name }: DataFile): string => href(`play/data/${name}.json`);

const SECTIONS = ["play", "steps", "rules", "grades", "make.handout"];
const phraseFiles = new WeakMap<Language, DataFile>();

/** All that the player says in one language. */
export function phrasesFile(language: Language): DataFile {
  const file = phraseFiles.get(language) ?? dataFile(`phrases-${language.code}`, sectionsOf(language, ...SECTIONS));
  phraseFiles.set(language, file);
  return file;
}

export function picturesCalled(names: readonly string[]): Pictures {
  const { pictures } = siteJob();
  return Object.fromEntries(
    names.filter((name) => Object.hasOwn(pictures, name)).map((name) => [name, href(pictures[name])]),
  );
}

let everyPicture: DataFile | undefined;

/** All the pictures that a puzzle made or opened in the browser can have. */
export function picturesFile(): DataFile {
  const { pictures, emoji } = siteJob();
  return (everyPicture ??= dataFile("pictures", { ...emoji, ...picturesCalled(Object.keys(pictures)) }));
}
