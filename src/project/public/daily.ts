// content/daily.json: which puzzle each day had, and will have.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { dayOf, today, WEEK, type Schedule } from "../../base/daily.ts";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { standsAlone } from "../../puzzle/mystery/mystery.ts";
import { inReadersLanguage } from "../../words/language/codes.ts";
import type { Collection } from "../collection/collection.ts";
import { readText } from "../disk/read.ts";
import { writeFileWhole } from "../disk/write.ts";
import { scheduleFor, unrecordedSchedule, type DailyCandidate, type PastDays } from "./schedule.ts";

const DAILY = "content/daily.json";

type Schedules = Record<string, Schedule>;

/** A week is one line of the file, with a dash for a day that has no puzzle. */
const week = z
  .string()
  .transform((line) => line.split(" ").map((id) => (id === "-" ? "" : id)))
  .refine((ids) => ids.length === WEEK);
const schedule = z
  .object({ first: z.number().int().default(0), again: z.number().int().min(0), weeks: z.array(week) })
  .refine(({ again, weeks }) => again < Math.max(1, weeks.length));
const fileSchema = z.object({ format: z.literal(1), languages: z.record(schedule) });

function readSchedules(folder: string): Schedules | undefined {
  if (!existsSync(join(folder, DAILY))) return undefined;
  const text = readText(join(folder, DAILY), LIMITS.linesFileBytes);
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
  const languages = Object.entries(schedules).map(([code, { first, again, weeks }]) => [
    code,
    { first, again, weeks: weeks.map((ids) => ids.map((id) => id || "-").join(" ")) },
  ]);
  const text = JSON.stringify({ format: 1, languages: Object.fromEntries(languages) }, null, 1);
  writeFileWhole(join(folder, DAILY), `${text}\n`);
}

function poolOf(collections: readonly Collection[], code: string): DailyCandidate[] {
  const all = collections.flatMap(({ name, children, puzzles }) =>
    puzzles.filter(standsAlone).map(({ id, language, difficulty: { grade, score } }) => ({
      id,
      language,
      grade,
      score,
      collection: name,
      children,
    })),
  );
  const forChildren = new Set(all.flatMap(({ id, children }) => (children ? id : [])));
  return [
    ...new Map(
      inReadersLanguage(all, code)
        .toReversed()
        .map((one) => [one.id, one]),
    ).values(),
  ].filter(({ id }) => !forChildren.has(id));
}

/** The schedule of the site's own language and of each that it publishes, carried on from the folder's record. */
export function plannedSchedules(
  folder: string,
  collections: readonly Collection[],
  unrecorded: readonly Collection[],
  siteLanguage: string,
  mayKeep: PastDays["mayKeep"],
): Schedules {
  const languagesOf = (some: readonly Collection[]): string[] => [
    ...new Set([siteLanguage, ...some.flatMap((one) => [one, ...one.puzzles].map(({ language }) => language))]),
  ];
  const earlier =
    readSchedules(folder) ??
    Object.fromEntries(languagesOf(unrecorded).map((code) => [code, unrecordedSchedule(poolOf(unrecorded, code))]));
  const open = collections.filter(({ publish }) => publish === "all");
  const listed = collections.filter(({ publish }) => publish === "all" || publish === "sample");
  const codes = new Set([...languagesOf(listed), ...Object.keys(earlier)]);
  const past = { today: dayOf(today()), mayKeep };
  return Object.fromEntries(
    [...codes].map((code) => [code, scheduleFor(poolOf(open, code), { ...past, schedule: earlier[code] })]),
  );
}
