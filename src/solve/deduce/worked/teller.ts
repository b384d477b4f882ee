import { flattened } from "../../../base/arrays.ts";
import { CULPRIT, categoryOf, onAxis, unknownsOf, type Item } from "../../../puzzle/model.ts";
import { BIT_COUNT } from "../bits.ts";
import { itemsInMask } from "../marks.ts";
import { covers, distinctMarks, markOf, otherEnd, shows } from "../step.ts";
import type { Lead, Mark, Step } from "../step.ts";
import type { Grounds } from "./grounds.ts";
import { cluesCitedBy, usesOf } from "./merge.ts";
import type { SolverMove, Note, Notebook, Proof, Trial } from "./notebook.ts";
import { Terms, reminderOf, type Manner } from "./terms.ts";

/** A cross that a later deduction needs, and the item in whose row that deduction looks for it. */
interface Need {
  readonly use: Mark;
  readonly line: Item;
}

/** Whether a lead's own crosses must be said before the tick that they leave, for its point to be seen. */
const mustSayCrosses = (lead: Lead | undefined, crosses: number): boolean =>
  lead !== undefined &&
  (["statement", "speaker", "unshared"].includes(lead.form) || (lead.form === "choice" && crosses === 1));

type Sketch = Omit<Step, "uses" | "clues"> & Partial<Pick<Step, "uses" | "clues">>;

/** Turns the notes that a search found into deductions, each in terms of what the reader has by then. */
export class Teller {
  private readonly book: Notebook;
  private readonly terms: Terms;
  private readonly told: Step[] = [];
  /** The marks that have just been said. Each maps to the clue that gives it outright, if the table has no cell for it. */
  private readonly fresh = new Map<Note, number | undefined>();

  /** The sums whose pairs of values have been listed. */
  private readonly summed = new Set<number>();
  /** All the notes that are being told. */
  private slice: ReadonlySet<Note> = new Set();

