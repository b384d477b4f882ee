import type { PlayPart } from "../part.ts";
import { PlanSurface } from "./elements/surface.ts";
import { planSubject } from "./subject-of.ts";
import type { PlanSubject } from "./subject.ts";

export const PLAN_PLAY: PlayPart<PlanSubject> = {
  subjectOf: planSubject,
  surfaceOn: (root, subject, desk) => new PlanSurface(root, subject, desk),
};
