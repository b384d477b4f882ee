import type { StoredPlan } from "../../../puzzle/plan/stored.ts";
import type { Phrasebook } from "../../../words/language/say.ts";
import { serve } from "../make/work.ts";
import type { Pictures } from "../subject.ts";
import { planSubject } from "./subject-of.ts";
import { planSheet } from "./view/sheet.ts";

export interface SheetTask {
  readonly stored: StoredPlan;
  readonly phrasebook: Phrasebook;
  readonly pictures: Pictures;
}

serve(({ stored, phrasebook, pictures }: SheetTask): string[] => [
  planSheet(planSubject(stored, phrasebook, pictures)).html,
]);
