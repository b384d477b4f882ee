import { STEPS, type CompassClue, type Person } from "../../../../puzzle/plan/model.ts";
import { lowest } from "../../bits.ts";
import type { Pencil } from "../pencil.ts";
import type { Fact } from "./fact.ts";

/** A set of distances from -11 to 11 has the bit of each, this far up. */
const ZERO = 12;
const EVERY_DISTANCE = (1 << (2 * ZERO)) - 1;

/** The lines that lie at one of these distances from one of these lines. */
function reach(lines: number, distances: number): number {
  let reached = 0;
  for (let rest = lines; rest; rest &= rest - 1) reached |= distances >> (ZERO - lowest(rest));
  return reached;
}

/** One person is further that way than another. */
export class Bearing implements Fact {
  readonly watches: number;
  readonly who: Person;
  readonly of: Person;
  readonly inRows: boolean;
  private forth = 0;
  private back = 0;

  constructor({ who, of, way, by }: CompassClue) {
    const [down, across] = STEPS[way];
    this.who = who;
    this.of = of;
    this.watches = (1 << who) | (1 << of);
    this.inRows = down !== 0;
    for (let distance = 1; distance < ZERO; distance++) {
      if (distance !== (by ?? distance)) continue;
      this.forth |= 1 << (ZERO + distance * (down + across));
      this.back |= 1 << (ZERO - distance * (down + across));
    }
  }

  truth(pencil: Pencil): boolean | undefined {
    const own = this.linesOf(pencil, this.who);
    const other = this.linesOf(pencil, this.of);
    if (!(own & reach(other, this.forth))) return false;
    return own & reach(other, EVERY_DISTANCE & ~this.forth) ? undefined : true;
  }

  read(pencil: Pencil, truth: boolean): void {
    this.follow(pencil, this.who, truth);
    this.follow(pencil, this.of, truth);
  }

  /** The lines that one of the two can be in, by where the other can be. */
  linesFor(pencil: Pencil, person: Person, truth: boolean): number {
    const distances = person === this.who ? this.forth : this.back;
    const lines = this.linesOf(pencil, person === this.who ? this.of : this.who);
    return reach(lines, truth ? distances : EVERY_DISTANCE & ~distances);
  }

  private linesOf(pencil: Pencil, person: Person): number {
    return this.inRows ? pencil.rowsOf(person) : pencil.columnsOf(person);
  }

  private follow(pencil: Pencil, person: Person, truth: boolean): void {
    const lost = ~this.linesFor(pencil, person, truth);
    pencil.crossLines(person, this.inRows ? lost : 0, this.inRows ? 0 : lost);
  }
}
