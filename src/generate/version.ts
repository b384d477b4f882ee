/** A seed gives the same puzzles within one version. Raise it whenever that output changes, wording included. */
export const GENERATOR = 3;
