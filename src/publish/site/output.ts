// The folder that a site is written to may hold more than the site: books, a CNAME, a whole .git.
import {
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { z } from "zod";
import { PRESS_FOLDER, SITE_INVENTORY, WORK_FOLDER } from "../../project/disk/layout.ts";
import { readShelf, shelfFolder } from "../../project/shelf.ts";
import { InputError } from "../../base/errors.ts";
import { followed, remove } from "../../project/disk/write.ts";
import { finishSwap, replaceFolder } from "../../project/workspace/replace.ts";
import type { Reporter } from "../../base/report.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { filesIn } from "../../project/disk/content.ts";
import { digestOf } from "../../project/disk/digests.ts";
import { isInside } from "../../project/disk/inside.ts";
import { rescueFromDist } from "../../project/press-folder.ts";

export const DEFAULT_OUT = "dist";

/** The most files that Cloudflare's dashboard takes in one upload. */
const DRAGGED_FILES = 1000;

const inventorySchema = z.object({
  format: z.literal(1),
  base: z.string(),
  files: z.array(z.string()),
  /** This file is uploaded with the rest, so it names a puzzle's page, which may be unlisted, only by a digest. */
  puzzles: z.array(z.string()).optional(),
});
/** Says that we made the folder, the path that its links start with, and which of its files are ours. */
export type Inventory = z.infer<typeof inventorySchema>;

/** What a folder made ready for publishing holds before there is a site in it. */
const HARMLESS = /^(\.git|\.gitkeep|\.gitignore|\.nojekyll|CNAME|\.DS_Store|Thumbs\.db|desktop\.ini|lost\+found)$/;
/** What `book` and `worksheets` leave in dist. */
const PRINTED = /^(books|worksheets|.*\.pdf|\..*zebrapress-.*)$/;
export const isSpared = (name: string): boolean => HARMLESS.test(name) || PRINTED.test(name);

/** Writing a site here would change the input of the next build, or its books, or publish a printer's files. */
const RESERVED = ["content", "public", "node_modules", ".git", WORK_FOLDER, PRESS_FOLDER, join(DEFAULT_OUT, "books")];

const puzzleIdsIn = (out: string): string[] =>
  filesIn(join(out, "puzzles"), /^[0-9a-f]{12}$/).map((path) => basename(path));
const pageOf = (id: string): string => `puzzles/${id}/index.html`;

export function readInventory(out: string): Inventory | undefined {
  if (!existsSync(join(out, SITE_INVENTORY))) return undefined;
  const text = readFileSync(join(out, SITE_INVENTORY), "utf8");
  try {
    const { puzzles, files, ...inventory } = inventorySchema.parse(JSON.parse(text));
    const digests = new Set(puzzles);
    const ids = puzzleIdsIn(out).filter((id) => digests.has(digestOf(id)));
    return { ...inventory, files: [...files, ...ids.map(pageOf)] };
  } catch {
    throw new InputError(
      `${join(out, SITE_INVENTORY)} is damaged or from a newer Zebrapress, so the site's files cannot be told from your own.`,
      "Take your own files out of that folder and remove it, or choose another with --out.",
    );
  }
}

/** A site in dist keeps the books that are there. Anywhere else it needs copies of those that it offers. */
export const copiesBooks = (folder: string, out: string): boolean =>
  followed(join(out, "books")) !== followed(shelfFolder(folder));

/** Takes the files for a printer or a class out of dist, where an earlier release may have left them. */
export const clearDist = (folder: string, reporter: Reporter): string[] =>
  rescueFromDist(folder, readInventory(join(folder, DEFAULT_OUT))?.files ?? [], reporter);

/** The folder that `--out` names, unless a site there would harm what is not ours. */
export function checkOutput(folder: string, named: string = DEFAULT_OUT): string {
  const out = followed(resolve(folder, named));
  const remedy = "Name a new or empty folder with --out.";
  if (isInside(out, followed(folder))) throw new InputError(`The folder "${named}" holds the project itself.`, remedy);
  const reserved = RESERVED.find((name) => isInside(followed(join(folder, name)), out));
  if (reserved) throw new InputError(`A site cannot be written into ${reserved}/.`, remedy);
  if (!existsSync(out)) return out;
  if (!statSync(out).isDirectory()) throw new InputError(`"${named}" is a file, not a folder.`, remedy);
  if (readInventory(out)) return out;
  const isDefault = out === followed(join(folder, DEFAULT_OUT));
  const foreign = readdirSync(out).filter((name) => !HARMLESS.test(name) && !(isDefault && PRINTED.test(name)));
  if (foreign.length === 0) return out;
  throw new InputError(
    `Zebrapress did not make the folder "${named}", and it is not empty: it holds ${foreign.slice(0, 3).join(", ")}${foreign.length > 3 ? " and more" : ""}.`,
    `Nothing in it was touched. Move those away, or name a new or empty folder with --out.`,
  );
}

/** Paths in an inventory have forward slashes on every system. */
export function filesBelow(root: string, path = ""): string[] {
  return readdirSync(join(root, path), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesBelow(root, `${path}${entry.name}/`) : [path + entry.name],
  );
}

/** A second name for the file costs nothing, and leaves the old site whole until the swap. */
function linkOrCopy(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    copyFileSync(from, to);
  }
}

