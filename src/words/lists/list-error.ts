import { InputError } from "../../base/errors.ts";
import type { Values } from "../language/say.ts";

/** Each is a phrase under `make.faults`. */
export type ListFault =
  | "long"
  | "unnamed"
  | "repeat"
  | "colon"
  | "short"
  | "twins"
  | "few"
  | "quote"
  | "empty"
  | "large"
  | "headless"
  | "slot"
  | "names"
  | "ids"
  | "column"
  | "level";

/** A slip in a user's lists, which the make page can tell in its reader's language. */
export class ListError extends InputError {
  readonly fault: ListFault;
  readonly values: Values;

  constructor(fault: ListFault, values: Values, problem: string, remedy: string) {
    super(problem, remedy);
    this.fault = fault;
    this.values = values;
  }
}

export const tooLarge = (problem: string): ListError =>
  new ListError("large", {}, problem, "Keep only the rows and columns that the puzzles need.");
