import type { Person } from "../../../../puzzle/plan/model.ts";
import { BIT_COUNT, lowest } from "../../bits.ts";
import { NO_HOME, type Pencil } from "../pencil.ts";
import { PLAN_RUNGS, type CountGround } from "../rungs.ts";
import type { CellSet, SceneSets } from "../site.ts";
import type { Fact } from "./fact.ts";

/** A set of numbers has a bit for each. This one runs from `least` to `most`. */
const between = (least: number, most: number): number => (least > most ? 0 : (2 << most) - (1 << least));

export const NO_HOST = -1;

/** So many of some people are in a place, which may be limited to the area of a host. */
export class HeadCount implements Fact {
  readonly watches: number;
  readonly members: number;
  readonly host: Person;
  /** With a host, the place's part in each area. Otherwise there is one. */
  readonly places: readonly CellSet[];
  private readonly counts: number;
  readonly wholeAreas: boolean;
  /** The fewest that there can be, since a host is in their own area. */
  private readonly fewest: number;

  constructor(site: SceneSets, cells: CellSet, members: number, counts: number, host = NO_HOST) {
    this.watches = host === NO_HOST ? members : members | (1 << host);
    this.members = members;
    this.counts = counts;
    this.host = host;
    this.places = host === NO_HOST ? [cells] : site.byArea(cells);
    this.wholeAreas = this.places === site.areas;
    this.fewest = this.wholeAreas && members & (1 << host) ? 1 : 0;
  }

  truth(pencil: Pencil): boolean | undefined {
    let reached = 0;
    for (let area = 0; area < this.places.length; area++)
      if (this.mayApply(pencil, area))
        reached |= between(BIT_COUNT[this.certain(pencil, area)], BIT_COUNT[this.possible(pencil, area)]);
    return !(reached & ~this.counts) || (reached & this.counts ? undefined : false);
  }

  read(pencil: Pencil, truth: boolean, rung: number): void {
    const counts = (truth ? this.counts : ~this.counts) & between(this.fewest, BIT_COUNT[this.members]);
    const home = this.host === NO_HOST ? 0 : pencil.homeOf(this.host);
    for (let area = 0; area < this.places.length; area++) {
      if (home === NO_HOME ? !this.mayApply(pencil, area) : area !== home) continue;
      if (rung === PLAN_RUNGS["head-count"]) this.countLines(pencil, area, counts);
      else this.countPeople(pencil, area, counts, rung > PLAN_RUNGS.clue);
    }
  }

  /** Whether the place is known, and the counts leave only this one. If they leave none, the host is elsewhere. */
  private settles(pencil: Pencil, area: number, left: number, count: number): boolean {
    if (left) return left === 1 << count && (this.host === NO_HOST || pencil.homeOf(this.host) === area);
    if (this.host === NO_HOST) pencil.broken = true;
    else pencil.keepOut(this.host, pencil.site.areas[area]);
    return false;
  }

  private countPeople(pencil: Pencil, area: number, counts: number, withPossible: boolean): void {
    const certain = this.certain(pencil, area);
    const least = BIT_COUNT[certain];
    pencil.witness?.count("certain", area, certain, 0, 0);
    if (this.settles(pencil, area, (counts >> least) << least, least))
      this.send(pencil, area, this.members & ~certain, false);
    if (!withPossible) return;
    const possible = this.possible(pencil, area);
    const most = BIT_COUNT[possible];
    pencil.witness?.count("possible", area, possible, 0, 0);
    if (this.settles(pencil, area, counts & between(0, most), most)) this.send(pencil, area, possible, true);
    // A denied count, such as "not exactly two", can take both bounds.
    pencil.witness?.count("both", area, possible, 0, 0);
    const left = counts & between(least, most);
    if (this.settles(pencil, area, left, least)) this.send(pencil, area, possible & ~certain, false);
    else if (this.settles(pencil, area, left, most)) this.send(pencil, area, possible, true);
  }

  private send(pencil: Pencil, area: number, people: number, inside: boolean): void {
    for (let rest = people; rest; rest &= rest - 1)
      if (inside) pencil.keepIn(lowest(rest), this.places[area]);
      else pencil.keepOut(lowest(rest), this.places[area]);
  }

  private countLines(pencil: Pencil, area: number, counts: number): void {
    const { everyone, filledRows, filledColumns } = pencil.site;
    const place = this.places[area];
    let rows = 0;
    let columns = 0;
    let innerRows = filledRows;
    let innerColumns = filledColumns;
    for (let row = 0; row < pencil.rows; row++) {
      const open = pencil.openIn(row, this.members);
      if (open & place[row]) rows |= 1 << row;
      if (open & ~place[row]) innerRows &= ~(1 << row);
      columns |= open & place[row];
      innerColumns &= ~(open & ~place[row]);
    }
    this.byLines(pencil, area, counts, "spans", rows, 0);
    this.byLines(pencil, area, counts, "spans", 0, columns);
    if (this.members !== everyone) return;
    this.byLines(pencil, area, counts, "fills", innerRows, 0);
    this.byLines(pencil, area, counts, "fills", 0, innerColumns);
  }

  /** A place holds at most one person for each line that it spans, and at least one for each that it fills. */
  private byLines(
    pencil: Pencil,
    area: number,
    counts: number,
    ground: CountGround,
    rows: number,
    columns: number,
  ): void {
    const lines = BIT_COUNT[rows | columns];
    if (!lines) return;
    pencil.witness?.count(ground, area, 0, rows, columns);
    const left = ground === "spans" ? counts & between(0, lines) : (counts >> lines) << lines;
    if (!this.settles(pencil, area, left, lines)) return;
    for (let row = 0; row < pencil.rows; row++) {
      const inLines = rows & (1 << row) ? -1 : columns;
      const empty = ground === "spans" ? inLines & ~this.places[area][row] : ~inLines & this.places[area][row];
      for (let person = 0; person < pencil.people; person++) pencil.cross(person, row, empty);
    }
  }

  /** Why the count cannot have this truth in an area, where it cannot. */
  failsBy(pencil: Pencil, area: number, truth: boolean): CountGround {
    const counts = (truth ? this.counts : ~this.counts) & between(this.fewest, BIT_COUNT[this.members]);
    if (!(counts >> BIT_COUNT[this.certain(pencil, area)])) return "certain";
    return counts & between(0, BIT_COUNT[this.possible(pencil, area)]) ? "both" : "possible";
  }

  mayApply(pencil: Pencil, area: number): boolean {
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
