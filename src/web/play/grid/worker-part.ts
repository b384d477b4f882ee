import { gridMaker } from "../../../generate/grid-maker.ts";
import { gridMenu } from "../../../generate/grid-menu.ts";
import { gridOutline } from "../../../puzzle/outline.ts";
import { hasOnlyItsSolution } from "../../../puzzle/search.ts";
import type { StoredPuzzle } from "../../../puzzle/stored.ts";
import type { WorkerPart } from "../make/make.ts";

export const GRID_WORKER: WorkerPart<StoredPuzzle> = {
  menu: gridMenu,
  maker: gridMaker,
  outline: gridOutline,
  isSound: hasOnlyItsSolution,
};
