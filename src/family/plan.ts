import { planOutline } from "../puzzle/plan/outline.ts";
import type { StoredPlan } from "../puzzle/plan/stored.ts";
import type { Family } from "./family.ts";

/** Stands in for a part that plans do not have yet. */
export const notYet = (): Promise<never> => Promise.reject(new Error("Floor plans cannot do this yet."));

/** Floor plans. */
export const planFamily: Family<StoredPlan> = {
  name: "plan",
  outline: planOutline,
};
