import { puzzleIn } from "./parse.ts";
import type { FilePart } from "./part.ts";
import type { PuzzleFile } from "./stored.ts";

export const gridFile: FilePart<PuzzleFile> = { read: puzzleIn };
