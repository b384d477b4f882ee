import { puzzles } from "./web/site/collection.ts";

export const collections = { puzzles };
