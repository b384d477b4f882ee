import { levelOf } from "../../book/children/levels.ts";
import { readPublished } from "../../project/collection/read-published.ts";
import { numberedOf, type Numbered } from "../archive/numbered.ts";
import { siteJob } from "./paths.ts";

/** The index fields of a puzzle's file. One of an `early` theme has stars. */
export function readEntry(file: string, collection: string, number: number): Numbered {
  const puzzle = readPublished(file);
  const theme = siteJob().themes.find(({ id, language }) => id === puzzle.theme && language === puzzle.language);
  return { ...numberedOf(puzzle, collection, number), ...(theme?.early && { stars: levelOf(puzzle) }) };
}
