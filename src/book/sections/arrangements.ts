// Every arrangement of a grid puzzle's words, staircase and table. Each gives nothing if it does not fit.
import { kept } from "../../base/maps.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { countWithin, heightOf, moved, stacked, type Slab } from "../page/boxes.ts";
import { halfOf } from "../page/flow.ts";
import { inTypesOf } from "../page/growth.ts";
import { runOn, type Layout } from "../page/layout.ts";
import { cardsOf, type Density } from "../parts/cards.ts";
import { cluesOf, pointerTo, questionOf, storyOf } from "../parts/words.ts";
import { GOOD_CELL, Surfaces, type CluesAtWidth } from "../parts/surfaces.ts";
import { GAP, notes, type Ways, type Work } from "../parts/work.ts";

/** So few clues under the cards would be overlooked, with the rest on the next page. */
const STRANDED = 2;

/** The same type and lines, with less air between the paragraphs. */
const closedUp = (slabs: readonly Slab[]): Slab[] =>
  slabs.map((slab) => ({ ...slab, above: (slab.above ?? 0) > 3 ? 4.5 : 0.75 }));

/** A puzzle's words, broken into lines once for all its arrangements. */
export interface SetWords {
  readonly head: readonly Slab[];
  /** The story and the cards. */
  readonly opening: readonly Slab[];
  /** The clues and the question. */
  readonly clues: CluesAtWidth;
}

export function setWords(layout: Layout, puzzle: StoredPuzzle, head: readonly Slab[], density?: Density): SetWords {
  const typed = (slabs: readonly Slab[]): Slab[] =>
    slabs.map((slab) => ({ ...slab, boxes: inTypesOf(layout, slab.boxes) }));
  const known = new Map<number, Slab[]>();
  const clues: CluesAtWidth = (width) =>
    kept(known, width, () => typed([...cluesOf(layout, puzzle, width), ...questionOf(layout, puzzle, width)]));
  return { head, opening: typed([...storyOf(layout, puzzle), ...cardsOf(layout, puzzle, density)]), clues };
}

/** What a solver writes on: the staircase with the table, either alone, or the table with the least room. */
export type Surface = "both" | "staircase" | "table" | "cramped";

type Fit = (height: number) => Work | undefined;

export class Arrangements {
  readonly #layout: Layout;
  readonly #drawn: Layout;
  readonly #puzzle: StoredPuzzle;
  readonly #words: SetWords;
  readonly #surfaces: Surfaces;
  readonly #story: readonly Slab[];
  readonly #open: readonly Slab[];
  readonly #close: readonly Slab[];

