import { categoryOf, type Item } from "../../../puzzle/model.ts";
import { markOf, otherEnd, shows, type Lead, type Mark, type Point, type View } from "../step.ts";
import type { Grounds } from "./grounds.ts";
import type { Notebook } from "./notebook.ts";

export interface Manner {
  readonly view: View;
  /** The categories, from the one whose items make the best names to the worst. */
  readonly names: readonly number[];
  /** A solution leaves carrying unsaid. A hint and a lesson say every carry. */
  readonly purpose: "solution" | "hint" | "lesson";
}

/** More pairs of values than this are quicker to try than to read. */
const MOST_PAIRS = 4;

function rankOf(item: Item, names: readonly number[]): number {
  const rank = names.indexOf(categoryOf(item));
  return rank < 0 ? Infinity : rank;
}

/** A mark just as it stands, to remind the reader of it. */
export function reminderOf({ a, b, match }: Mark, names: readonly number[], about?: Item): Point {
  const forward = about === a || (about !== b && rankOf(a, names) <= rankOf(b, names));
  return forward ? { subject: a, others: [b], match } : { subject: b, others: [a], match };
}

/** One mark can be put in many terms once items are matched. This chooses those that a reader is given. */
export class Terms {
  private readonly book: Notebook;
  readonly manner: Manner;
  /** Whether a "what if" is being followed. */
  supposing = false;

  constructor(book: Notebook, manner: Manner) {
    this.book = book;
    this.manner = manner;
  }

  /** On a table an item is told its position, unless the positions are the names. */
  get byPosition(): boolean {
    return this.manner.view === "table" && this.manner.names[0] !== 0;
  }

  /** Whether each deduction is told by itself, of the very cells that it marks. */
  get spelt(): boolean {
    return this.manner.purpose !== "solution";
  }

  /** The best name so far for whoever has an item. It uses only matches that the reader has written down. */
  nameOf(item: Item): Item {
    let best = item;
    if (this.spelt) return best;
    for (const { item: mate, chain } of this.book.mates(item))
      if (
        rankOf(mate, this.manner.names) < rankOf(best, this.manner.names) &&
        chain.every(({ clue }) => clue === undefined)
      )
        best = mate;
    return best;
  }

  pointOf({ a, b, match }: Mark, about?: Item): Point {
    const [first, second] = [this.nameOf(a), this.nameOf(b)];
    const forward =
      about === undefined ? rankOf(first, this.manner.names) <= rankOf(second, this.manner.names) : about === a;
    return forward ? { subject: first, others: [b], match } : { subject: second, others: [a], match };
  }

  /** The ticks that must hold for two marks to say the same thing. */
  bridges(from: Mark, to: Mark): Mark[] {
    const { marks } = this.book.board;
    const straight = marks.ticked(from.a, to.a) && marks.ticked(from.b, to.b);
    const ends = straight ? [to.a, to.b] : [to.b, to.a];
    return [from.a, from.b].flatMap((item, i) => (item === ends[i] ? [] : markOf(item, ends[i], true)));
  }

  same(x: Mark, y: Mark): boolean {
    return this.bridges(x, y).every((tick) => this.book.has(tick));
  }

  /** The cell in which a mark is written. On a table, whatever is said of a placed item goes against its position. */
  cellFor(mark: Mark, about = mark.a): Mark {
    const { marks } = this.book.board;
    if (shows(this.manner.view, mark)) return mark;
    const other = otherEnd(mark, about);
    const [here, there] = [about, other].map((item) => marks.partner(item, 0));
    return here === undefined ? markOf(about, there ?? other, mark.match) : markOf(here, other, mark.match);
  }

  /** For a hint on a table, the last cell of a placed item's row is the last cell of its position's. */
  inTableRow(mark: Mark, grounds: Grounds): { mark: Mark; grounds: Grounds } {
    const { technique, line = 0, uses } = grounds;
    const position = this.book.board.marks.partner(line, 0);
    if (!this.spelt || technique !== "last-cell" || position === undefined || shows(this.manner.view, mark))
      return { mark, grounds };
    const moved = (one: Mark): Mark => markOf(position, otherEnd(one, line), one.match);
    return { mark: moved(mark), grounds: { ...grounds, line: position, uses: uses.map(moved) } };
  }

  markFor({ subject, match }: Point, other: Item): Mark {
    return this.cellFor(markOf(subject, other, match), subject);
  }

  /** Gives a lead's items their best names, and drops the options that were crossed out after it was found. */
  renamed(lead: Lead): Lead | undefined {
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
}
