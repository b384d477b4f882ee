import { inkOf, type Signs } from "../marks.ts";

/** A person who is placed settles more than any number of crosses. */
export const settledOnPlan = (signs: Signs): number =>
  inkOf(signs).reduce((sum, { match }) => sum + (match ? 10_000 : 1), 0);
