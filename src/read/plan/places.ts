// Finds a floor plan's people and places in a sentence, by the phrases that the puzzle has for them.
import { cellsOf } from "../../puzzle/plan/floor.ts";
import { WAYS, cellNamed, columnName, columnOf, rowOf } from "../../puzzle/plan/model.ts";
import type { Cell, Floor, Person, Place, PlanClue } from "../../puzzle/plan/model.ts";
import type { PlanPhrases } from "../../puzzle/plan/phrases.ts";
import type { Language } from "../../words/language/language.ts";
import { remembered } from "../spelling.ts";
import { anyOf, cellWord, changed, type Matcher, type Slots, type Wordings } from "./parts.ts";
import { kept } from "../../base/maps.ts";
import { PLURAL_FORMS } from "../../base/text/locale.ts";
import { inflectorOf } from "../../words/language/inflect.ts";
import { slotsOf } from "../../words/language/slots.ts";
import { indices } from "../../base/arrays.ts";

/** All that the reader knows of a plan. It has none of the clues. */
export interface KnownPlan {
  readonly floor: Floor;
  readonly phrases: PlanPhrases;
  /** Each trait's people. */
  readonly members: ReadonlyMap<string, readonly Person[]>;
  readonly language: Language;
}

/** Something that is said of whoever the sentence is about. */
export type Said = (who: Person) => PlanClue;

const MOST_COUNTED = 12;

const asked = new WeakMap<Language, string[]>();

const formsAskedIn = (language: Language): string[] =>
  kept(asked, language, () => {
    const slots = Object.entries(language.phrases).flatMap(([key, text]) =>
      key.startsWith("planClues.") ? slotsOf(text) : [],
    );
    return [...new Set(slots.flatMap((slot) => /\.(.+)/.exec(slot)?.[1] ?? []))];
  });

export class PlaceReader {
  protected readonly known: KnownPlan;
  protected readonly words: Wordings;

  constructor(known: KnownPlan, words: Wordings) {
    this.known = known;
    this.words = words;
  }

  /** A phrase of `planClues`, with its singular. */
  protected phrase(key: string): string {
    const { phrases } = this.known.language;
    return remembered(this.words.byKey, key, () =>
      ["", ...PLURAL_FORMS.map((form) => `.${form}`)]
        .flatMap((end) => phrases[`planClues.${key}${end}`] ?? [])
        .join("\n"),
    );
  }

  protected form<Values, T>(key: string, slots: Slots<Values>, make: (values: Values) => T | undefined): Matcher<T> {
    return this.words.template(this.phrase(key), slots, make);
  }

  /** Each text may stand in any form that the language's clues ask for. */
  protected named<T>(entries: () => (readonly [string, T])[]): Matcher<T> {
    const formed = ([text, value]: readonly [string, T]): (readonly [string, T])[] => {
      const { language } = this.known;
      const texts = formsAskedIn(language).flatMap((form) => inflectorOf(language.grammar).form(text, form) ?? []);
      return [text, ...texts].map((one) => [one, value]);
    };
    return anyOf(() => [this.words.phrases(entries().flatMap(formed))]);
  }

  /** "A, b or c", and "a, b and c". */
  protected choices<T>(entry: Matcher<T>): Matcher<T[]> {
    return this.words.list(entry, this.phrase("choices.between"), this.phrase("choices.last"));
  }

  protected listed<T>(entry: Matcher<T>): Matcher<T[]> {
    const { between, last, pair = last } = this.known.language.grammar.list;
    return this.words.list(entry, `{x}${between}{y}`, `{x}${last}{y}\n{x}${pair}{y}`);
  }

  protected readonly person = this.named(() => this.known.phrases.people.map((text, person) => [text, person]));
  protected readonly area = this.named(() => this.known.phrases.areas.map((one, area) => [one.in, area]));
  protected readonly number = this.named(() => [
    ...this.known.language.grammar.numbers.map((text, i) => [text, i + 1] as const),
    ...indices(MOST_COUNTED + 1).map((n) => [String(n), n] as const),
  ]);

  private readonly way = this.named(() => WAYS.map((way) => [this.phrase(`way.${way}`), way]));
  private readonly cell = changed(cellWord, cellNamed);

  private readonly run: Matcher<Cell[]> = anyOf(() => [
    changed(this.cell, (cell) => [cell]),
    this.form("place.run", { from: this.cell, to: this.cell }, ({ from, to }) => {
      const isWithin = (cell: Cell): boolean =>
        [rowOf, columnOf].every((lineOf) => lineOf(from) <= lineOf(cell) && lineOf(cell) <= lineOf(to));
      return cellsOf(this.known.floor).filter(isWithin);
    }),
  ]);

  private lines(key: "row" | "column"): Matcher<Place>[] {
    const lineOf = key === "row" ? rowOf : columnOf;
    const list = this.named(() => indices(MOST_COUNTED).map((i) => [key === "row" ? String(i + 1) : columnName(i), i]));
    return [
      this.form(`place.${key}`, { list }, (found) => ({ [key]: found.list })),
      this.form(`place.${key}`, { list: this.choices(list) }, (found) => ({
        cells: cellsOf(this.known.floor).filter((cell) => found.list.includes(lineOf(cell))),
      })),
    ];
  }

  private things(key: "on" | "beside"): Matcher<Place> {
    const entries = [...this.known.phrases.things.values()].flatMap((thing) =>
      Object.values(thing[key]).map((text) => [text, thing.name] as const),
    );
    return changed(this.words.phrases(entries), (name) => ({ [key]: name }));
  }

  /** A place with one key. */
  protected readonly place: Matcher<Place> = anyOf<Place>(() => [
    changed(this.area, (area) => ({ area })),
    this.things("on"),
    this.things("beside"),
    ...this.lines("row"),
    ...this.lines("column"),
    this.form("place.wall", {}, () => ({ wall: true })),
    this.form("place.corner", {}, () => ({ corner: true })),
    this.form("place.square", { square: this.cell }, ({ square }) => ({ cells: [square] })),
    ...["some", "any"].flatMap((stance) =>
      [this.run, changed(this.listed(this.run), (runs) => runs.flat())].map((list) =>
        this.form(`place.squares.${stance}`, { list }, (found) => ({ cells: found.list })),
      ),
    ),
    ...["sameArea", "theirArea", "theirAreaAndThey"].map((key) =>
      this.form(`place.${key}`, { who: this.person }, ({ who }) => ({ areaOf: who })),
    ),
  ]);

  /** A place with any number of keys, each of them once. */
  protected readonly places: Matcher<Place> = anyOf(() => [
    this.place,
    this.form("place.both", { x: this.place, y: this.places }, ({ x, y }) =>
      Object.keys(x).some((key) => key in y) ? undefined : { ...x, ...y },
    ),
  ]);

  /** A place, or a bearing from someone. */
  protected readonly position: Matcher<Said> = anyOf<Said>(() => [
    changed(this.place, (where) => (who) => ({ kind: "at", who, where })),
    this.form("place.further", { way: this.way, who: this.person }, ({ way, who: of }) => (who) => ({
      kind: "compass",
      who,
      of,
      way,
    })),
    ...(["rows", "columns"] as const).map((key) =>
      this.form(
        `place.${key}`,
        { n: this.number, way: this.way, who: this.person },
        ({ n, way, who: of }): Said | undefined =>
          (way === "north" || way === "south") === (key === "rows") && n > 0
            ? (who) => ({ kind: "compass", who, of, way, by: n })
            : undefined,
      ),
    ),
  ]);
}
