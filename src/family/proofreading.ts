// Whoever proofreads has already waited for this module, so every family's part is at hand here.
import { gridProofreading } from "../generate/proofread/grid.ts";
import type { ProofreadingPart } from "../generate/proofread/part.ts";
import { planProofreading } from "../generate/proofread/plan.ts";
import { familyOf, type AnyPuzzleFile, type FamilyName } from "../puzzle/family.ts";

const PROOFREADING_PARTS: Readonly<Record<FamilyName, ProofreadingPart>> = {
  grid: gridProofreading,
  plan: planProofreading,
};

export const proofreadingOf = (file: AnyPuzzleFile): ProofreadingPart => PROOFREADING_PARTS[familyOf(file)];
