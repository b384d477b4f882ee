import type { Signs } from "../marks.ts";
import type { Hint, Subject } from "../subject.ts";
import { standingOf } from "./marks.ts";
import type { PlanSubject } from "./subject.ts";

export function nextPlanHint({ people, placement }: PlanSubject, signs: Signs): Hint | undefined {
  const who = people.find((one) => !standingOf(signs).placed.has(one));
  return who === undefined ? undefined : { kind: "gift", marks: [{ a: placement[who], b: who, match: true }] };
}
export const planSteps: (subject: PlanSubject) => ReturnType<Subject["steps"]> = () => [];
