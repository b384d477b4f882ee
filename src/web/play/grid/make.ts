import { gridMenu } from "../../../generate/grid-menu.ts";
import { gridOutline } from "../../../puzzle/outline.ts";
import type { Theme } from "../../../words/theme/theme.ts";
import type { MakePart } from "../make/part.ts";
import { GridFields } from "./elements/theme-fields.ts";
import { GRID_STAGE } from "./stage.ts";

export const GRID_MAKE: MakePart<Theme> = {
  menu: gridMenu,
  outline: gridOutline,
  stages: { grid: () => GRID_STAGE },
  fieldsIn: (form) => new GridFields(form),
  worker: () => new Worker(new URL("./make.worker.ts", import.meta.url), { type: "module" }),
};
