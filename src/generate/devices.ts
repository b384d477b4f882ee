import { indices } from "../base/arrays.ts";
import { below, pick, shuffled, type Random } from "../base/random.ts";
import { categoryOf, indexOf, itemAt, type Answer, type HasClue, type Item, type Size } from "../puzzle/model.ts";
import type { DeviceShape, Plain } from "../puzzle/shape.ts";
import { exact } from "../words/scale/mixed-units.ts";

/** What a cast gives the devices to work with. */
export interface Kit {
  /** Each is a clue that lacks only its item. */
  readonly traits: readonly Omit<HasClue, "items">[];
  /** The category of a second order. */
  readonly second?: number;
  /** The category whose values are added up, which may be the axis. */
  readonly summed?: { readonly on: number; readonly values: readonly number[] };
}

/** Times that anyone can reckon in the head. */
const MULTIPLES = [2, 3];

/** Draws clues with traits, a second order, sums and counts that are true of an answer. */
export class DeviceDealer {
  private readonly size: Size;
  private readonly answer: Answer;
  private readonly standing: Uint8Array;
  private readonly random: Random;
  private readonly kit: Kit;
  /** The categories that a clue about an order may name. */
  private readonly orderless: readonly number[];

  constructor(
    size: Size,
    answer: Answer,
    standing: Uint8Array,
    random: Random,
    kit: Kit,
    orderless: readonly number[],
  ) {
    [this.size, this.answer, this.standing, this.random] = [size, answer, standing, random];
    this.kit = kit;
    this.orderless = orderless;
  }

  draw(shape: DeviceShape, a: Item): Plain | undefined {
    if (shape === "has") return this.has(a);
    if (shape === "count") return this.count(this.at(1, this.answer[a]));
    if (!this.orderless.includes(categoryOf(a))) return undefined;
    const { second, summed } = this.kit;
    const others = shuffled(this.random, indices(this.size.positions))
      .filter((position) => position !== this.answer[a])
      .map((position) => this.at(pick(this.random, this.orderless), position));
    if (shape === "rank" || shape === "extreme")
      return second === undefined ? undefined : this.ranked(shape, a, others, second);
    return summed && this.sum(shape, a, others, summed);
  }

  private at(category: number, position: number): Item {
    return this.standing[itemAt(category, position)];
  }

  private placeOn(category: number, item: Item): number {
    return indexOf(this.at(category, this.answer[item]));
  }

  private has(a: Item): Plain | undefined {
    const fitting = this.kit.traits.filter(
      ({ category, members }) => category !== categoryOf(a) && members.includes(this.at(category, this.answer[a])),
    );
    return fitting.length > 0 ? { ...pick(this.random, fitting), items: [a] } : undefined;
  }

  private ranked(shape: "rank" | "extreme", a: Item, others: readonly Item[], on: number): Plain | undefined {
    if (shape === "extreme")
      return this.placeOn(on, a) % (this.size.positions - 1) === 0 ? { kind: "end", items: [a], on } : undefined;
    const items = [a, ...others.slice(0, this.random() < 0.25 ? 2 : 1)];
    return { kind: "before", items: items.sort((x, y) => this.placeOn(on, x) - this.placeOn(on, y)), on };
  }

  /** The larger value comes first in a multiple and a margin. */
  private sum(
    shape: DeviceShape,
    a: Item,
    others: readonly Item[],
    { on, values }: NonNullable<Kit["summed"]>,
  ): Plain | undefined {
    const valueOf = (item: Item): number => values[this.placeOn(on, item)];
    const ratioTo = (b: Item): number => exact(Math.max(valueOf(a) / valueOf(b), valueOf(b) / valueOf(a)));
    const b = others.find((other) => shape !== "multiple" || MULTIPLES.includes(ratioTo(other)));
    // On the axis, a margin is an offset.
    if (b === undefined || (shape === "margin" && on === 0)) return undefined;
    const items = [a, b].sort((x, y) => (shape === "total" ? x - y : valueOf(y) - valueOf(x)));
    const times = [1, shape === "total" ? 1 : shape === "margin" ? -1 : -ratioTo(b)];
    const is = exact(times[0] * valueOf(items[0]) + times[1] * valueOf(items[1]));
    return { kind: "sum", items, times, is, values, ...(on > 0 && { on }) };
  }

  /** Three things said of one subject, each from a category of its own, of which one or two are true. */
  private count(subject: Item): Plain {
    const { random, size, answer } = this;
    const categories = indices(size.categories + 1).filter((category) => category !== categoryOf(subject));
    const is = 1 + below(random, 2);
    const wrong = (): number => (answer[subject] + 1 + below(random, size.positions - 1)) % size.positions;
    const options = shuffled(random, categories)
      .slice(0, 3)
      .map((category, i) => this.at(category, i < is ? answer[subject] : wrong()))
      .sort((x, y) => x - y);
    const clues = options.map((option) => ({ kind: "same", items: [subject, option] }) as const);
    return { kind: "count", is, clues, items: [subject, ...options] };
  }
}
