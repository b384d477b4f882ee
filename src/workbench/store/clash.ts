import { CheckError } from "../../base/errors.ts";
import { sameData } from "../../base/text/edit.ts";

/** What the user was changing has been changed from elsewhere. The page shows both, and the user chooses. */
export class Clash extends CheckError {
  readonly theirs: unknown;

  constructor(theirs: unknown) {
    super("This was changed somewhere else while you were at it.", "Nothing was saved. Choose which to keep.");
    this.theirs = theirs ?? null;
  }
}

/** Throws unless a value is still as the user has `seen` it, or is already what they want. */
export function checkUnchanged(now: unknown, seen: unknown, wanted: unknown): void {
  if (![seen, wanted].some((value) => sameData(value ?? null, now ?? null))) throw new Clash(now);
}
