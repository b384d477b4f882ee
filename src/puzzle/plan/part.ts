import type { FilePart } from "../part.ts";
import { planIn } from "./parse.ts";
import type { PlanFile } from "./stored.ts";

export const planFile: FilePart<PlanFile> = { read: planIn };
