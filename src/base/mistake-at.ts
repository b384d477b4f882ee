import { InputError } from "./errors.ts";

/** Adds the place of a mistake to its message. A place that is slow to find is given as a function. */
export function mistakeAt<T>(place: string | (() => string), work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${typeof place === "string" ? place : place()}: ${error.problem}`, error.remedy);
  }
}
