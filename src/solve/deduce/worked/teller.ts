import { CULPRIT, categoryOf, onAxis, unknownsOf, type Item } from "../../../puzzle/model.ts";
import { BIT_COUNT, itemsInMask } from "../marks.ts";
import { covers, distinct, markOf, otherEnd, shows } from "../step.ts";
import type { Lead, Mark, Point, Step, View } from "../step.ts";
import type { Grounds } from "./grounds.ts";
import { cluesOf, usesOf } from "./merge.ts";
import type { Move, Note, Notebook, Proof, Trial } from "./notebook.ts";

export interface Manner {
  readonly view: View;
  /** The categories, from the one whose items make the best names to the worst. */
  readonly names: readonly number[];
  /** Whether carrying a match across is said too, for a reader who may not have done it. */
  readonly spelt?: boolean;
}

/** A cross as the deduction that needs it sees it. */
interface Need {
  readonly use: Mark;
  readonly line: Item;
}

/** More pairs of values than this are quicker to try than to read. */
const MOST_PAIRS = 4;

type Draft = Omit<Step, "uses" | "clues"> & Partial<Pick<Step, "uses" | "clues">>;

/** Turns the notes that a search found into deductions, each in terms of what the reader has by then. */
export class Teller {
  private readonly book: Notebook;
  private readonly manner: Manner;
  private readonly told: Step[] = [];
  /** Marks with no cell in the table that have only just been said, and the clues that give them outright. */
  private readonly fresh = new Map<Note, number | undefined>();

  /** All the notes that are being told. */
  private slice: ReadonlySet<Note> = new Set();
  private supposing = false;

  constructor(book: Notebook, manner: Manner) {
    this.book = book;
    this.manner = manner;
  }

  /** The deductions that lead to some notes, and the placings that those bring with them. */
  tellAll(notes: readonly Note[]): Step[] {
    this.slice = this.book.untoldUnder(notes);
    for (const note of notes) this.tell(note);
    this.settle();
    for (const [note, clue] of this.fresh) note.clue = clue;
    this.fresh.clear();
    return this.told.splice(0);
  }

  private get spelt(): boolean {
    return this.manner.spelt === true && !this.supposing;
  }

  private rank(item: Item): number {
    const rank = this.manner.names.indexOf(categoryOf(item));
    return rank < 0 ? Infinity : rank;
  }

  /** The best name so far for whoever has an item. A match that only a clue's number stands for gives none. */
  private nameOf(item: Item): Item {
    let best = item;
    if (this.spelt) return best;
    for (const [mate, chain] of this.book.mates(item))
      if (this.rank(mate) < this.rank(best) && chain.every(({ clue }) => clue === undefined)) best = mate;
    return best;
  }

  private pointOf({ a, b, match }: Mark, about?: Item): Point {
    const [first, second] = [this.nameOf(a), this.nameOf(b)];
    const forward = about === undefined ? this.rank(first) <= this.rank(second) : about === a;
    return forward ? { subject: first, others: [b], match } : { subject: second, others: [a], match };
  }

  /** Adds a deduction, with what it needs traced back to marks that were made and clues that can be cited. */
  private add(draft: Draft, needs: readonly Mark[], clue?: number): void {
    const { book } = this;
    const { view } = this.manner;
    const notes = [...new Set(needs.flatMap((use) => book.basis(use)))];
    const written = notes.filter((note) => note.clue === undefined);
    const hidden = written.filter((note) => !note.mark.match && !shows(view, note.mark) && !this.fresh.has(note));
    this.told.push({
      recalls:
        draft.point &&
        hidden.map(({ mark }) =>
          this.pointOf(
            mark,
            mark.a === draft.point?.subject || mark.b === draft.point?.subject ? draft.point.subject : undefined,
          ),
        ),
      ...draft,
      clues: [...new Set([...(draft.clues ?? []), ...notes.flatMap((note) => note.clue ?? [])])],
      uses: distinct([...(draft.uses ?? []), ...written.map(({ mark }) => mark)]),
    });
    for (const note of book.write(draft.marks)) if (!shows(view, note.mark)) this.fresh.set(note, clue);
  }

  /** The ticks that make two marks one and the same. */
  private bridges(from: Mark, to: Mark): Mark[] {
    const { marks } = this.book.board;
    const straight = marks.ticked(from.a, to.a) && marks.ticked(from.b, to.b);
    const ends = straight ? [to.a, to.b] : [to.b, to.a];
    return [from.a, from.b].flatMap((item, i) => (item === ends[i] ? [] : markOf(item, ends[i], true)));
  }

  private same(x: Mark, y: Mark): boolean {
    return this.bridges(x, y).every((tick) => this.book.has(tick));
  }

  /** The mark for a point. Whatever is said of a placed item goes in the table against its position. */
  private markFor({ subject, match }: Point, other: Item): Mark {
    const { marks } = this.book.board;
    if (this.manner.view === "grid" || onAxis(subject) || onAxis(other)) return markOf(subject, other, match);
    const [here, there] = [subject, other].map((item) => marks.partner(item, 0));
    return here === undefined ? markOf(subject, there ?? other, match) : markOf(here, other, match);
  }

