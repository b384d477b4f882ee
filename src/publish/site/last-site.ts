// What the last build wrote, so that the next does only what changed. The site's own files are the cache: each is
// believed only while its bytes are the ones that we wrote.
import { mkdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Collection } from "../../project/collection/collection.ts";
import { PUBLISHED } from "../../project/published.ts";
import { readShelf, shelfFolder } from "../../project/shelf.ts";
import type { SiteJob } from "../../web/archive/job.ts";
import { numberedOf } from "../../web/archive/numbered.ts";
import { rendererName } from "../astro/renderer.ts";
import { areUnchanged, type Digests, digestOf, fileDigest, keyOf, treeDigest } from "../../project/disk/digests.ts";
import { contentDigest, programDigest } from "../inputs.ts";
import { collectionDigest } from "../print/fingerprint.ts";
import { Store } from "../store.ts";
import { DAILY } from "./daily.ts";
import { linkOrCopy } from "./output.ts";

export interface LastSite {
  /** The digests of `inputsOf`, `recordsOf` and `booksOf`, and of the other files that were read. */
  inputs: string;
  records: string;
  books: string;
  read: Digests;
  /** The key of each puzzle's page, and the digest of every file. */
  pages: Record<string, string>;
  files: Digests;
  retired: number;
}

const program = (): string => programDigest("src/publish/site/site.ts", "src/web", "public");
const nameOf = (folder: string, out: string): string => digestOf(relative(folder, out));

export const lastSite = (folder: string, out: string): LastSite | undefined =>
  new Store(folder, "site").getData(nameOf(folder, out), program());

export const rememberSite = (folder: string, out: string, site: LastSite): void =>
  new Store(folder, "site").putData(nameOf(folder, out), program(), site);

export const inputsOf = (folder: string, collections: readonly Collection[], ...choices: unknown[]): string =>
  keyOf(collections.map(collectionDigest), contentDigest(folder), treeDigest(folder, ["public"]), choices);

/** A build adds to these, so they are taken after it. */
export const recordsOf = (folder: string): string => treeDigest(folder, [PUBLISHED, DAILY]);

/** A site shows the books' lengths. Anywhere but in dist, it has copies of them too. */
export function booksOf(folder: string, copied: boolean): string {
  const digestIn = (name: string): string => fileDigest(join(shelfFolder(folder), name));
  return keyOf(
    readShelf(folder).map(({ file, cover, pages, bytes }) => [
      file,
      pages,
      bytes,
      copied && [file, cover].map(digestIn),
    ]),
  );
}

export const isCurrent = (folder: string, out: string, last: LastSite, inputs: string): boolean =>
  last.inputs === inputs &&
  last.records === recordsOf(folder) &&
  areUnchanged(folder, last.read) &&
  areUnchanged(out, last.files);

/** A puzzle's page is rendered from the job, the index entries of all puzzles, and its own puzzle. */
export function pageKeys(job: SiteJob, collections: readonly Collection[]): Record<string, string> {
  const entries = collections.map(({ name, puzzles }) =>
    puzzles.map((puzzle, index) => numberedOf(puzzle, name, index + 1)),
  );
  const [listed, retired] = [job.collections.map((one) => ({ ...one, files: [] })), job.retired.map(fileDigest)];
  const shared = keyOf(rendererName("site"), { ...job, collections: listed, retired }, entries);
  const keys: Record<string, string> = {};
  // A puzzle that is in two collections has one page, and either copy may be the one that it shows.
  for (const puzzle of collections.flatMap(({ puzzles }) => puzzles)) {
    const page = `puzzles/${puzzle.id}/index.html`;
    keys[page] = keyOf(keys[page] ?? shared, puzzle);
  }
  return keys;
}

/** Stages the pages that would be rendered just as they are in `out`, and returns their paths. */
export function reusePages(
  last: LastSite | undefined,
  keys: Record<string, string>,
  out: string,
  staged: string,
): string[] {
  return Object.keys(keys).filter((page) => {
    if (last?.pages[page] !== keys[page] || fileDigest(join(out, page)) !== last.files[page]) return false;
    mkdirSync(dirname(join(staged, page)), { recursive: true });
    linkOrCopy(join(out, page), join(staged, page));
    return true;
  });
}