/** Brings all that we did not write into the new site. Returns the paths where that takes the place of ours. */
function carryOver(out: string, staged: string, ours: readonly string[]): string[] {
  // macOS may hand a name back with its accents decomposed.
  const files = new Set([SITE_INVENTORY, ...ours].map((file) => file.normalize("NFC")));
  const folders = new Set(
    [...files].flatMap((file) => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index))),
  );
  const displaced: string[] = [];
  const walk = (parent: string): void => {
    for (const entry of readdirSync(join(out, parent), { withFileTypes: true })) {
      const path = parent + entry.name;
      const [from, to] = [join(out, path), join(staged, path)];
      if (entry.isDirectory()) {
        if (!folders.has(path.normalize("NFC"))) mkdirSync(to, { recursive: true, mode: statSync(from).mode });
        walk(`${path}/`);
      } else if (!files.has(path.normalize("NFC")) && (entry.isFile() || entry.isSymbolicLink())) {
        if (existsSync(to)) displaced.push(path);
        remove(to);
        mkdirSync(dirname(to), { recursive: true });
        if (entry.isFile()) linkOrCopy(from, to);
        else symlinkSync(readlinkSync(from), to);
      }
    }
  };
  if (existsSync(out)) walk("");
  return displaced;
}

/** Swaps the finished site in, whole. Pages of the old one go; every other file in the folder stays. */
export function publish(workspace: Workspace, staged: string, out: string, base: string, reporter: Reporter): void {
  finishSwap(workspace.folder, out);
  const ids = puzzleIdsIn(staged);
  const hidden = new Set(ids.map(pageOf));
  const written = filesBelow(staged).filter((file) => !hidden.has(file));
  // A site that was moved into dist lists its copies of the books, whose names the real ones now have.
  const shelf = followed(shelfFolder(workspace.folder));
  const books = new Set(
    readShelf(workspace.folder).flatMap(({ file, cover }) => [join(shelf, file), join(shelf, cover)]),
  );
  const ours = (readInventory(out)?.files ?? []).filter((file) => !books.has(join(out, file)));
  const displaced = carryOver(out, staged, ours);
  for (const path of displaced.filter((path) => path !== ".nojekyll"))
    reporter.note(`Kept your own ${relative(workspace.folder, join(out, path))} in place of the site's.`);
  const files = written.filter((file) => !displaced.some((path) => `${file}/`.startsWith(`${path}/`))).sort();
  writeFileSync(
    join(staged, SITE_INVENTORY),
    `${JSON.stringify({ format: 1, base, files, puzzles: ids.map(digestOf).sort() } satisfies Inventory, null, 1)}\n`,
  );
  replaceFolder(workspace, staged, out);
  const count = filesBelow(out).filter((file) => !file.startsWith(".git/")).length;
  if (count > DRAGGED_FILES)
    reporter.note(
      `The site has ${count} files, and Cloudflare Pages takes at most ${DRAGGED_FILES} by drag and drop. ` +
        `To upload it there, run: npx wrangler pages deploy ${relative(workspace.folder, out)}`,
    );
}