  /** Tells what some marks rest on. The deepest comes last, so that a chain of deductions is not broken. */
  private prepare(bases: Proof["bases"], { uses, line }: Pick<Grounds, "uses" | "line">, but?: Move): void {
    const open = bases.flatMap((notes, i) => (uses[i] && this.book.has(uses[i]) ? [] : { notes, use: uses[i] }));
    const notes = open.flatMap((basis) => basis.notes);
    for (const note of notes) if (note.mark.match) this.tell(note);
    const crosses = open
      .flatMap(({ notes, use }) => notes.filter(({ mark }) => !mark.match).map((note) => ({ note, use })))
      .sort((x, y) => y.note.round - x.note.round);
    for (const { note } of [...crosses].reverse())
      if (note.proof && !this.book.has(note.mark)) this.prepare(note.proof.bases, note.proof.grounds);
    for (const { note, use } of crosses)
      if (!but || note.move !== but) this.tell(note, line === undefined ? undefined : { use, line });
  }

  private tell(note: Note, need?: Need): void {
    const { book } = this;
    const { mark, move, proof } = note;
    if (!move || !proof || book.has(mark)) return;
    const { grounds, bases } = proof;
    // What one move gives is said at one time.
    for (const other of this.slice)
      if (other.move === move && other.proof && other !== note) this.prepare(other.proof.bases, other.proof.grounds);
    const crosses = grounds.technique === "last-cell" ? this.soleReading(proof) : [];
    this.prepare(bases, grounds, crosses[0]?.move);
    if (book.has(mark)) return;
    if (move.trial) return this.tellTrial(move, move.trial, grounds);
    if (crosses.length > 0) return this.tellNarrowed(mark, grounds, crosses);
    this.spellOut(grounds);
    if (mark.match) this.tellTick(mark, move.item, grounds);
    else this.tellCrosses(mark, move, grounds, need);
  }

  /** The crosses that a last cell waits for, if one reading of one clue makes them all. */
  private soleReading({ bases, grounds }: Proof): Note[] {
    const waiting = bases.flatMap((notes, i) => (this.book.has(grounds.uses[i]) ? [] : notes));
    const crosses = waiting.filter(({ mark, move }) => move && !mark.match);
    const own = (move?: Move): boolean =>
      !!move && !move.trial && this.book.board.marks.ticked(move.item, grounds.line ?? 0);
    const single = crosses.every(({ move }) => move === crosses[0].move && own(move));
    return single && !this.spelt ? crosses : [];
  }

  /** A clue that leaves one option gives the tick at once. */
  private tellNarrowed(mark: Mark, last: Grounds, crosses: readonly Note[]): void {
    const readings = crosses.flatMap(({ proof }) => proof?.grounds ?? []);
    const uses = last.uses.flatMap((use) => {
      if (this.book.has(use)) return use;
      return crosses.filter((cross) => this.same(cross.mark, use)).flatMap((cross) => this.bridges(cross.mark, use));
    });
    const grounds = {
      ...readings[0],
      clues: cluesOf(readings),
      uses: [...uses, ...readings.flatMap((one) => one.uses)],
    };
    this.tellTick(mark, last.line ?? mark.b, grounds);
  }

  /** Says the carries that the reader would not see for themselves. */
  private spellOut({ technique, uses, line }: Grounds): void {
    const { book } = this;
    for (const use of uses) {
      const basis = book.basis(use);
      const cited = technique === "last-cell" && basis.some(({ clue }) => clue !== undefined);
      if (!cited && !(this.spelt && basis.length > 1)) continue;
      const point = this.pointOf(use, use.a === line || use.b === line ? line : undefined);
      this.add({ technique: "carry", marks: [use], point, ...this.recalling(basis) }, [use]);
    }
  }

  private recalling(basis: readonly Note[]): Pick<Step, "recalls"> {
    return this.spelt ? { recalls: basis.map(({ mark }) => this.pointOf(mark)) } : {};
  }

  private tellTick(mark: Mark, item: Item, { technique, clues, uses, lead }: Grounds): void {
    const last = this.told.at(-1)?.point;
    const goesOn = last?.subject === this.nameOf(item) && !last.match && (technique === "last-cell" || !onAxis(item));
    const byPosition = this.manner.view === "table" && technique !== "last-cell" && onAxis(mark.a);
    const point = this.pointOf(mark, goesOn ? item : byPosition ? mark.b : undefined);
    const made = this.markFor(point, point.others[0]);
    const draft = { technique, clues, marks: [made], point, lead: lead && this.renamed(lead) };
    this.add(draft, [...uses, ...this.bridges(mark, made)]);
    this.settle(point.subject);
  }

