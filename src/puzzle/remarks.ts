import { InputError } from "../base/errors.ts";
import type { Document, Path } from "../base/text/document.ts";
import { giveNote } from "../base/text/notes.ts";

/** Tells the author of a puzzle file what is wrong, and on which line. */
export interface Remarks {
  readonly refuse: (path: Path, problem: string, remedy: string) => never;
  /** For what is set aside. One remark on a `topic` is enough for a puzzle. */
  readonly note: (topic: string, path: Path, problem: string, remedy: string) => void;
}

/** Finding a line can mean reading the file again, so a puzzle gets no more notes than this. */
const MOST_NOTES = 10;

export function remarksOn(document: Document): Remarks {
  const noted = new Set<string>();
  return {
    refuse(path, problem, remedy) {
      throw new InputError(`${document.where(path)}: ${problem}.`, remedy);
    },
    note(topic, path, problem, remedy) {
      if (noted.has(topic) || noted.size >= MOST_NOTES) return;
      noted.add(topic);
      giveNote(`${document.where(path)}: ${problem}. ${remedy}`);
    },
  };
}

/** Notes that a field at the top of the puzzle is left out, and gives its value from then on. */
export function setAside(remarks: Remarks, path: Path, problem: string, remedy: string): undefined {
  remarks.note(String(path[0]), path, `${problem}, so that is ignored`, remedy);
}

/** Such as "clue 3", for a path into a clue at any depth. */
export const clueAt = (path: Path): string => `clue ${Number(path[1]) + 1}`;
