// What a stage may have consumed besides its puzzles: our own program, and the user's files.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { codeDigest, filesUnder, keyOf, treeDigest } from "../project/disk/digests.ts";
import { PACKAGE_ROOT } from "../project/disk/package.ts";

const programs = new Map<string, string>();

function sourceDigest(entries: readonly string[]): string {
  const name = entries.join();
  if (!programs.has(name)) programs.set(name, codeDigest(entries));
  return programs.get(name)!;
}

/** Of a stage's source with all that it imports, and of the words that we ship. The version would miss a checkout's changes. */
export const programDigest = (...entries: string[]): string =>
  keyOf(sourceDigest(entries), treeDigest(PACKAGE_ROOT, ["content/languages", "content/themes"]));

/** Puzzles and recipes reach a stage as its collections. The others are records that we write. */
const LOADED = ["puzzles", "kept", "published", "daily.json"];
const RECIPE = /^content\/collections\/[^/]+\.(ya?ml|json)$/;

/** Of all else in the user's content/: themes, languages, fonts, pictures, settings and whatever may join them. */
export function contentDigest(folder: string): string {
  const names = existsSync(join(folder, "content")) ? readdirSync(join(folder, "content")).sort() : [];
  const files = names.flatMap((name) => (LOADED.includes(name) ? [] : filesUnder(folder, `content/${name}`)));
  return treeDigest(
    folder,
    files.filter((file) => !RECIPE.test(file) && !file.includes("/.")),
  );
}