  private tellCrosses(mark: Mark, move: Move, grounds: Grounds, need?: Need): void {
    const { book } = this;
    const { technique, clues, lead } = grounds;
    const wanted = need && !lead && !this.spelt && this.same(mark, need.use) ? need : undefined;
    const about = wanted?.line ?? (onAxis(move.item) ? otherEnd(mark, move.item) : move.item);
    const first = this.pointOf(wanted?.use ?? mark, about);
    const { subject } = first;
    const category = categoryOf(first.others[0]);
    const along = book.board.marks.ticked(about, move.item) && category === categoryOf(otherEnd(mark, move.item));
    // The move's other crosses cost next to nothing to say now.
    const more = (along ? move.marks : [])
      .filter((other) => other !== mark && !book.has(other))
      .map((other) => ({ other, uses: move.grounds(other).uses }))
      .filter(({ uses }) => uses.every((use) => book.has(use) && (!this.spelt || book.basis(use).length === 1)));
    const others = [...first.others, ...more.map(({ other }) => otherEnd(other, move.item))].sort((x, y) => x - y);
    const marks = others.map((other) => this.markFor(first, other));
    const needs = [grounds, ...more].flatMap(({ uses }) => uses);
    needs.push(...this.bridges(mark, this.markFor(first, first.others[0])));

    const options = book.board.marks.options(subject, category);
    const left = itemsInMask(category, options).filter((option) => !others.includes(option));
    const gone = itemsInMask(category, ((1 << book.board.size.positions) - 1) & ~options);
    const inSight = (other: Item): boolean =>
      book.basis(markOf(subject, other, false)).every((note) => note.clue === undefined);
    const short = left.length > 1 && left.length <= others.length && BIT_COUNT[options] > 2 && gone.every(inSight);
    const point = short ? { subject, others: left, match: true } : { subject, others, match: false };
    const outright = needs.length === 0 && clues.length === 1 ? clues[0] : undefined;
    this.add({ technique, clues, marks, point, lead: lead && this.renamed(lead) }, needs, outright);
  }

  /** A lead by the best names, and without options that have been crossed out since it was found. */
  private renamed(lead: Lead): Lead | undefined {
    const { marks } = this.book.board;
    const name = (item: Item): Item => this.nameOf(item);
    switch (lead.form) {
      case "choice": {
        const options = lead.options.filter((option) => !marks.crossed(lead.item, option));
        return options.length > 1 ? { ...lead, item: name(lead.item), options } : undefined;
      }
      case "sum": {
        const pairs = lead.pairs.filter((pair) => pair.every((value, i) => !marks.crossed(lead.items[i], value)));
        return pairs.length > 1 && pairs.length <= MOST_PAIRS
          ? { ...lead, items: lead.items.map(name), pairs }
          : undefined;
      }
      case "room":
        return { ...lead, item: name(lead.item), others: lead.others.map(name) };
      case "blocks":
        return { ...lead, lineups: lead.lineups.map((lineup) => ({ ...lineup, members: lineup.members.map(name) })) };
      case "locked":
        return { ...lead, items: lead.items.map(name) };
      case "unshared": {
        const options = lead.options.filter((option) => !marks.crossed(lead.item, option));
        return { ...lead, item: name(lead.item), options, other: name(lead.other) };
      }
      default:
        return lead;
    }
  }

  private tellTrial({ item, marks }: Move, trial: Trial, { technique }: Grounds): void {
    const { book } = this;
    const { assume, last, uses, end } = trial;
    const supposed = this.pointOf(assume, item);
    const from = this.told.length;
    const empty = book.inPencil(() => {
      book.write([assume]);
      [this.supposing, this.slice] = [true, new Set([...this.slice, ...book.untoldUnder(last.flat())])];
      this.prepare(last, trial);
      this.add({ technique: "clue", clues: end.clues, marks: [] }, uses);
      this.supposing = false;
      return end.empty && { ...end.empty, item: this.nameOf(end.empty.item) };
    });
    const [parts, [closing]] = [this.told.splice(from, this.told.length - from - 1), this.told.splice(from)];
    const clues = cluesOf([...parts, closing]);
    const cited = usesOf([...parts, closing]).filter((use) => !covers(assume, use));
    const lead = { form: "trial", supposed, end: { clues: closing.clues, empty } } as const;
    this.add({ technique, clues, uses: cited, marks, parts, assume, lead, point: { ...supposed, match: false } }, []);
  }

  /** Places every item that is matched with a placed one. That goes without saying, unless it takes a clue. */
  private settle(subject?: Item): void {
    const { book, spelt } = this;
    const { marks, size } = book.board;
    if (this.supposing) return;
    const unmasking = size.suspects ? [[CULPRIT, size.suspects]] : [];
    for (const [item, category] of [...unmasking, ...unknownsOf(size).map((unknown) => [unknown, 0])]) {
      const partner = marks.partner(item, category);
      if (partner === undefined) continue;
      const mark = markOf(item, partner, true);
      const basis = book.basis(mark);
      if (basis.length < 2) continue;
      const unmasks = item === CULPRIT && category === size.suspects;
      const goesOn = subject !== undefined && !onAxis(subject) && subject !== item && marks.ticked(subject, item);
      const owner = spelt || unmasks ? partner : goesOn ? subject : this.nameOf(partner);
      const said = spelt || unmasks || basis.some(({ clue }) => clue !== undefined);
      const point = said ? { subject: owner, others: [item], match: true } : undefined;
      this.add({ technique: "carry", marks: [mark], point, ...this.recalling(basis) }, [mark]);
    }
  }
}
