import type { FamilyName } from "../../puzzle/family.ts";

const MAKE_PATHS: Record<FamilyName, string> = { grid: "make/", plan: "make/plan/" };

/** Each family has a make page of its own, so that nobody loads a generator that they do not use. */
export const makePath = (family: FamilyName): string => MAKE_PATHS[family];
