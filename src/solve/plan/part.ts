import { placementFields, planLogicOf, type PlanFile, type StoredPlan } from "../../puzzle/plan/stored.ts";
import { gradePlan } from "../deduce/plan/grade.ts";
import type { SolverPart } from "../part.ts";
import { analysePlan } from "../prove/plan/analyse.ts";
import { provePlan } from "../prove/plan/prove.ts";
import { solvePlan } from "./verdict.ts";

export const planSolver: SolverPart<StoredPlan, PlanFile> = {
  solve: solvePlan,
  settle(file) {
    const puzzle = planLogicOf(file);
    const analysis = analysePlan(puzzle, { findSpare: false });
    if (analysis.status !== "unique") return analysis;
    return { ...placementFields(file, analysis.answer), difficulty: gradePlan(puzzle) };
  },
  prove: provePlan,
};
