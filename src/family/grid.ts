import { gridOutline } from "../puzzle/outline.ts";
import type { StoredPuzzle } from "../puzzle/stored.ts";
import type { Family } from "./family.ts";

export const gridFamily: Family<StoredPuzzle> = {
  name: "grid",
  description: "zebra puzzles: match each person with their things",
  outline: gridOutline,
  file: async () => (await import("../puzzle/grid-part.ts")).gridFile,
  solver: async () => (await import("../solve/grid-part.ts")).gridSolver,
  themes: async () => (await import("../words/theme/grid-part.ts")).gridThemes,
  menu: async () => (await import("../generate/grid-menu.ts")).gridMenu,
  maker: async () => (await import("../generate/grid-maker.ts")).gridMaker,
  editor: async () => (await import("../generate/grid-editor.ts")).gridEditor,
  pictures: async () => (await import("../draw/pictures/part.ts")).gridPictures,
};
