import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { composePuzzle, type Order } from "../../generate/compose.ts";
import { puzzlesIn } from "../disk/layout.ts";
import type { PuzzleSettings } from "../recipe.ts";
import { GENERATOR } from "../../generate/version.ts";
import { InputError } from "../../base/errors.ts";
import { formatSize } from "../../puzzle/size.ts";
import { forgetCollection } from "./load.ts";
import { replaceFolder } from "../workspace/replace.ts";
import { counted, type Reporter } from "../../base/report.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { composeAll } from "./pool.ts";
import { finish, type Finished } from "./finish.ts";
import { keepUsersWork } from "./keep.ts";
import { fingerprint, settingsOf, writeManifest, type Manifest } from "./manifest.ts";
import type { Plan } from "./plan.ts";
import { keyOf } from "./identity.ts";

/** So many repeats in a row mean that a size has next to nothing new to give at a grade. */
const REPEATS = 100;

export interface GenerateOptions {
  /** How many threads may work. All the cores, if left out. */
  jobs?: number;
}

/** A plan, with the recipe that it came from before any flag changed it. */
export interface Job extends Plan {
  recipe?: PuzzleSettings;
}

/** A collection on its way into a scratch folder. */
interface Staging {
  job: Job;
  staged: string;
  keys: Set<string>;
  files: Record<string, string>;
}

function exhausted({ job, keys }: Staging, { size, grade }: Order): InputError {
  return new InputError(
    `${job.name}: there are too few different ${grade} puzzles of size ${formatSize(size)} ` +
      `for a collection of ${counted(job.orders.length, "puzzle")}.`,
    `With this seed a count of up to ${keys.size} works. For more, choose a larger size or other grades.`,
  );
}

/** Tries the slot again until it gives a puzzle that the collection lacks. */
async function another(staging: Staging, order: Order): Promise<Finished> {
  for (let attempt = 1; attempt <= REPEATS; attempt++) {
    const puzzle = composePuzzle({ ...order, attempt });
    if (!staging.keys.has(keyOf(puzzle))) return finish(puzzle);
    await breathe();
  }
  throw exhausted(staging, order);
}

/** Makes the collections, and only then puts each in its place, so that a refusal changes none of them. */
export async function generateCollections(
  workspace: Workspace,
  jobs: readonly Job[],
  options: GenerateOptions,
  reporter: Reporter,
): Promise<void> {
  const stagings = jobs.map((job): Staging => ({
    job,
    staged: workspace.scratch("puzzles"),
    keys: new Set(),
    files: {},
  }));
  const orders = jobs.flatMap((job) => job.orders);
  const stagingAt = stagings.flatMap((staging) => staging.job.orders.map(() => staging));
  for (const note of jobs.flatMap((job) => job.notes)) reporter.note(note);

  const progress = reporter.progress("Making puzzles", orders.length);
  try {
    let index = 0;
    for await (const first of composeAll(orders, options.jobs ?? availableParallelism())) {
      const staging = stagingAt[index];
      const { id, key, text, hash } = staging.keys.has(first.key) ? await another(staging, orders[index]) : first;
      staging.keys.add(key);
      staging.files[`${id}.json`] = hash;
      writeFileSync(join(staging.staged, `${id}.json`), text, { flag: "wx" });
      progress.advance();
      index++;
    }
  } finally {
    progress.done();
  }

  for (const { job, staged, files } of stagings) {
    const manifest: Manifest = {
      format: 1,
      generator: GENERATOR,
      settings: settingsOf(job.settings),
      recipe: job.recipe && fingerprint(job.recipe),
      themes: job.ownThemes,
      files,
    };
    writeManifest(staged, manifest);
    for (const note of keepUsersWork(workspace.folder, job.name, staged, manifest)) reporter.note(note);
    replaceFolder(workspace, staged, join(puzzlesIn(workspace.folder), job.name));
    forgetCollection(workspace, job.name);
  }
}
