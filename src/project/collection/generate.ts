import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../base/errors.ts";
import { counted, type Reporter } from "../../base/report.ts";
import { composePuzzle, type Order } from "../../generate/compose.ts";
import { GENERATOR } from "../../generate/version.ts";
import { formatSize } from "../../puzzle/size.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { settingsOf, type PuzzleSettings } from "../recipe.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { finish, type Finished } from "./finish.ts";
import { keyOf } from "./identity.ts";
import { fingerprint, type Manifest } from "./manifest.ts";
import type { Plan } from "./plan.ts";
import { composeAll } from "./pool.ts";
import type { Line } from "./running-order.ts";
import { storeCollection, type Carried } from "./store.ts";
import type { Taken } from "./taken.ts";

/** So many repeats in a row mean that a size has next to nothing new to give at a grade. */
const REPEATS = 100;

export interface GenerateOptions {
  /** How many threads may work. Left out, as many as there are cores and work for. */
  jobs?: number;
}

/** A plan, cut down to the orders that are still to be made. */
export interface Job extends Plan {
  /** The recipe that it came from, before any flag changed it. */
  recipe?: PuzzleSettings;
  volume?: number;
  /** How many puzzles it ends with, where some stay. */
  count?: number;
  taken?: Taken;
  /** What stays, given a line for each new puzzle. */
  carry?: (made: readonly Line[]) => Carried;
}

/** A collection on its way into a scratch folder. */
interface Staging {
  job: Job;
  staged: string;
  keys: Set<string>;
  files: Record<string, string>;
  lines: Line[];
  titles: Set<string>;
  titledAlike: number;
}

function exhausted({ job, lines }: Staging, { size, grade }: Order): InputError {
  const { name, orders, count = orders.length, settings } = job;
  const beside = settings.series === undefined ? "" : " beside the rest of its series";
  return new InputError(
    `${name}: there are too few different ${grade} puzzles of size ${formatSize(size)} ` +
      `for a collection of ${counted(count, "puzzle")}${beside}.`,
    `With this seed a count of up to ${count - orders.length + lines.length} works. ` +
      "For more, choose a larger size or other grades.",
  );
}

/** Tries the slot again until it gives a puzzle that the collection lacks. */
function another(staging: Staging, order: Order): Finished {
  for (let attempt = 1; attempt <= REPEATS; attempt++) {
    const puzzle = composePuzzle({ ...order, attempt });
    if (!staging.keys.has(keyOf(puzzle))) return finish(puzzle);
  }
  throw exhausted(staging, order);
}

/** A story's own title was dealt with it. Any other is changed here if it is taken. */
function titledAnew({ name, taken, settings }: Job, order: Order, finished: Finished): Finished {
  if (order.telling?.story.title !== undefined || !taken?.hasTitle(finished.title)) return finished;
  const puzzle = JSON.parse(finished.text) as StoredPuzzle;
  const title = taken.freeTitle(order, puzzle.variant);
  if (title !== undefined) return finish({ ...puzzle, title });
  if (settings.series === undefined) return finished;
  throw new InputError(
    `${name}: the theme "${order.theme.id}" has no new title left, and the series "${settings.series}" repeats none.`,
    'Give the theme more titles, lower the count, or take out "series".',
  );
}

async function stage(staging: Staging, order: Order, first: Finished): Promise<void> {
  const { job, staged, keys, files, lines, titles } = staging;
  const unique = keys.has(first.key) ? await interruptibly(() => another(staging, order)) : first;
  const { id, key, title, text, hash } = titledAnew(job, order, unique);
  keys.add(key);
  if (titles.has(title) || job.taken?.hasTitle(title)) staging.titledAlike++;
  titles.add(title);
  job.taken?.addTitle(title);
  files[`${id}.json`] = hash;
  lines.push({ name: id, title });
  writeFileSync(join(staged, `${id}.json`), text, { flag: "wx" });
}

function noteRepeats({ job: { name, retold }, titledAlike }: Staging, reporter: Reporter): void {
  const repeats = Object.entries({ story: retold, title: titledAlike })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${counted(count, "puzzle")} ${count === 1 ? "repeats" : "repeat"} a ${what}`);
  if (repeats.length > 0)
    reporter.note(`${name}: ${repeats.join(", and ")}. More themes, or more in your own, would give each its own.`);
}

/** Makes the collections, and only then puts each in its place, so that a refusal changes none of them. */
export async function generateCollections(
  workspace: Workspace,
  jobs: readonly Job[],
  options: GenerateOptions,
  reporter: Reporter,
): Promise<void> {
  const stagings = jobs.map((job): Staging => {
    return {
      job,
      staged: workspace.scratch("puzzles"),
      keys: job.taken?.keys ?? new Set(),
      files: {},
      lines: [],
      titles: new Set(),
      titledAlike: 0,
    };
  });
  const orders = jobs.flatMap((job) => job.orders);
  const stagingAt = stagings.flatMap((staging) => staging.job.orders.map(() => staging));
  for (const note of jobs.flatMap((job) => job.notes)) reporter.note(note);

  const progress = orders.length > 0 ? reporter.progress("Making puzzles", orders.length) : undefined;
  try {
    let index = 0;
    for await (const first of composeAll(orders, options.jobs)) {
      await stage(stagingAt[index], orders[index++], first);
      progress?.advance();
    }
  } finally {
    progress?.done();
  }

  for (const staging of stagings) {
    const { job, staged, files, lines } = staging;
    noteRepeats(staging, reporter);
    const made: Manifest = {
      format: 1,
      generator: GENERATOR,
      settings: settingsOf(job.settings),
      recipe: job.recipe && fingerprint(job.recipe),
      themes: job.ownThemesPrint,
      volume: job.volume,
      files,
    };
    await storeCollection(workspace, { name: job.name, staged, made }, job.carry?.(lines), reporter);
  }
}
