import { planOutline } from "../puzzle/plan/outline.ts";
import type { StoredPlan } from "../puzzle/plan/stored.ts";
import type { Family } from "./family.ts";

export const planFamily: Family<StoredPlan> = {
  name: "plan",
  description: "mysteries: place each person in a building",
  outline: planOutline,
  file: async () => (await import("../puzzle/plan/part.ts")).planFile,
  solver: async () => (await import("../solve/plan/part.ts")).planSolver,
  themes: async () => (await import("../words/plan/theme-part.ts")).planThemes,
  menu: async () => (await import("../generate/plan/menu.ts")).planMenu,
  maker: async () => (await import("../generate/plan/maker.ts")).planMaker,
  editor: async () => (await import("../generate/plan/editor.ts")).planEditor,
  pictures: async () => (await import("../draw/plan/pictures.ts")).planPictures,
};
