import { planOutline } from "../puzzle/plan/outline.ts";
import type { Family } from "./family.ts";

export const planFamily: Family = {
  name: "plan",
  description: "mysteries: place each person in a building",
  outline: planOutline,
  file: async () => (await import("../puzzle/plan/part.ts")).planFile,
  solver: async () => (await import("../solve/plan/part.ts")).planSolver,
  own: async () => (await import("../words/plan/own.ts")).ownPlan,
  proofreading: async () => (await import("../generate/proofread/plan.ts")).planProofreading,
  themes: async () => (await import("../words/plan/theme-part.ts")).planThemes,
  menu: async () => (await import("../generate/plan/menu.ts")).planMenu,
  maker: async () => (await import("../generate/plan/maker.ts")).planMaker,
  editor: async () => (await import("../generate/plan/editor.ts")).planEditor,
  setter: async () => (await import("../generate/set/plan.ts")).planSetter,
  pictures: async () => (await import("../draw/plan/pictures.ts")).planPictures,
  paper: async () => (await import("../book/plan/part.ts")).planPaper,
  exports: async () => (await import("../export/plan/part.ts")).planExports,
};
