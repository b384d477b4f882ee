import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../base/errors.ts";
import { counted, type Reporter } from "../../base/report.ts";
import type { Deal } from "../../generate/deal-stories.ts";
import type { AnyOrder } from "../../generate/maker.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { formatSize } from "../../puzzle/size.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import { workshopFor, type Finished, type Workshop } from "./finish.ts";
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
  /** How many look like an earlier one. */
  lookingAlike: number;
}

/** Tries the slot again until it gives a puzzle that is not taken. */
function another(
  workshop: Workshop,
  { name, series, count, orders, taken }: Batch,
  order: AnyOrder,
  first: Finished,
): Finished {
  const made = taken.seen.firstNew(
    (attempt) => (attempt === 0 ? first : workshop.finishOrders([{ ...order, attempt }])[0]),
    workshop.makerOf(order).looksVary(order),
  );
  if (made) return made;
  const beside = series === undefined ? "" : " beside the rest of its series";
  throw new InputError(
    `${name}: there are too few different ${order.grade} puzzles of size ${formatSize(order.size)} ` +
      `for a collection of ${counted(count, "puzzle")}${beside}.`,
    `With this seed a count of up to ${count - orders.length + orders.indexOf(order)} works. ` +
      "For more, choose a larger size or other grades.",
  );
}

/** A story's own title was dealt with it. Any other is changed here if it is taken. */
async function titledAnew(
  { finish }: Workshop,
  { name, series, taken, retitles }: Batch,
  order: AnyOrder,
  finished: Finished,
): Promise<Finished> {
  if (!retitles || order.telling?.story.title !== undefined || !taken.hasTitle(finished.title)) return finished;
  const puzzle = JSON.parse(finished.text) as AnyPuzzle;
  const title = await taken.freeTitle(order, puzzle.variant);
  if (title !== undefined) return finish({ ...puzzle, title });
  if (series === undefined) return finished;
  throw new InputError(
    `${name}: the theme "${order.theme.id}" has no new title left, and the series "${series}" repeats none.`,
    'Give the theme more titles, lower the count, or take out "series".',
  );
}

async function stage(
  workshop: Workshop,
  batch: Batch,
  made: MadeBatch,
  order: AnyOrder,
  first: Finished,
): Promise<void> {
  const { taken, staged } = batch;
  const willDo = taken.seen.accepts(first, 0, workshop.makerOf(order).looksVary(order));
  const unique = willDo ? first : await interruptibly(() => another(workshop, batch, order, first));
  const { id, title, text, written } = await titledAnew(workshop, batch, order, unique);
  if (taken.hasTitle(title)) made.titledAlike++;
  if (taken.seen.hasLookOf(unique)) made.lookingAlike++;
  taken.seen.add(unique);
  taken.addTitle(title);
  made.files[`${id}.json`] = written;
  made.lines.push({ name: id, title });
  writeFileSync(join(staged, `${id}.json`), text, { flag: "wx" });
}

function noteRepeats({ name, retold }: Batch, { titledAlike, lookingAlike }: MadeBatch, reporter: Reporter): void {
  const repeats = Object.entries({ story: retold, title: titledAlike, floor: lookingAlike })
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
  const made = batches.map((): MadeBatch => ({ files: {}, lines: [], titledAlike: 0, lookingAlike: 0 }));
  const orders = batches.flatMap((batch) => batch.orders);
  const batchAt = batches.flatMap((batch, index) => batch.orders.map(() => index));
  const workshop = await workshopFor(orders);
  const progress = orders.length > 0 ? reporter.progress("Making puzzles", orders.length) : undefined;
  try {
    let index = 0;
    for await (const first of composeAll(orders, workshop, jobs)) {
      await stage(workshop, batches[batchAt[index]], made[batchAt[index]], orders[index++], first);
      progress?.advance();
    }
  } finally {
    progress?.done();
  }
  batches.forEach((batch, index) => batch.orders.length > 0 && noteRepeats(batch, made[index], reporter));
  return made;
}
