import type { AnyPuzzle } from "../../puzzle/family.ts";
import { picturesIn } from "../../puzzle/pictures.ts";

export interface PicturesPart<Puzzle extends AnyPuzzle = AnyPuzzle> {
  /** The pictures that a puzzle's web page needs files for. `builtIn` gives the names of the set. */
  filed(puzzle: Puzzle, builtIn: () => ReadonlySet<string>): string[];
}

export const gridPictures: PicturesPart = { filed: (puzzle) => picturesIn([puzzle]) };