  constructor(book: Notebook, manner: Manner) {
    this.book = book;
    this.terms = new Terms(book, manner);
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

  /** Adds a deduction, with what it needs traced back to marks that were made and clues that can be cited. */
  private add(draft: Sketch, needs: readonly Mark[], clue?: number): void {
    const { book, terms } = this;
    const bases = needs.map((use) => book.basis(use));
    const notes = [...new Set(flattened(bases))];
    const written = notes.filter((note) => note.clue === undefined);
    const recalled = draft.point ? this.toRecall(bases, draft) : [];
    if (terms.spelt) for (const note of recalled) this.fresh.set(note, undefined);
    const sum = draft.lead?.form === "sum" ? draft.clues?.[0] : undefined;
    const repeated = sum !== undefined && this.summed.has(sum);
    if (sum !== undefined && !terms.supposing) this.summed.add(sum);
    this.told.push({
      ...draft,
      lead: repeated ? undefined : draft.lead,
      recalls: recalled.map(({ mark }) => reminderOf(mark, terms.manner.names, draft.point?.subject)),
      clues: [
        ...new Set([...(draft.clues ?? []), ...notes.map(({ clue }) => clue).filter((clue) => clue !== undefined)]),
      ],
      uses: distinctMarks([...(draft.uses ?? []), ...written.map(({ mark }) => mark)]),
    });
    for (const note of book.write(draft.marks))
      this.fresh.set(note, shows(terms.manner.view, note.mark) ? undefined : clue);
  }

  /** The notes that a reader needs reminding of. */
  private toRecall(bases: Proof["bases"], { technique, marks }: Sketch): Note[] {
    const { manner, spelt, supposing } = this.terms;
    const written = [...new Set(bases.flat())].filter((note) => note.clue === undefined);
    const hidden = written.filter(({ mark }) => !shows(manner.view, mark));
    if (!spelt) return hidden.filter((note) => !this.fresh.has(note) && !note.mark.match);
    if (technique === "carry")
      return supposing ? written.filter((note) => note.mark.match && !this.fresh.has(note)) : written;
    // A deduction that needs more of the grid than this is shown on the grid.
    return hidden.length === 1 && shows(manner.view, marks[0]) ? hidden : [];
  }

  /** Tells what some marks rest on. The deepest comes last, so that a chain of deductions is not broken. */
  private prepare(bases: Proof["bases"], { uses, line }: Pick<Grounds, "uses" | "line">, but?: SolverMove): void {
    const open = bases.map((notes, i) => ({ notes, use: uses[i] })).filter(({ use }) => !use || !this.book.has(use));
    const notes = flattened(open.map((basis) => basis.notes));
    for (const note of notes) if (note.mark.match) this.tell(note);
    const led = ({ proof, move }: Note): number =>
      Number(proof?.grounds.lead !== undefined || move?.trial !== undefined);
    const crosses = open
      .flatMap(({ notes, use }) => notes.filter(({ mark }) => !mark.match).map((note) => ({ note, use })))
      .sort((x, y) => led(y.note) - led(x.note) || y.note.round - x.note.round);
    for (const { note } of [...crosses].reverse())
      if (note.proof && !this.book.has(note.mark)) this.prepare(note.proof.bases, note.proof.grounds);
    for (const { note, use } of crosses)
      if (!but || note.move !== but) this.tell(note, line === undefined ? undefined : { use, line });
  }

  private tell(note: Note, need?: Need): void {
    const { book } = this;
    const { move, proof } = note;
    if (!move || !proof || book.has(note.mark)) return;
    const { bases } = proof;
    // What one move gives is said at one time.
    for (const other of this.slice)
      if (other.move === move && other.proof && other !== note) this.prepare(other.proof.bases, other.proof.grounds);
    const crosses = proof.grounds.technique === "last-cell" ? this.soleReading(proof) : [];
    this.prepare(bases, proof.grounds, crosses[0]?.move);
    if (book.has(note.mark)) return;
    const { mark, grounds } = this.terms.inTableRow(note.mark, proof.grounds);
    if (move.trial) return this.tellTrial(move, move.trial, grounds);
    if (crosses.length > 0) return this.tellNarrowed(mark, grounds, crosses);
    this.spellOut(mark, grounds);
    if (mark.match) this.tellTick(mark, move.item, grounds);
    else this.tellCrosses(mark, move, grounds, need);
  }

  /** If one reading of one clue makes all the crosses that a last cell still needs, gives those crosses. */
  private soleReading({ bases, grounds }: Proof): Note[] {
    const waiting = bases.flatMap((notes, i) => (this.book.has(grounds.uses[i]) ? [] : notes));
    const crosses = waiting.filter(({ mark, move }) => move && !mark.match);
    const own = (move?: SolverMove): boolean =>
      !!move && !move.trial && this.book.board.marks.ticked(move.item, grounds.line ?? 0);
    const single = crosses.every(({ move }) => move === crosses[0].move && own(move));
    // One plain cross is quicker to say than to find behind a tick.
    const plain = crosses.length === 1 && crosses[0].proof?.grounds.uses.length === 0 && !crosses[0].proof.grounds.lead;
    return single && !plain && !this.terms.spelt && !mustSayCrosses(crosses[0]?.proof?.grounds.lead, crosses.length)
      ? crosses
      : [];
  }

  /** A clue that leaves one option gives the tick at once. */
  private tellNarrowed(mark: Mark, last: Grounds, crosses: readonly Note[]): void {
    const readings = crosses.flatMap(({ proof }) => proof?.grounds ?? []);
    const uses = last.uses.flatMap((use) => {
      if (this.book.has(use)) return use;
      return crosses
        .filter((cross) => this.terms.same(cross.mark, use))
        .flatMap((cross) => this.terms.bridges(cross.mark, use));
    });
    const grounds = {
      ...readings[0],
      clues: cluesCitedBy(readings),
      uses: [...uses, ...readings.flatMap((one) => one.uses)],
    };
    this.tellTick(mark, last.line ?? mark.b, grounds);
  }

  /** Says the carries that the reader would not see for themselves. */
  private spellOut(mark: Mark, { technique, uses, line }: Pick<Grounds, "technique" | "uses" | "line">): void {
    const { book, terms } = this;
    const isShown = (one: Mark): boolean => shows(terms.manner.view, one);
    const isCited = (one: Mark): boolean => book.basis(one).some(({ clue }) => clue !== undefined);
    const cells = terms.spelt && technique !== "last-cell" ? uses.map((use) => terms.cellFor(use)) : uses;
    const hidden = cells.filter((cell) => !isShown(cell));
    const onGrid = technique === "last-cell" || !isShown(terms.cellFor(mark)) || hidden.length > 1;
    const isUnwritten = (cell: Mark): boolean =>
      terms.spelt
        ? (isCited(cell) || book.basis(cell).length > 1) && (onGrid || isShown(cell))
        : technique === "last-cell" && isCited(cell);
    for (const cell of cells) {
      if (!isUnwritten(cell)) continue;
      const point = terms.pointOf(cell, cell.a === line || cell.b === line ? line : undefined);
      this.add({ technique: "carry", marks: [cell], point }, [cell]);
    }
  }

  private tellTick(mark: Mark, item: Item, { technique, clues, uses, lead }: Grounds): void {
    const last = this.told.at(-1)?.point;
    const goesOn =
      last?.subject === this.terms.nameOf(item) && !last.match && (technique === "last-cell" || !onAxis(item));
    const byPosition = this.terms.byPosition && technique !== "last-cell" && onAxis(mark.a);
    const point = this.terms.pointOf(mark, goesOn ? item : byPosition ? mark.b : undefined);
    const made = this.terms.markFor(point, point.others[0]);
    const draft = { technique, clues, marks: [made], point, lead: lead && this.terms.renamed(lead) };
    this.add(draft, [...uses, ...this.terms.bridges(mark, made)]);
    this.settle(point.subject);
  }

  private tellCrosses(mark: Mark, move: SolverMove, grounds: Grounds, need?: Need): void {
    const { book } = this;
    const { technique, clues, lead } = grounds;
    const wanted = need && !lead && !this.terms.spelt && this.terms.same(mark, need.use) ? need : undefined;
    const about =
      wanted?.line ?? (onAxis(move.item) && move.marks.length === 1 ? otherEnd(mark, move.item) : move.item);
    const first = this.terms.pointOf(wanted?.use ?? mark, about);
    const { subject } = first;
    const category = categoryOf(first.others[0]);
    const along = book.board.marks.ticked(about, move.item) && category === categoryOf(otherEnd(mark, move.item));
    // The move's other crosses cost next to nothing to say now.
    const more = (along ? move.marks : [])
      .filter((other) => other !== mark && !book.has(other))
      .map((other) => ({ other, ...move.grounds(other) }))
      .filter((own) => JSON.stringify(own.lead) === JSON.stringify(lead))
      .filter(({ uses }) => uses.every((use) => book.has(use) && (!this.terms.spelt || book.basis(use).length === 1)));
    const others = [...first.others, ...more.map(({ other }) => otherEnd(other, move.item))].sort((x, y) => x - y);
    const marks = others.map((other) => this.terms.markFor(first, other));
    const needs = [grounds, ...more].flatMap(({ uses }) => uses);
    needs.push(...this.terms.bridges(mark, this.terms.markFor(first, first.others[0])));

    const options = book.board.marks.options(subject, category);
    const left = itemsInMask(category, options).filter((option) => !others.includes(option));
    const gone = itemsInMask(category, ((1 << book.board.size.positions) - 1) & ~options);
    if (
      left.length === 1 &&
      category !== categoryOf(CULPRIT) &&
      lead &&
      !mustSayCrosses(lead, others.length) &&
      !this.terms.spelt
    ) {
      const crossed = gone.map((other) => markOf(subject, other, false));
      const bridges = more.flatMap(({ other }) =>
        this.terms.bridges(other, markOf(subject, otherEnd(other, move.item), false)),
      );
      const uses = [
        ...needs,
        ...crossed,
        ...bridges,
        ...this.terms.bridges(mark, markOf(subject, first.others[0], false)),
      ];
      return this.tellTick(markOf(subject, left[0], true), subject, { ...grounds, uses });
    }
    const inSight = (other: Item): boolean =>
      book.basis(markOf(subject, other, false)).every((note) => note.clue === undefined);
    const short = left.length > 1 && left.length <= others.length && BIT_COUNT[options] > 2 && gone.every(inSight);
    const point = short ? { subject, others: left, match: true } : { subject, others, match: false };
    const outright = needs.length === 0 && clues.length === 1 ? clues[0] : undefined;
    this.add({ technique, clues, marks, point, lead: lead && this.terms.renamed(lead) }, needs, outright);
  }

  private tellTrial({ item, marks }: SolverMove, trial: Trial, { technique }: Grounds): void {
    const { book } = this;
    const { assume, last, uses, end } = trial;
    const supposed = this.terms.pointOf(assume, onAxis(assume.a) && this.terms.byPosition ? item : undefined);
    const from = this.told.length;
    const empty = book.inPencil(() => {
      for (const note of book.write([assume])) this.fresh.set(note, undefined);
      [this.terms.supposing, this.slice] = [true, new Set([...this.slice, ...book.untoldUnder(last.flat())])];
      this.prepare(last, trial);
      if (this.terms.spelt) this.spellOut(assume, { ...trial, technique: "last-cell" });
      this.add({ technique: "clue", clues: end.clues, marks: [] }, uses);
      this.terms.supposing = false;
      return end.empty && { ...end.empty, item: this.terms.nameOf(end.empty.item) };
    });
    const all = this.told.splice(from);
    // Where a clue takes an item's last option, it is enough to say that the clue is broken.
    const { point, lead: led, technique: how } = all.at(-2) ?? all[0];
    const emptied =
      empty && point?.subject === empty.item && !point.match && categoryOf(point.others[0]) === empty.category;
    const cut = emptied && !led && how === "clue" ? -2 : -1;
    const [parts, clues] = [all.slice(0, cut), cluesCitedBy(all)];
    const cited = usesOf(all).filter((use) => !covers(assume, use));
    const lead = {
      form: "trial",
      supposed,
      end: { clues: cluesCitedBy(all.slice(cut)), empty: cut === -1 ? empty : undefined },
    } as const;
    this.add({ technique, clues, uses: cited, marks, parts, assume, lead, point: { ...supposed, match: false } }, []);
  }

  /** Places every item that is matched with a placed one. That goes without saying, unless it takes a clue. */
  private settle(subject?: Item): void {
    const { book } = this;
    const { spelt } = this.terms;
    const { marks, size } = book.board;
    if (this.terms.supposing) return;
    const unmasking = size.suspects ? [[CULPRIT, size.suspects]] : [];
    for (const [item, category] of [...unmasking, ...unknownsOf(size).map((unknown) => [unknown, 0])]) {
      const partner = marks.partner(item, category);
      if (partner === undefined) continue;
      const mark = markOf(item, partner, true);
      const basis = book.basis(mark);
      if (basis.length < 2) continue;
      const unmasks = item === CULPRIT && category === size.suspects;
      const goesOn = subject !== undefined && !onAxis(subject) && subject !== item && marks.ticked(subject, item);
      const owner = spelt || unmasks ? partner : goesOn ? subject : this.terms.nameOf(partner);
      const said = spelt || unmasks || basis.some(({ clue }) => clue !== undefined);
      const point = said ? { subject: owner, others: [item], match: true } : undefined;
      this.add({ technique: "carry", marks: [mark], point }, [mark]);
    }
  }
}
