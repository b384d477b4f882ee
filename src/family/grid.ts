import { gridOutline } from "../puzzle/outline.ts";
import type { Family } from "./family.ts";

export const gridFamily: Family = {
  name: "grid",
  description: "zebra puzzles: match each person with their things",
  outline: gridOutline,
  file: async () => (await import("../puzzle/grid-part.ts")).gridFile,
  solver: async () => (await import("../solve/grid-part.ts")).gridSolver,
  own: async () => (await import("../words/grid-own.ts")).ownGrid,
  proofreading: async () => (await import("../generate/proofread/grid.ts")).gridProofreading,
  themes: async () => (await import("../words/theme/grid-part.ts")).gridThemes,
  menu: async () => (await import("../generate/grid-menu.ts")).gridMenu,
  maker: async () => (await import("../generate/grid-maker.ts")).gridMaker,
  editor: async () => (await import("../generate/grid-editor.ts")).gridEditor,
  setter: async () => (await import("../generate/set/grid.ts")).gridSetter,
  pictures: async () => (await import("../draw/pictures/part.ts")).gridPictures,
  paper: async () => (await import("../book/grid-part.ts")).gridPaper,
  exports: async () => (await import("../export/grid-part.ts")).gridExports,
};
