import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { readText } from "../../project/disk/read.ts";
import { writeFileWhole } from "../../project/disk/write.ts";
import { dayOf, WEEK, type Schedule } from "../../web/archive/daily.ts";
import { numberedOf } from "../../web/archive/numbered.ts";
import { distinct, readable } from "../../web/archive/puzzle-index.ts";
import { scheduleFor } from "../../web/archive/schedule.ts";
import { today } from "../../web/play/time.ts";

export const DAILY = "content/daily.json";

export type Schedules = Record<string, Schedule>;

/** A week is one line of the file. */
const week = z
  .string()
  .transform((line) => line.split(" "))
  .refine((ids) => ids.length === WEEK);
const schedule = z
  .object({ weeks: z.array(week), again: z.number().int().min(0) })
  .refine(({ again, weeks }) => again < Math.max(1, weeks.length));
const fileSchema = z.object({ format: z.literal(1), languages: z.record(schedule) });

function readSchedules(folder: string): Schedules {
  if (!existsSync(join(folder, DAILY))) return {};
  const text = readText(join(folder, DAILY));
  try {
    return fileSchema.parse(JSON.parse(text)).languages;
  } catch {
    throw new InputError(
      `${DAILY} is damaged or from a newer Zebrapress. It says which puzzle each day had.`,
      "Bring it back from git or a backup, or remove it to deal every day anew.",
    );
  }
}

export function writeSchedules(folder: string, schedules: Schedules): void {
  if (isDeepStrictEqual(schedules, readSchedules(folder))) return;
  const languages = Object.entries(schedules).map(([code, { again, weeks }]) => [
    code,
    { again, weeks: weeks.map((ids) => ids.join(" ")) },
  ]);
  writeFileWhole(
    join(folder, DAILY),
    `${JSON.stringify({ format: 1, languages: Object.fromEntries(languages) }, null, 1)}\n`,
  );
}

/** Each language's schedule, carried on from the folder's record. `pages` has the id of every puzzle with a page. */
export function planSchedules(
  folder: string,
  collections: readonly Collection[],
  languages: readonly string[],
  pages: ReadonlySet<string>,
): Schedules {
  const earlier = readSchedules(folder);
  const listed = collections.flatMap(({ name, puzzles }) =>
    puzzles.map((puzzle, index) => numberedOf(puzzle, name, index + 1)),
  );
  const forChildren = new Set(
    collections.flatMap(({ children, puzzles }) => (children ? puzzles.map(({ id }) => id) : [])),
  );
  const planned = languages.map((code) => {
    const pool = distinct(readable(listed, code)).filter(({ id }) => !forChildren.has(id));
    const past = earlier[code]?.weeks.length
      ? { schedule: earlier[code], today: dayOf(today()), hasPage: (id: string) => pages.has(id) }
      : undefined;
    return [code, scheduleFor(pool, past)] as const;
  });
  return { ...earlier, ...Object.fromEntries(planned) };
}
