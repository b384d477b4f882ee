// All that a floor plan's sentences call its parts. The wording code and the reader are both handed this.

export interface AreaPhrases {
  readonly name: string;
  /** "the lawn", and "on the lawn". */
  readonly the: string;
  readonly in: string;
}

/** `some` affirms, as in "beside some hay". `any` is denied or counted, as in "beside the hay". */
export type Stance = "some" | "any";

export interface ThingPhrases {
  readonly name: string;
  /** Whether the plan has more than one. */
  readonly several: boolean;
  /** "a chair", and "the chair". `it` is whichever suits the plan. */
  readonly a: string;
  readonly the: string;
  readonly it: string;
  /** "sitting on a chair", and "beside a chair". */
  readonly on: Readonly<Record<Stance, string>>;
  readonly beside: Readonly<Record<Stance, string>>;
}

export interface TraitPhrases {
  readonly name: string;
  /** "someone in glasses", and "nobody in glasses". */
  readonly someone: string;
  readonly nobody: string;
  /** What follows a number: "person in glasses", and "people in glasses". */
  readonly one: string;
  readonly many: string;
}

export interface PlanPhrases {
  /** By their numbers. A prize is "the cup". */
  readonly people: readonly string[];
  readonly areas: readonly AreaPhrases[];
  /** By their names. */
  readonly things: ReadonlyMap<string, ThingPhrases>;
  readonly traits: ReadonlyMap<string, TraitPhrases>;
}
