import { paperOf } from "../../family/paper.ts";
import { readPublished } from "../../project/collection/read-published.ts";
import type { SiteJob } from "../archive/job.ts";
import { numberedOf, type Numbered } from "../archive/numbered.ts";

/** The index fields of a puzzle's file. */
export function readEntry({ starredThemes }: SiteJob, file: string, collection: string, number: number): Numbered {
  const puzzle = readPublished(file);
  const starred = puzzle.children ?? starredThemes.includes(`${puzzle.language}/${puzzle.theme}`);
  return { ...numberedOf(puzzle, collection, number), ...(starred && { stars: paperOf(puzzle).levelOf(puzzle) }) };
}

export const listedEntries = (job: SiteJob): Numbered[] =>
  job.collections.flatMap(({ name, files }) => files.map((file, index) => readEntry(job, file, name, index + 1)));
