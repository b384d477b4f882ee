import type { Person } from "../../../../puzzle/plan/model.ts";
import { BIT_COUNT, lowest } from "../../bits.ts";
import { NO_HOME, type Pencil } from "../pencil.ts";
import { PLAN_RUNGS } from "../rungs.ts";
import type { CellSet, Site } from "../site.ts";
import type { Fact } from "./fact.ts";

/** A set of numbers has a bit for each. This one runs from `least` to `most`. */
const between = (least: number, most: number): number => (least > most ? 0 : (2 << most) - (1 << least));

const NO_HOST = -1;

/** So many of some people are in a place, which may be limited to the area of a host. */
export class HeadCount implements Fact {
  readonly watches: number;
  readonly members: number;
  readonly host: Person;
  /** With a host, the place's part in each area. Otherwise there is one. */
  readonly places: readonly CellSet[];
  private readonly counts: number;
  private readonly wholeAreas: boolean;

  constructor(site: Site, cells: CellSet, members: number, counts: number, host = NO_HOST) {
    this.watches = host === NO_HOST ? members : members | (1 << host);
    this.members = members;
    this.counts = counts;
    this.host = host;
    this.places = host === NO_HOST ? [cells] : site.byArea(cells);
    this.wholeAreas = this.places === site.areas;
  }

  truth(pencil: Pencil): boolean | undefined {
    let reached = 0;
    for (let area = 0; area < this.places.length; area++)
      if (this.mayApply(pencil, area))
        reached |= between(BIT_COUNT[this.certain(pencil, area)], BIT_COUNT[this.possible(pencil, area)]);
    return !(reached & ~this.counts) || (reached & this.counts ? undefined : false);
  }

  read(pencil: Pencil, truth: boolean, rung: number): void {
    const counts = (truth ? this.counts : ~this.counts) & between(0, BIT_COUNT[this.members]);
    const known = this.host === NO_HOST ? 0 : pencil.homeOf(this.host);
    if (known !== NO_HOME) return this.readIn(pencil, known, counts, rung, true);
    for (let area = 0; area < this.places.length; area++)
      if (this.mayApply(pencil, area)) this.readIn(pencil, area, counts, rung, false);
  }

  private readIn(pencil: Pencil, area: number, counts: number, rung: number, known: boolean): void {
    const certain = this.certain(pencil, area);
    const possible = rung > PLAN_RUNGS.clue ? this.possible(pencil, area) : this.members;
    let left = counts & between(BIT_COUNT[certain], BIT_COUNT[possible]);
    if (rung === PLAN_RUNGS["head-count"] && left) left = this.countLines(pencil, area, left, known);
    if (!left) {
      if (this.host === NO_HOST) pencil.broken = true;
      else pencil.keepOut(this.host, pencil.site.areas[area]);
    } else if (known && left === 1 << BIT_COUNT[certain])
      for (let rest = possible & ~certain; rest; rest &= rest - 1) pencil.keepOut(lowest(rest), this.places[area]);
    else if (known && left === 1 << BIT_COUNT[possible])
      for (let rest = possible & ~certain; rest; rest &= rest - 1) pencil.keepIn(lowest(rest), this.places[area]);
  }

  /**
   * A place holds one person for each filled line whose open cells it has all of, and at most one for each line that
   * it touches. Returns the counts that this leaves.
   */
  private countLines(pencil: Pencil, area: number, counts: number, known: boolean): number {
    const { everyone, filledRows, filledColumns } = pencil.site;
    const place = this.places[area];
    let rows = 0;
    let columns = 0;
    let innerRows = this.members === everyone ? filledRows : 0;
    let innerColumns = this.members === everyone ? filledColumns : 0;
    for (let row = 0; row < pencil.rows; row++) {
      const open = pencil.openIn(row, this.members);
      if (open & place[row]) rows |= 1 << row;
      if (open & ~place[row]) innerRows &= ~(1 << row);
      columns |= open & place[row];
      innerColumns &= ~(open & ~place[row]);
    }
    const least = Math.max(BIT_COUNT[innerRows], BIT_COUNT[innerColumns]);
    const left = counts & between(least, Math.min(BIT_COUNT[rows], BIT_COUNT[columns]));
    if (!known) return left;
    const spareRows = left === 1 << BIT_COUNT[innerRows] ? ~innerRows : 0;
    const spareColumns = left === 1 << BIT_COUNT[innerColumns] ? ~innerColumns : 0;
    const takenRows = left === 1 << BIT_COUNT[rows] ? rows : 0;
    const takenColumns = left === 1 << BIT_COUNT[columns] ? columns : 0;
    for (let row = 0; row < pencil.rows; row++) {
      const inside = place[row] & (spareRows & (1 << row) ? -1 : spareColumns);
      const outside = ~place[row] & (takenRows & (1 << row) ? -1 : takenColumns);
      for (let person = 0; person < pencil.people; person++)
        pencil.cross(person, row, this.members & (1 << person) ? inside | outside : outside);
    }
    return left;
  }

  private mayApply(pencil: Pencil, area: number): boolean {
    return this.host === NO_HOST || pencil.canBeIn(this.host, pencil.site.areas[area]);
  }

  /** The members who must be in the place, if the host is in this area. */
  certain(pencil: Pencil, area: number): number {
    const place = this.places[area];
    let people = 0;
    for (let rest = this.members; rest; rest &= rest - 1) {
      const person = lowest(rest);
      const inside =
        person === this.host
          ? this.wholeAreas || this.hostInside(pencil, area)
          : this.wholeAreas
            ? pencil.homeOf(person) === area
            : pencil.mustBeIn(person, place);
      if (inside) people |= 1 << person;
    }
    return people;
  }

  possible(pencil: Pencil, area: number): number {
    let people = 0;
    for (let rest = this.members; rest; rest &= rest - 1)
      if (pencil.canBeIn(lowest(rest), this.places[area])) people |= rest & -rest;
    return people;
  }

  private hostInside(pencil: Pencil, area: number): boolean {
    for (let row = 0; row < pencil.rows; row++)
      if (pencil.inRow(this.host, row) & pencil.site.areas[area][row] & ~this.places[area][row]) return false;
    return true;
  }
}
