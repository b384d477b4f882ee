// What the workbench has changed, so that it can be undone and done again. It lasts from one run to the next.
import { existsSync, readdirSync, readFileSync, rmdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { applyPatch, createPatch } from "diff";
import { z } from "zod";
import { CheckError } from "../../base/errors.ts";
import { hashOf } from "../../project/collection/identity.ts";
import { readIfThere } from "../../project/disk/digests.ts";
import { WORK_FOLDER } from "../../project/disk/layout.ts";
import { remove, writeFileWhole } from "../../project/disk/write.ts";
import { checkInside, filesAt } from "./survey.ts";

const MOST_STEPS = 500;
/** Typing in one field is one step, until it rests for this long. */
const REST_MS = 30_000;

/** The name of a copy of the file. A file that is not there has none. */
const version = z.string().regex(/^\w+$/).optional();
const stepSchema = z.object({
  label: z.string(),
  field: z.string().optional(),
  time: z.number(),
  files: z.array(z.object({ path: z.string(), before: version, after: version })),
});
type HistoryStep = z.infer<typeof stepSchema>;
const historySchema = z.object({ done: z.array(stepSchema), undone: z.array(stepSchema) });
type Steps = z.infer<typeof historySchema>;

const homeOf = (folder: string): string => join(folder, WORK_FOLDER, "history");
const INDEX = "steps.json";

export function readSteps(folder: string): Steps {
  try {
    return historySchema.parse(JSON.parse(readFileSync(join(homeOf(folder), INDEX), "utf8")));
  } catch {
    return { done: [], undone: [] };
  }
}

const writeSteps = (folder: string, steps: Steps): void =>
  writeFileWhole(join(homeOf(folder), INDEX), JSON.stringify(steps));

/** The bytes of some files, by their paths from the folder. */
export type Snapshot = ReadonlyMap<string, Buffer | undefined>;

export const snapshotOf = (folder: string, paths: readonly string[]): Snapshot =>
  new Map(
    paths
      .flatMap((path) => filesAt(folder, checkInside(folder, path)))
      .map(([path]) => [relative(folder, path), readIfThere(path)]),
  );

const isSame = (one?: Buffer, other?: Buffer): boolean => (one && other ? one.equals(other) : one === other);

export const changedBetween = (before: Snapshot, after: Snapshot): string[] =>
  [...new Set([...before.keys(), ...after.keys()])].filter((path) => !isSame(before.get(path), after.get(path)));

/** Removals come last, so that a kill loses none. */
export function putBack(folder: string, files: Snapshot): void {
  for (const [path, bytes] of files) if (bytes) writeFileWhole(join(folder, path), bytes);
  for (const [path, bytes] of files) {
    if (bytes) continue;
    const parent = dirname(join(folder, path));
    remove(join(folder, path));
    if (existsSync(parent) && readdirSync(parent).length === 0) rmdirSync(parent);
  }
}

function keptCopy(folder: string, bytes: Buffer | undefined): string | undefined {
  const name = bytes && hashOf(bytes);
  if (name && !existsSync(join(homeOf(folder), name))) writeFileWhole(join(homeOf(folder), name), bytes);
  return name;
}

function sweepCopies(folder: string, steps: readonly HistoryStep[]): void {
  const used = new Set(steps.flatMap(({ files }) => files.flatMap(({ before, after }) => [before, after])));
  for (const name of readdirSync(homeOf(folder)))
    if (name !== INDEX && !used.has(name)) remove(join(homeOf(folder), name));
}

export function recordStep(
  folder: string,
  { label, field }: Pick<HistoryStep, "label" | "field">,
  before: Snapshot,
  after: Snapshot,
): void {
  const files = changedBetween(before, after).map((path) => ({
    path,
    before: keptCopy(folder, before.get(path)),
    after: keptCopy(folder, after.get(path)),
  }));
  if (files.length === 0) return;
  const [{ done }, time] = [readSteps(folder), Date.now()];
  const last = done.at(-1);
  const goesOn =
    field !== undefined &&
    last?.field === field &&
    time - last.time < REST_MS &&
    `${last.files.map(({ after }) => after)}` === `${files.map(({ before }) => before)}`;
  if (goesOn) done.pop()!.files.forEach(({ before }, i) => (files[i].before = before));
  const steps = [...done, { label, field, time, files }].slice(-MOST_STEPS);
  writeSteps(folder, { done: steps, undone: [] });
  sweepCopies(folder, steps);
}

/** A file as it is `now`, with the change `from` one version `to` another. Edits to other lines stay. */
function carried(path: string, now?: Buffer, from?: Buffer, to?: Buffer): Buffer | undefined {
  if (isSame(now, from) || isSame(now, to)) return to;
  const isText = [now, from, to].every((bytes) => bytes && Buffer.from(String(bytes)).equals(bytes));
  const merged = isText && applyPatch(String(now), createPatch(path, String(from), String(to), "", "", { context: 1 }));
  if (merged !== false) return Buffer.from(merged);
  throw new CheckError(
    `${path} has been changed somewhere else since, and going back would lose that.`,
    "Nothing was changed. Make the change that you want by hand.",
  );
}

/** Undoes the last step, or does the last undone one again. Returns its label. */
export function retrace(folder: string, way: "undo" | "redo"): string | undefined {
  const steps = readSteps(folder);
  const [from, to] = way === "undo" ? [steps.done, steps.undone] : [steps.undone, steps.done];
  const step = from.pop();
  if (!step) return undefined;
  const copyOf = (name?: string): Buffer | undefined => (name ? readFileSync(join(homeOf(folder), name)) : undefined);
  const files = step.files.map(({ path, before, after }): [string, Buffer | undefined] => {
    const [start, end] = (way === "undo" ? [after, before] : [before, after]).map(copyOf);
    return [path, carried(path, readIfThere(checkInside(folder, join(folder, path))), start, end)];
  });
  putBack(folder, new Map(files));
  to.push({ ...step, field: undefined });
  writeSteps(folder, steps);
  return step.label;
}
