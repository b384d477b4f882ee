// Decides which puzzles a site lists, which have only a page, and which day has which.
import { dayOf, today, type Schedule } from "../../base/daily.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { standsAlone } from "../../puzzle/mystery/mystery.ts";
import type { Collection } from "../collection/collection.ts";
import { storedIn } from "../collection/load.ts";
import { LONG_AGO } from "../collection/migrate.ts";
import { loadLanguage } from "../languages.ts";
import { loadSiteSettings } from "../site/settings-file.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { plannedSchedules } from "./daily.ts";
import { isHosted } from "../site/hosted.ts";
import { publishedFile, publishedIds } from "../published.ts";
import { readRecorded } from "./recorded.ts";

/** A sample is the book's first puzzles, so that they keep their numbers and stay the same as it grows. */
const SAMPLE = 3;

function listedCount({ publish, puzzles }: Collection): number {
  if (publish !== "sample") return publish === "all" ? puzzles.length : 0;
  const sample = puzzles.slice(0, Math.min(SAMPLE, Math.ceil(puzzles.length / 4)));
  const dependent = sample.findIndex((puzzle) => !standsAlone(puzzle));
  return dependent < 0 ? sample.length : dependent;
}

export interface PublicView {
  /** The collections that it lists. A sample is cut down to what it shows, and `total` is its whole count. */
  collections: (Collection & { total: number })[];
  /** The ids of the puzzles that have a page and are in no list. */
  unlisted: string[];
  /** The names of the collections that have the pages for their QR codes. */
  coded: string[];
  /** By language. */
  schedules: Record<string, Schedule>;
}

const idsOf = (collections: readonly Collection[]): Set<string> =>
  new Set(collections.flatMap(({ puzzles }) => puzzles.map(({ id }) => id)));

/** Whether a collection's books have QR codes, so that each of its puzzles has a page. */
export const hasCodes = ({ publish, book }: Collection, addressed: boolean): boolean =>
  publish !== "none" && book.qr !== false && (addressed || book.site !== undefined);

/** `addressed` says that the site has an address, so that books get QR codes for it. */
export async function publicView(
  workspace: Workspace,
  all: readonly Collection[],
  addressed: boolean,
): Promise<PublicView> {
  const { folder } = workspace;
  const since = new Map<Collection, string | undefined>();
  for (const one of all) since.set(one, (await storedIn(workspace, one.name)).manifest.exposure.publicSince);
  const collections = all
    .filter((one) => listedCount(one) > 0)
    .map((one) => {
      const [puzzles, files] = [one.puzzles.slice(0, listedCount(one)), one.files.slice(0, listedCount(one))];
      return { ...one, puzzles, files, total: one.puzzles.length };
    });
  const wasPublic = (one: Collection): boolean => since.get(one) !== undefined && since.get(one)! <= today();
  const coded = all.filter((one) => hasCodes(one, addressed));
  const [listed, hidden] = [idsOf(collections), idsOf(all.filter((one) => one.publish === "none" && !wasPublic(one)))];
  const pages = new Set([...publishedIds(folder).filter((id) => !hidden.has(id)), ...idsOf(coded)]);

  const withheld = all.filter(({ publish }) => publish !== "all");
  const [unoffered, neverOffered] = [idsOf(withheld), idsOf(withheld.filter((one) => !wasPublic(one)))];
  const [open, now] = [idsOf(all.filter(({ publish }) => publish === "all")), dayOf(today())];
  const dependent = new Set(all.flatMap(({ puzzles }) => puzzles.flatMap((one) => (standsAlone(one) ? [] : one.id))));
  const mayKeep = (id: string, day: number, first: number): boolean =>
    !dependent.has(id) &&
    (open.has(id) || (pages.has(id) && (!unoffered.has(id) || (!neverOffered.has(id) && first <= day && day <= now))));
  // An earlier version's site that only a workflow built has no record, but its days follow from its puzzles.
  const unrecorded = isHosted(folder) ? all.filter((one) => since.get(one) === LONG_AGO) : [];
  const language = loadLanguage(folder, loadSiteSettings(folder).language).code;
  return {
    collections,
    unlisted: [...pages].filter((id) => !listed.has(id)).sort(),
    coded: coded.map(({ name }) => name),
    schedules: plannedSchedules(folder, all, unrecorded, language, mayKeep),
  };
}

/** The unlisted puzzles, as their collections have them or else as they were published. */
export function unlistedPuzzles(
  folder: string,
  all: readonly Collection[],
  ids: readonly string[],
): { puzzle: AnyPuzzle; file: string }[] {
  const held = new Map(
    all.flatMap(({ puzzles, files }) => puzzles.map((puzzle, i) => [puzzle.id, { puzzle, file: files[i] }])),
  );
  return ids.map((id) => held.get(id) ?? { puzzle: readRecorded(folder, id), file: publishedFile(folder, id) });
}
