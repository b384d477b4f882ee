import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../base/errors.ts";
import { counted, type Reporter } from "../../base/report.ts";
import type { Order } from "../../generate/compose.ts";
import type { Deal } from "../../generate/deal-stories.ts";
import { anotherFor } from "../../generate/distinct.ts";
import { formatSize } from "../../puzzle/size.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import { finish, type Finished } from "./finish.ts";
import { logicKey } from "../collection/identity.ts";
import type { Manifest } from "../collection/manifest.ts";
import { composeAll } from "./pool.ts";
import type { Line } from "../collection/running-order.ts";
import type { Taken } from "./taken.ts";

export interface ThreadOptions {
  /** How many threads may work. Left out, as many as there are cores and work for. */
  jobs?: number;
}

/** New puzzles for one collection. */
export interface Batch extends Deal {
  name: string;
  series?: string;
  /** How many puzzles the collection is to have with them. */
  count: number;
  taken: Taken;
  /** Whether a title that is taken is changed for a free one. */
  retitles: boolean;
  /** The scratch folder for their files. */
  staged: string;
}

/** A batch's puzzles, in the sequence of its orders. */
export interface MadeBatch {
  files: Manifest["files"];
  lines: Line[];
  titledAlike: number;
}

/** Tries the slot again until it gives a puzzle that is not taken. */
function another({ name, series, count, orders, taken }: Batch, order: Order): Finished {
  const puzzle = anotherFor(order, (tried) => taken.keys.has(logicKey(tried)));
  if (puzzle) return finish(puzzle);
  const beside = series === undefined ? "" : " beside the rest of its series";
  throw new InputError(
    `${name}: there are too few different ${order.grade} puzzles of size ${formatSize(order.size)} ` +
      `for a collection of ${counted(count, "puzzle")}${beside}.`,
    `With this seed a count of up to ${count - orders.length + orders.indexOf(order)} works. ` +
      "For more, choose a larger size or other grades.",
  );
}

/** A story's own title was dealt with it. Any other is changed here if it is taken. */
function titledAnew({ name, series, taken, retitles }: Batch, order: Order, finished: Finished): Finished {
  if (!retitles || order.telling?.story.title !== undefined || !taken.hasTitle(finished.title)) return finished;
  const puzzle = JSON.parse(finished.text) as StoredPuzzle;
  const title = taken.freeTitle(order, puzzle.variant);
  if (title !== undefined) return finish({ ...puzzle, title });
  if (series === undefined) return finished;
  throw new InputError(
    `${name}: the theme "${order.theme.id}" has no new title left, and the series "${series}" repeats none.`,
    'Give the theme more titles, lower the count, or take out "series".',
  );
}

async function stage(batch: Batch, made: MadeBatch, order: Order, first: Finished): Promise<void> {
  const { taken, staged } = batch;
  const unique = taken.keys.has(first.key) ? await interruptibly(() => another(batch, order)) : first;
  const { id, key, title, text, written } = titledAnew(batch, order, unique);
  if (taken.hasTitle(title)) made.titledAlike++;
  taken.keys.add(key);
  taken.addTitle(title);
  made.files[`${id}.json`] = written;
  made.lines.push({ name: id, title });
  writeFileSync(join(staged, `${id}.json`), text, { flag: "wx" });
}

function noteRepeats({ name, retold }: Batch, { titledAlike }: MadeBatch, reporter: Reporter): void {
  const repeats = Object.entries({ story: retold, title: titledAlike })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${counted(count, "puzzle")} ${count === 1 ? "repeats" : "repeat"} a ${what}`);
  if (repeats.length > 0)
    reporter.note(`${name}: ${repeats.join(", and ")}. More themes, or more in your own, would give each its own.`);
}

/** Makes all the batches before any is stored, so that a refusal changes no collection. */
export async function generateBatches(
  batches: readonly Batch[],
  { jobs }: ThreadOptions,
  reporter: Reporter,
): Promise<MadeBatch[]> {
  const made = batches.map((): MadeBatch => ({ files: {}, lines: [], titledAlike: 0 }));
  const orders = batches.flatMap((batch) => batch.orders);
  const batchAt = batches.flatMap((batch, index) => batch.orders.map(() => index));
  const progress = orders.length > 0 ? reporter.progress("Making puzzles", orders.length) : undefined;
  try {
    let index = 0;
    for await (const first of composeAll(orders, jobs)) {
      await stage(batches[batchAt[index]], made[batchAt[index]], orders[index++], first);
      progress?.advance();
    }
  } finally {
    progress?.done();
  }
  batches.forEach((batch, index) => batch.orders.length > 0 && noteRepeats(batch, made[index], reporter));
  return made;
}
