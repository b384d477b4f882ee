// The parts that anyone's file needs, all at hand, for the library and other code that cannot wait for a module.
import { familyOf, familyOfData, type AnyPuzzleFile, type FamilyName } from "../puzzle/family.ts";
import { gridFile } from "../puzzle/grid-part.ts";
import type { FilePart } from "../puzzle/part.ts";
import { planFile } from "../puzzle/plan/part.ts";
import { gridSolver } from "../solve/grid-part.ts";
import { planSolver } from "../solve/plan/part.ts";
import { ownGrid } from "../words/grid-own.ts";
import { ownPlan } from "../words/plan/own.ts";
import type { AtHand } from "./family.ts";

type OwnParts = AtHand<"file" | "solver" | "own">;

const OWN_PARTS: OwnParts = {
  grid: { file: gridFile, solver: gridSolver, own: ownGrid },
  plan: { file: planFile, solver: planSolver, own: ownPlan },
};

export const ownPartsFor = (file: AnyPuzzleFile): OwnParts[FamilyName] => OWN_PARTS[familyOf(file)];

/** The reader for data that has not been checked yet. */
export const filePartFor = (data: unknown): FilePart => OWN_PARTS[familyOfData(data)].file;
