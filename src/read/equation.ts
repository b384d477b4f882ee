// Reads a sum that is written out, such as "Cole = 2 × Birch + £5".
import type { Item, SumClue } from "../puzzle/model.ts";
import { exact } from "../words/scale/mixed-units.ts";
import { amountsAt, numbersAt, type Gauge } from "./amounts.ts";
import type { Mentions } from "./mentions.ts";
import { after } from "./spelling.ts";

interface Terms {
  readonly items: readonly Item[];
  readonly times: readonly number[];
  readonly is: number;
}

export function equationsAt(
  text: string,
  start: number,
  on: number,
  gauge: Gauge,
  mentions: Mentions,
): [SumClue, end: number][] {
  const found: [SumClue, number][] = [];
  // `side` is 1 on the left of the sign, and -1 on its right.
  const readTerm = (at: number, side: number, terms: Terms): void => {
    if (at < 0) return;
    const factors = numbersAt(text, at, []).map(([factor, end]) => [factor, after(text, end, "×")]);
    for (const [factor, from] of [[1, at], ...factors])
      for (const [item, end] of from < 0 ? [] : mentions.at(text, from, "who"))
        readOn(end, side, { ...terms, items: [...terms.items, item], times: [...terms.times, side * factor] });
    for (const [{ amount }, end] of amountsAt(text, at, gauge, []))
      readOn(end, side, { ...terms, is: exact(terms.is - side * amount) });
    if (after(text, at, "0") >= 0) readOn(after(text, at, "0"), side, terms);
  };
  const readOn = (at: number, side: number, terms: Terms): void => {
    readTerm(after(text, at, "+"), side, terms);
    if (side > 0) readTerm(after(text, at, "="), -1, terms);
    else if (terms.items.length > 0)
      found.push([{ kind: "sum", ...terms, values: gauge.values, ...(on > 0 && { on }) }, at]);
  };
  readTerm(start, 1, { items: [], times: [], is: 0 });
  return found;
}
