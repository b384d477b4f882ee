// The pieces from which the reader of floor plans is put together. Each keeps every way in which it fits a text.
import { formsIn } from "../../words/language/choice.ts";
import { bareSlot, splitAtSlots } from "../../words/language/slots.ts";
import { after, remembered, type Speller } from "../spelling.ts";

type Fit<T> = readonly [value: T, end: number];

/** One text while it is read. */
interface Scan {
  readonly text: string;
  readonly fits: Map<Matcher<unknown>, (readonly Fit<unknown>[])[]>;
  steps: number;
}

export type Matcher<T> = (scan: Scan, at: number) => readonly Fit<T>[];

/** A text that takes more steps than this is left unread. Ours take a few hundred. */
const MOST_STEPS = 200_000;

/** Every value that a part has for a whole spelled text. */
export function wholeMatches<T>(part: Matcher<T>, text: string): T[] {
  const scan: Scan = { text, fits: new Map(), steps: 0 };
  const whole = part(scan, 0).filter(([, end]) => end === text.length);
  return scan.steps > MOST_STEPS ? [] : whole.map(([value]) => value);
}

/** Any of some parts. They are made when first needed, so one may lead back to this. */
export function anyOf<T>(make: () => readonly Matcher<T>[]): Matcher<T> {
  let parts: readonly Matcher<T>[] | undefined;
  const self: Matcher<T> = (scan, at) => {
    const known = (scan.fits.get(self) ?? scan.fits.set(self, []).get(self)!) as (readonly Fit<T>[])[];
    if (known[at]) return known[at];
    // A form that opens with itself must not ask for itself for ever.
    known[at] = [];
    return (known[at] = (parts ??= make()).flatMap((part) => part(scan, at)));
  };
  return self;
}

/** A part with its values changed. Those that become nothing are dropped. */
export const changed =
  <T, U>(part: Matcher<T>, change: (value: T) => U | undefined): Matcher<U> =>
  (scan, at) =>
    part(scan, at).flatMap(([value, end]) => {
      const made = change(value);
      return made === undefined ? [] : [[made, end] as const];
    });

/** A letter and a number, such as "b12". */
export const cellWord: Matcher<string> = ({ text }, at) => {
  const [whole, name] = /^ ?([a-l](?:1[0-2]|[1-9]))/.exec(text.slice(at, at + 4)) ?? [];
  return whole ? [[name!, at + whole.length]] : [];
};

export type Slots<Values> = { readonly [Slot in keyof Values]: Matcher<Values[Slot]> };

/** Makes the parts that hold words, in one language and one spelling. */
export class Wordings {
  readonly spell: Speller;
  /** The phrases of the one language that this serves. */
  readonly byKey = new Map<string, string>();
  private readonly pieces = new Map<string, string[][]>();

  constructor(spell: Speller) {
    this.spell = spell;
  }

  /** Fixed phrases, each with its value. */
  phrases<T>(entries: readonly (readonly [text: string, value: T])[]): Matcher<T> {
    const known = entries
      .map(([text, value]) => [this.spell(text), value] as const)
      .filter(([text, value], i, all) => all.findIndex((other) => other[0] === text && other[1] === value) === i);
    return ({ text }, at) => {
      const fits: Fit<T>[] = [];
      for (const [phrase, value] of known) {
        const end = after(text, at, phrase);
        if (end > at) fits.push([value, end]);
      }
      return fits;
    };
  }

  /** Any form of a phrase, with a part in each slot. A slot that comes twice must have one value. */
  template<Values, T>(phrase: string, slots: Slots<Values>, make: (values: Values) => T | undefined): Matcher<T> {
    const forms = remembered(this.pieces, phrase, () =>
      [...new Set(formsIn(phrase))].map((form) =>
        splitAtSlots(form.replaceAll("{mark}", "")).map((piece, i) =>
          i % 2 === 0 ? this.spell(piece) : bareSlot(piece),
        ),
      ),
    );
    return (scan, start) => {
      const fits: Fit<T>[] = [];
      const match = (pieces: readonly string[], index: number, from: number, found: Partial<Values>): void => {
        const at = after(scan.text, from, pieces[index]);
        if (at < 0 || ++scan.steps > MOST_STEPS) return;
        if (index + 1 < pieces.length) {
          const slot = pieces[index + 1] as keyof Values;
          for (const [value, end] of slots[slot]?.(scan, at) ?? [])
            if ((found[slot] ?? value) === value) match(pieces, index + 2, end, { ...found, [slot]: value });
          return;
        }
        // A user's form may leave out a slot, and then says too little to be read.
        const made = Object.keys(slots).every((slot) => slot in found) ? make(found as Values) : undefined;
        if (made !== undefined) fits.push([made, at]);
      };
      for (const pieces of forms)
        if (pieces.every((piece, i) => i % 2 === 1 || scan.text.includes(piece))) match(pieces, 0, start, {});
      return fits;
    };
  }

  /** Two entries or more. `between` and `last` are templates that join `{x}` to `{y}`. */
  list<T>(entry: Matcher<T>, between: string, last: string): Matcher<T[]> {
    const list: Matcher<T[]> = anyOf(() => [
      this.template(last, { x: entry, y: entry }, ({ x, y }) => [x, y]),
      this.template(between, { x: entry, y: list }, ({ x, y }) => [x, ...y]),
    ]);
    return list;
  }
}
