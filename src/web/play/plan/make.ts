import { planMenu } from "../../../generate/plan/menu.ts";
import { planOutline } from "../../../puzzle/plan/outline.ts";
import type { Setting } from "../../../words/plan/setting.ts";
import { GRID_STAGE } from "../grid/stage.ts";
import type { MakePart } from "../make/part.ts";
import { SettingFields } from "./elements/setting-fields.ts";
import { PLAN_STAGE } from "./stage.ts";

export const PLAN_MAKE: MakePart<Setting> = {
  menu: planMenu,
  outline: planOutline,
  // Without the grid's, the bundler would split the script of every grid's page into more files.
  stages: { grid: () => GRID_STAGE, plan: () => PLAN_STAGE },
  fieldsIn: (form) => new SettingFields(form),
  worker: () => new Worker(new URL("./make.worker.ts", import.meta.url), { type: "module" }),
};
