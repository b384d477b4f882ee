// content/kept/NAME has a copy of all that has left a collection, and a history from which `restore` brings it back.
import { existsSync, readFileSync } from "node:fs";
import { join, parse, relative } from "node:path";
import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import { counted, type Reporter } from "../../base/report.ts";
import { checkName, keptIn } from "../disk/layout.ts";
import { copy, writeFileWhole } from "../disk/write.ts";
import { PUZZLE_FILE, asArgument, chosenCollection } from "./folders.ts";
import { manifestSchema, writtenSchema, type Manifest } from "./manifest.ts";
import type { CollectionFolder, Member } from "./member.ts";
import { memberName } from "./members.ts";
import { asPublished } from "./order.ts";
import { RUNNING_ORDER } from "./running-order.ts";

const CAUSES = {
  anew: "made anew",
  count: "left for a smaller count",
  replace: "replaced",
  drop: "dropped",
  reword: "reworded",
  restore: "put aside for others that came back",
} as const;

const fileName = z.string().regex(/^[^./\\][^/\\]*$/);

const keptFileSchema = z.object({
  file: fileName,
  name: z.string(),
  /** Its copy's name. A file of the user's own has none, since it stays in the collection's folder. */
  copy: fileName.optional(),
  written: writtenSchema.optional(),
  /** Its place, its title there, and the file that took the place. */
  number: z.number().optional(),
  title: z.string().optional(),
  successor: fileName.optional(),
});
export type KeptFile = z.infer<typeof keptFileSchema>;

const departureSchema = z.object({
  cause: z.enum(Object.keys(CAUSES) as [keyof typeof CAUSES]),
  files: z.array(keptFileSchema),
  /** Where the whole collection left: its manifest then. */
  manifest: manifestSchema.optional(),
});
/** What one command took out. */
export type Departure = z.infer<typeof departureSchema>;

/** What is to leave: some puzzles with their numbers, or else all that was generated and the running order. */
export interface Leaving {
  cause: Departure["cause"];
  puzzles?: readonly { member: Member; number?: number; successor?: string }[];
}

export const keptFolder = (folder: string, name: string): string => join(keptIn(folder), name);

/** A line for each departure, so that a new one only adds to it. */
const historyFile = (folder: string, name: string): string => join(keptFolder(folder, name), ".history");

function historyLines(folder: string, name: string): string[] {
  const path = historyFile(folder, name);
  return existsSync(path) ? (readFileSync(path, "utf8").match(/.+/g) ?? []) : [];
}

/** The oldest first. */
export function readHistory(folder: string, name: string): Departure[] {
  try {
    return historyLines(folder, name).map((line) => departureSchema.parse(JSON.parse(line)));
  } catch {
    throw new InputError(
      `${relative(folder, historyFile(folder, name))} is damaged or from a newer Zebrapress.`,
      "Bring it back from git or a backup, or remove it. `zebrapress arrange --place` takes a kept file without it.",
    );
  }
}

/** The collection that `restore` means. Its folder may have been deleted since. */
export const keptCollection = (folder: string, name: string | undefined): string =>
  name !== undefined && existsSync(historyFile(folder, checkName(name))) ? name : chosenCollection(folder, name);

export function describeHistory(folder: string, name: string): string {
  const lines = readHistory(folder, name).map(({ cause, files, manifest }, index) => {
    const numbers = files.flatMap(({ number }) => number ?? []);
    const puzzles = counted(files.filter(({ file }) => PUZZLE_FILE.test(file)).length, "puzzle");
    const which = numbers.length > 0 ? ` (${numbers.slice(0, 10).join(", ")}${numbers.length > 10 ? ", …" : ""})` : "";
    return `${index + 1}. ${puzzles}${manifest ? ` of seed ${manifest.seed}` : which}: ${CAUSES[cause]}`;
  });
  return lines.join("\n") || `Nothing has left "${name}".`;
}

/** Copies a file among the kept ones, beside any different copy that is there from before. Returns the copy's name. */
function keepCopy(path: string, kept: string): string {
  const bytes = readFileSync(path);
  const { name, ext } = parse(path);
  for (let number = 1; ; number++) {
    const copy = `${name}${number > 1 ? `-${number}` : ""}${ext}`;
    if (!existsSync(join(kept, copy))) writeFileWhole(join(kept, copy), bytes);
    else if (!bytes.equals(readFileSync(join(kept, copy)))) continue;
    return copy;
  }
}

/** The files that the collection's folder loses. The user's own stay there. */
export const filesLeaving = ({ home, manifest }: CollectionFolder, { puzzles }: Leaving): string[] =>
  puzzles?.flatMap(({ member }) => (member.origin === "own" ? [] : member.file)) ??
  [...Object.keys(manifest.files), RUNNING_ORDER].filter((file) => existsSync(join(home, file)));

/** Keeps what is leaving, and says how it comes back. */
export function keepLeaving(folder: string, stored: CollectionFolder, leaving: Leaving, reporter: Reporter): void {
  const [{ name, home, manifest }, { cause, puzzles }, gone] = [stored, leaving, filesLeaving(stored, leaving)];
  const kept = keptFolder(folder, name);
  const copied = (file: string): KeptFile => ({ file, name: memberName(file), copy: keepCopy(join(home, file), kept) });
  const files: KeptFile[] =
    puzzles?.map(({ member, member: { file, origin }, ...place }) => ({
      ...(origin === "own" ? { file } : { ...copied(file), written: manifest.files[file] }),
      ...place,
      name: member.name,
      title: member.line?.title === undefined ? undefined : asPublished(member).title,
    })) ?? gone.map(copied);
  if (files.length === 0) return;

  const departure: Departure = { cause, files, manifest: puzzles ? undefined : manifest };
  const lines = [...historyLines(folder, name), JSON.stringify(departure)];
  writeFileWhole(historyFile(folder, name), `${lines.join("\n")}\n`);
  const count = gone.filter((file) => PUZZLE_FILE.test(file)).length;
  const what = cause === "reword" ? `the old words of ${counted(count, "puzzle")}` : counted(count, "puzzle");
  const where = count > 0 ? `kept ${what} in ${relative(folder, kept)}` : "your own files stay in its folder";
  reporter.note(`${name}: ${where}. To undo: \`zebrapress restore ${lines.length} --collection ${asArgument(name)}\``);
}

/** Stages kept files under their old names, and returns what the manifest knew of them. */
export function stageKept(folder: string, name: string, files: readonly KeptFile[], staged: string): Manifest["files"] {
  for (const { file, copy: kept } of files) if (kept) copy(join(keptFolder(folder, name), kept), join(staged, file));
  return Object.fromEntries(files.flatMap(({ file, written }) => (written ? [[file, written]] : [])));
}

export const isStillKept = (
  folder: string,
  { name, home }: CollectionFolder,
  { file, copy: kept }: KeptFile,
): boolean => existsSync(kept ? join(keptFolder(folder, name), kept) : join(home, file));
