import { join } from "node:path";

/** Staging, the lock and caches. It can be removed whenever nothing runs. */
export const WORK_FOLDER = ".zebrapress";

export const recipesIn = (folder: string): string => join(folder, "content", "collections");
export const puzzlesIn = (folder: string): string => join(folder, "content", "puzzles");