  /** The staircase and the table are in the layout `drawn`. */
  constructor(layout: Layout, puzzle: StoredPuzzle, words: SetWords, drawn = layout) {
    [this.#layout, this.#drawn, this.#puzzle, this.#words] = [layout, drawn, puzzle, words];
    this.#surfaces = new Surfaces(drawn, puzzle);
    const all = [...words.opening, ...words.clues(layout.width)];
    this.#story = [...words.head, ...words.opening];
    this.#open = [...words.head, ...all];
    this.#close = [...words.head, ...closedUp(all)];
  }

  /** On half a page, over the staircase and the table. */
  halfOver(): Work | undefined {
    return this.#over(this.#open, (height) => this.#surfaces.both(height, GOOD_CELL), halfOf(this.#layout));
  }

  /** On half a page, with the clues beside the staircase. */
  halfBeside(): Work | undefined {
    return this.#over(this.#story, (height) => this.#surfaces.beside(height, this.#words.clues), halfOf(this.#layout));
  }

  halfWithTable(): Work | undefined {
    return this.#over(this.#open, this.#fit("table"), halfOf(this.#layout));
  }

  /** The words over the surface, closed up if they must be and `closing` allows it. */
  page(surface: Surface, closing = true): Work | undefined {
    const fit = this.#fit(surface);
    return this.#over(this.#open, fit) ?? (closing ? this.#over(this.#close, fit) : undefined);
  }

  /** On a page, with the clues in the staircase's empty corner. */
  cornered(): Work | undefined {
    const [surfaces, { clues }] = [this.#surfaces, this.#words];
    return this.#over(
      this.#story,
      (height) => surfaces.cornered(height, clues, false) ?? surfaces.cornered(height, clues, true),
    );
  }

  /** The words and the table on the left, and the staircase alone on the right. */
  apart(): Ways["spread"] {
    const layout = this.#layout;
    const slabs = this.#puzzle.culprit ? [...this.#open, pointerTo(layout, "whodunit.to-grid")] : this.#open;
    const [left, right] = [this.#overBareTable(slabs), this.#over([], this.#fit("staircase"))];
    return left && right && (() => [left(), right()]);
  }

  /** The story, the cards and perhaps the table on the left, and all the clues over the rest on the right. */
  cardsFacing(tableOnLeft: boolean): Ways["spread"] {
    const slabs = [...this.#story, pointerTo(this.#layout, "whodunit.continued")];
    if (heightOf(slabs) > this.#layout.height) return undefined;
    const left = tableOnLeft ? this.#overBareTable(slabs) : this.#withNotes(slabs);
    const right = this.#over(this.#words.clues(this.#layout.width), this.#fit(tableOnLeft ? "staircase" : "both"));
    return left && right && (() => [left(), right()]);
  }

  /** All the words on the left, and the surface on the right. */
  wordsFacing(surface: Surface, pointed = true): Ways["spread"] {
    const [layout, toGrid] = [this.#layout, surface === "both" || surface === "staircase"];
    const key = toGrid ? "whodunit.to-grid" : "whodunit.continued";
    const ending = pointed && this.#puzzle.culprit ? [pointerTo(layout, key)] : [];
    const slabs = [this.#open, this.#close].find((each) => heightOf([...each, ...ending]) <= layout.height);
    const right = slabs && this.#over([], this.#fit(surface));
    return right && (() => [this.#withNotes([...slabs, ...ending])(), right()]);
  }

  /** The words on the left, running on to the right if they must. Only a last resort is not `pointed`. */
  facing(surface: Surface, pointed = true): Ways["spread"] {
    return (
      this.wordsFacing(surface, pointed) ??
      this.#runOver(this.#open, surface, pointed) ??
      this.#runOver(this.#close, surface, pointed)
    );
  }

  /** The last resort of a compact book: each clue starts where the last one ended. */
  runningOn(pointed: boolean): Ways["spread"] {
    const [layout, puzzle, { head, opening }] = [this.#layout, this.#puzzle, this.#words];
    const texts = puzzle.clues.map((clue) => clue.text);
    const pointer = pointed ? [pointerTo(layout, "whodunit.continued")] : [];
    const left = [...head, ...closedUp(opening), ...runOn(layout, "body", texts, 1)];
    let count = texts.length;
    for (; count > 0 && heightOf([...left, ...pointer]) > layout.height; count--) left.pop();
    const rest = [...runOn(layout, "body", texts.slice(count), count + 1), ...closedUp(questionOf(layout, puzzle))];
    const right = count > 0 && (this.#over(rest, this.#fit("table")) ?? this.#over(rest, this.#fit("cramped")));
    return right ? () => [stacked([...left, ...pointer]), right()] : undefined;
  }

  #runOver(slabs: readonly Slab[], surface: Surface, pointed: boolean): Ways["spread"] {
    const [layout, opening] = [this.#layout, this.#story.length];
    const from = (start: number): Work | undefined =>
      start > this.#words.head.length ? this.#over(slabs.slice(start), this.#fit(surface)) : undefined;
    const continued = pointed ? [pointerTo(layout, "whodunit.continued")] : [];
    const most = countWithin(slabs, layout.height - (continued[0] ? continued[0].height + continued[0].above! : 0));
    // What belongs together stays together, if the right-hand page has room for it.
    const loose = slabs.slice(0, most).findLastIndex((slab) => !slab.keep) + 1;
    for (const end of [loose, most]) {
      const count = pointed && end > opening && end <= opening + STRANDED ? opening : end;
      const right = from(count);
      if (right) return () => [this.#withNotes([...slabs.slice(0, count), ...continued])(), right()];
    }
    return undefined;
  }

  #fit(surface: Surface): Fit {
    const surfaces = this.#surfaces;
    return (height) => (surface === "cramped" ? surfaces.table(height, { cramped: true }) : surfaces[surface](height));
  }

  /** The slabs, with what `fit` finds for the rest of the height. */
  #over(slabs: readonly Slab[], fit: Fit, height = this.#layout.height): Work | undefined {
    const top = slabs.length > 0 ? heightOf(slabs) + GAP : 0;
    const work = top < height ? fit(height - top) : undefined;
    return work && (() => [...stacked(slabs), ...moved(inTypesOf(this.#drawn, work()), 0, top)]);
  }

  #overBareTable(slabs: readonly Slab[]): Work | undefined {
    return this.#over(slabs, (height) => this.#surfaces.table(height, { listed: false }));
  }

  #withNotes(slabs: readonly Slab[]): Work {
    return this.#over(slabs, (height) => () => notes(this.#layout, height)) ?? (() => stacked(slabs));
  }
}
