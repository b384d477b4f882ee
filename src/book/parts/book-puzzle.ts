import type { AnyPuzzle } from "../../puzzle/family.ts";
import type { ReferenceBox } from "../page/boxes.ts";

/** A puzzle as one book has it. */
export interface BookPuzzle {
  readonly puzzle: AnyPuzzle;
  /** A handout's puzzle has none. */
  readonly number?: number;
  /** Where its hint, answer and worked solution are. */
  readonly references: ReferenceBox["parts"];
  /** In a book that is one mystery. */
  readonly alias?: Alias;
  /** Its page in the archive. */
  readonly url?: string;
  /** A pupil's sheet does not show how hard it is. */
  readonly ungraded?: boolean;
}

/** How the back of the book speaks of a case without naming it. */
export interface Alias {
  readonly label: string;
  /** Its culprit's number, and the anchor of the check that has it. The finale has none. */
  readonly check?: { readonly code: number; readonly anchor: string };
}
