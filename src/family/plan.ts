import { planOutline } from "../puzzle/plan/outline.ts";
import type { StoredPlan } from "../puzzle/plan/stored.ts";
import type { Family } from "./family.ts";

/** Stands in for a part that plans do not have yet. */
export const notYet = (): Promise<never> => Promise.reject(new Error("Floor plans cannot do this yet."));

export const planFamily: Family<StoredPlan> = {
  name: "plan",
  called: "floor plans",
  description: "mysteries: place each person in a building",
  outline: planOutline,
  themes: notYet,
  menu: notYet,
  maker: notYet,
  editor: notYet,
};
