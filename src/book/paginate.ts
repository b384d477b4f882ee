import { isRightHand } from "./page/pages.ts";

/** Which settings of a puzzle fit. */
export interface Fits {
  /** How many may be on a page that it shares. */
  readonly shares: readonly number[];
  readonly page: boolean;
  readonly spread: boolean;
  readonly wantsSpread: boolean;
}

/** A number sets that many puzzles on a page. `notes` is a page of ruled lines, which brings a spread to a left-hand page. */
export type Choice = number | "page" | "spread" | "notes";

/** In pages. Giving a neighbour more room is better than a page of notes, and that better than a poor grid. */
const COSTS = { notes: 1.5, poorPage: 4 };

interface Route {
  readonly cost: number;
  readonly choice?: Choice;
  readonly next?: Route;
}

const after = (choice: Choice, cost: number, next: Route): Route => ({ cost: cost + next.cost, choice, next });
const cheapest = (routes: readonly Route[]): Route =>
  routes.reduce((best, route) => (route.cost < best.cost ? route : best), { cost: Infinity });

/** The fewest pages that keep the puzzles in order, with every spread opening on a left-hand page. */
export function paginate(puzzles: readonly Fits[], firstPage: number): { choice: Choice; index: number }[] {
  // The best way on from each puzzle, when the next page is a left-hand one and when it is a right-hand one.
  const onward: { left: Route; right: Route }[] = [];
  onward[puzzles.length] = { left: { cost: 0 }, right: { cost: 0 } };
  for (let index = puzzles.length - 1; index >= 0; index--) {
    const { shares, page, spread, wantsSpread } = puzzles[index];
    const shared = shares
      .filter(
        (count) => puzzles.slice(index, index + count).filter((each) => each.shares.includes(count)).length === count,
      )
      .sort((a, b) => b - a);
    const single = (then: "left" | "right"): Route[] => [
      ...shared.map((count) => after(count, 1, onward[index + count][then])),
      ...(page ? [after("page", wantsSpread ? COSTS.poorPage : 1, onward[index + 1][then])] : []),
    ];
    const left = cheapest([...single("right"), ...(spread ? [after("spread", 2, onward[index + 1].left)] : [])]);
    onward[index] = { left, right: cheapest([...single("left"), after("notes", COSTS.notes, left)]) };
  }
  const chosen = [];
  let index = 0;
  for (let route = onward[0][isRightHand(firstPage) ? "right" : "left"]; route.choice; route = route.next!) {
    chosen.push({ choice: route.choice, index });
    index += typeof route.choice === "number" ? route.choice : Number(route.choice !== "notes");
  }
  if (index < puzzles.length) throw new RangeError("A puzzle fits neither a page nor a spread.");
  return chosen;
}
