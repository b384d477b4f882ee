import { ITEM_SPAN } from "../../puzzle/model.ts";
import type { Mark } from "../../solve/deduce/step.ts";

/** Where a sign is written: a pair of numbers, as one. A grid pairs two items, and a floor plan a cell and a person. */
export type Spot = number;

/** `b` is less than ITEM_SPAN. */
export const spotAt = (a: number, b: number): Spot => a * ITEM_SPAN + b;
export const pairOf = (spot: Spot): [number, number] => [Math.floor(spot / ITEM_SPAN), spot % ITEM_SPAN];
export const spotOfMark = ({ a, b }: Mark): Spot => spotAt(a, b);

export const SIGNS = ["cross", "tick", "pencil-cross", "pencil-tick"] as const;
export type Sign = (typeof SIGNS)[number];

/** What the player has written, oldest first. Automatic crosses are not among them, so they go with their tick. */
export type Signs = ReadonlyMap<Spot, Sign>;

export const signOf = ({ match }: Mark): Sign => (match ? "tick" : "cross");

/** The player's ticks and crosses. Pencil marks claim nothing. */
export function inkOf(signs: Signs): Mark[] {
  return [...signs]
    .filter(([, sign]) => sign === "tick" || sign === "cross")
    .map(([spot, sign]) => {
      const [a, b] = pairOf(spot);
      return { a, b, match: sign === "tick" };
    });
}
