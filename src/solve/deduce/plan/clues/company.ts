import type { Person } from "../../../../puzzle/plan/model.ts";
import { NO_HOME, type Pencil } from "../pencil.ts";
import type { CellSet, SceneSets } from "../site.ts";
import type { Fact } from "./fact.ts";

/** One person is in another's area, and in one of some cells. */
export class Company implements Fact {
  readonly watches: number;
  readonly who: Person;
  readonly host: Person;
  private readonly cells: CellSet;
  private readonly byArea: readonly CellSet[];

  constructor(site: SceneSets, who: Person, host: Person, cells: CellSet) {
    this.watches = (1 << who) | (1 << host);
    this.who = who;
    this.host = host;
    this.cells = cells;
    this.byArea = site.byArea(cells);
  }

  truth(pencil: Pencil): boolean | undefined {
    const home = pencil.homeOf(this.host);
    if (home !== NO_HOME && pencil.mustBeIn(this.who, this.byArea[home])) return true;
    for (let area = 0; area < this.byArea.length; area++) if (this.canMeet(pencil, area)) return undefined;
    return false;
  }

  read(pencil: Pencil, truth: boolean): void {
    const { who, host, byArea } = this;
    const { areas } = pencil.site;
    if (truth) {
      pencil.keepIn(who, this.cells);
      for (let area = 0; area < areas.length; area++) {
        if (this.canMeet(pencil, area)) continue;
        pencil.keepOut(who, areas[area]);
        pencil.keepOut(host, areas[area]);
      }
      return;
    }
    if (pencil.homeOf(host) !== NO_HOME) pencil.keepOut(who, byArea[pencil.homeOf(host)]);
    if (pencil.homeOf(who) !== NO_HOME && pencil.mustBeIn(who, this.cells))
      pencil.keepOut(host, areas[pencil.homeOf(who)]);
  }

  private canMeet(pencil: Pencil, area: number): boolean {
    return pencil.canBeIn(this.who, this.byArea[area]) && pencil.canBeIn(this.host, pencil.site.areas[area]);
  }
}
