import { familyOfData, type AnyPuzzle, type FamilyName } from "../../puzzle/family.ts";
import { gridInLink } from "./grid/open.ts";
import { fieldsOf } from "./storage.ts";
import { LinkError, unpackPuzzle } from "./make/link.ts";
import { PLAN_FORMAT } from "../../puzzle/plan/format.ts";

const OPENERS: Record<FamilyName, (value: unknown) => AnyPuzzle | Promise<AnyPuzzle>> = {
  grid: gridInLink,
  plan: async (value) => (await import("./plan/open.ts")).planInLink(value),
};

export async function openLink(fragment: string): Promise<AnyPuzzle> {
  const value = await unpackPuzzle(fragment);
  const { format } = fieldsOf(value);
  if (typeof format === "number" && format > PLAN_FORMAT) throw new LinkError("newer");
  return OPENERS[familyOfData(value)](value);
}
