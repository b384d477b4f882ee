import { createHash, type Hash } from "node:crypto";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { BookSettings } from "../../book/settings.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { OWN_FONTS } from "../fonts/own.ts";

/** What a book is made by. The version alone would miss a checkout's own changes. */
const OURS = ["package.json", "src", "content/languages", "content/themes"];
const THE_USERS = ["content/languages", "content/themes", OWN_FONTS];

function addFiles(hash: Hash, root: string, paths: readonly string[]): Hash {
  for (const path of paths) {
    const whole = resolve(root, path);
    const found = statSync(whole, { throwIfNoEntry: false });
    if (found?.isFile()) hash.update(`${path}\0`).update(readFileSync(whole));
    else if (found?.isDirectory())
      addFiles(
        hash,
        root,
        readdirSync(whole)
          .filter((name) => !name.startsWith("."))
          .sort()
          .map((name) => join(path, name)),
      );
  }
  return hash;
}

export function contentsOf(puzzles: readonly StoredPuzzle[]): string {
  const hash = createHash("sha256");
  for (const puzzle of puzzles) hash.update(JSON.stringify(puzzle));
  return hash.digest("hex").slice(0, 24);
}

let ours: string | undefined;

/** Changes whenever a collection's screen book could. */
export function fingerprintOf(folder: string, collection: Collection, settings: BookSettings): string {
  const { name, title, description, language, puzzles } = collection;
  ours ??= addFiles(createHash("sha256"), PACKAGE_ROOT, OURS).digest("hex");
  const hash = createHash("sha256").update(JSON.stringify([ours, name, title, description, language, settings]));
  hash.update(contentsOf(puzzles));
  const image = settings.cover?.image;
  return addFiles(hash, folder, [...THE_USERS, ...(image ? [image] : [])])
    .digest("hex")
    .slice(0, 24);
}
