import {
  ITEM_SPAN,
  categoryOf,
  itemAt,
  itemsOf,
  type Answer,
  type Item,
  type SimpleClue,
  type Size,
} from "../puzzle/model.ts";
import { indices } from "../base/arrays.ts";
import { below, shuffled, type Random } from "../base/random.ts";
import { ORDER_SHAPES, type Plain, type Shape } from "../puzzle/shape.ts";
import { DeviceDealer } from "./devices.ts";
import type { ClueRequest } from "./request.ts";

const NAMED_FIRST: readonly Shape[] = ["neither", "either", "has"];

export function drawAnswer(size: Size, random: Random): Answer {
  const answer = new Uint8Array(ITEM_SPAN);
  const inOrder = Array.from({ length: size.positions }, (_, position) => position);
  answer.set(inOrder);
  for (let category = 1; category <= size.categories; category++)
    answer.set(shuffled(random, inOrder), itemAt(category, 0));
  return answer;
}

/** An answer turned round: at `itemAt(category, position)`, the item that stands there. */
export function standingIn(size: Size, answer: Answer): Uint8Array {
  const standing = new Uint8Array(ITEM_SPAN);
  for (const item of itemsOf(size)) standing[itemAt(categoryOf(item), answer[item])] = item;
  return standing;
}

/** Draws clues that are true of an answer. Where the order of a clue's items is free, it is left to chance. */
export class Dealer {
  private readonly size: Size;
  private readonly answer: Answer;
  private readonly random: Random;
  private readonly standing: Uint8Array;
  /** The categories that no order clue names, as a mask: the axis, and those with an order of their own. */
  private readonly ordered: number;

  private readonly request: ClueRequest;
  private readonly devices: DeviceDealer;

  constructor(size: Size, answer: Answer, random: Random, request: ClueRequest) {
    const { selfOrdered = [], kit = { traits: [] } } = request;
    this.request = request;
    this.ordered = selfOrdered.reduce((mask, category) => mask | (1 << category), 1);
    this.size = size;
    this.answer = answer;
    this.random = random;
    this.standing = standingIn(size, answer);
    const orderless = indices(size.categories + 1).filter((category) => !((this.ordered >> category) & 1));
    this.devices = new DeviceDealer(size, answer, this.standing, random, kit, orderless);
  }

  /** A clue of this shape about `a`, which is not on the axis; or none, if chance or its position allows none. */
  draw(shape: Shape, about: Item): Plain | undefined {
    const { positions } = this.size;
    const here = this.answer[about];
    // Where the axis is a list of names, they make the best subjects.
    const a = this.request.unordered && NAMED_FIRST.includes(shape) && this.random() < 0.6 ? here : about;
    const own = 1 << categoryOf(a);
    const there = this.elsewhere(1 << here);
    const { ordered } = this;
    if (own & ordered && ORDER_SHAPES.includes(shape)) return undefined;
    switch (shape) {
      case "same":
        return { kind: "same", items: this.anyOrder(a, this.item(here, own | 1)) };
      case "at":
        return { kind: "same", items: [a, here] };
      case "different":
        return { kind: "different", items: this.anyOrder(a, this.item(there, own | 1)) };
      case "notAt":
        return { kind: "different", items: [a, there] };
      case "neither": {
        // With three positions, this would be `same` in more words.
        if (positions < 4) return undefined;
        const b = this.item(there, own);
        const c = this.item(this.elsewhere((1 << here) | (1 << there)), ~(1 << categoryOf(b)));
        return { kind: "different", items: [a, Math.min(b, c), Math.max(b, c)] };
      }
      case "allDifferent":
        return this.allDifferent(a);
      case "before":
        return { kind: "before", items: this.inOrder([a, this.item(there, ordered)]) };
      case "between": {
        const third = this.elsewhere((1 << here) | (1 << there));
        return { kind: "before", items: this.inOrder([a, this.item(there, ordered), this.item(third, ordered)]) };
      }
      case "directly":
        return this.gap("offset", a, 1);
      case "offset":
        return this.gap("offset", a, 2 + below(this.random, Math.min(3, positions - 3)));
      case "nextTo":
        return this.gap("apart", a, 1);
      case "apart":
        return this.gap("apart", a, positions > 4 ? 2 + below(this.random, 2) : 2);
      case "end":
        return here === 0 || here === positions - 1 ? { kind: "end", items: [a] } : undefined;
      case "parity":
        return positions < 4 ? undefined : { kind: here % 2 === 0 ? "odd" : "even", items: [a] };
      case "either": {
        const b = this.item(here, own);
        return {
          kind: "either",
          items: [a, ...this.listed(b, this.item(there, this.request.early ? ~(1 << categoryOf(b)) : own))],
        };
      }
      case "pairs":
        return this.pairs(a, there);
      default:
        return this.devices.draw(shape, a);
    }
  }

  /** The item at a position, from any category that is not in the mask. */
  private item(position: number, barred: number): Item {
    for (;;) {
      const category = below(this.random, this.size.categories + 1);
      if (!((barred >> category) & 1)) return this.standing[itemAt(category, position)];
    }
  }

  private elsewhere(barred: number): number {
    for (;;) {
      const position = below(this.random, this.size.positions);
      if (!((barred >> position) & 1)) return position;
    }
  }

  private anyOrder(a: Item, b: Item): Item[] {
    return this.random() < 0.5 ? [a, b] : [b, a];
  }

  /** Two options: as their category lists them, or by chance. */
  private listed(a: Item, b: Item): Item[] {
    return categoryOf(a) === categoryOf(b) ? [Math.min(a, b), Math.max(a, b)] : this.anyOrder(a, b);
  }

  private inOrder(items: Item[]): Item[] {
    const { answer } = this;
    if (items.length === 2) return answer[items[0]] < answer[items[1]] ? items : items.reverse();
    return items.sort((a, b) => answer[a] - answer[b]);
  }

  private gap(kind: "offset" | "apart", a: Item, by: number): SimpleClue | undefined {
    const { positions } = this.size;
    const here = this.answer[a];
    const there = here + (this.random() < 0.5 ? by : -by);
    // A gap from end to end would be two `at` clues in disguise.
    if (there < 0 || there >= positions || (by > 1 && by === positions - 1)) return undefined;
    const b = this.item(there, this.ordered);
    return { kind, items: kind === "offset" ? this.inOrder([a, b]) : this.anyOrder(a, b), by };
  }

  private allDifferent(a: Item): SimpleClue {
    const count = Math.min(this.size.positions, this.size.categories + 1, 3 + below(this.random, 2));
    const items = [a];
    let places = 1 << this.answer[a];
    let categories = 1 << categoryOf(a);
    while (items.length < count) {
      const next = this.item(this.elsewhere(places), categories);
      places |= 1 << this.answer[next];
      categories |= 1 << categoryOf(next);
      items.push(next);
    }
    return { kind: "different", items: shuffled(this.random, items) };
  }

  /** No category is on both sides, or the clue would give its own pairing away. */
  private pairs(a: Item, there: number): SimpleClue {
    const own = 1 << categoryOf(a);
    const b = this.item(there, 1);
    const left = own | (1 << categoryOf(b));
    const options = this.listed(this.item(this.answer[a], left), this.item(there, left));
    return { kind: "pairs", items: [...this.listed(a, b), ...options] };
  }
}
