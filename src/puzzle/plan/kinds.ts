import { KINDS, type Range } from "../kinds.ts";
import type { NamedPlanClue } from "./stored.ts";

type Kind = NamedPlanClue["kind"];
type Key = keyof NamedPlanClue;

/** What a file's clue of one kind holds, besides its kind and text. What makes it true is in `holds`. */
interface PlanKindFacts {
  readonly needs: readonly Key[];
  readonly may?: readonly Key[];
  readonly parts?: Range;
}

const compound = (kind: Kind & keyof typeof KINDS): PlanKindFacts => ({ needs: ["clues"], parts: KINDS[kind].parts });

export const PLAN_KINDS: Readonly<Record<Kind, PlanKindFacts>> = {
  at: { needs: ["who", "where"] },
  occupied: { needs: ["where"], may: ["is", "least", "trait"] },
  compass: { needs: ["who", "of", "way"], may: ["by"] },
  not: compound("not"),
  all: compound("all"),
  any: compound("any"),
  one: compound("one"),
  if: compound("if"),
  count: { ...compound("count"), may: ["is"] },
};

export const PLAN_KIND_NAMES = Object.keys(PLAN_KINDS) as [Kind, ...Kind[]];
