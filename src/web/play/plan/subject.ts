import type { Cell, Person, PlanPuzzle } from "../../../puzzle/plan/model.ts";
import type { StoredPlan } from "../../../puzzle/plan/stored.ts";
import type { PhraseIn, Values } from "../../../words/language/say.ts";
import type { Subject } from "../subject.ts";

export interface PlanSubject extends Subject {
  readonly stored: StoredPlan;
  readonly puzzle: PlanPuzzle;
  readonly people: readonly Person[];
  readonly placement: readonly Cell[];
  /** The cells where someone could be. */
  readonly open: ReadonlySet<Cell>;
  /** A phrase of the `planPlay` section. */
  own(key: PhraseIn<"planPlay">, values?: Values): string;
}
