import { planMaker } from "../../../generate/plan/maker.ts";
import { planMenu } from "../../../generate/plan/menu.ts";
import { planOutline } from "../../../puzzle/plan/outline.ts";
import { hasOnlyItsPlacement } from "../../../puzzle/plan/search.ts";
import type { StoredPlan } from "../../../puzzle/plan/stored.ts";
import type { WorkerPart } from "../make/make.ts";

export const PLAN_WORKER: WorkerPart<StoredPlan> = {
  menu: planMenu,
  maker: planMaker,
  outline: planOutline,
  isSound: hasOnlyItsPlacement,
};
