import type { ZebrapressError } from "../../base/errors.ts";
import type { RunningStory } from "./running-story.ts";
import type { Wording } from "../../generate/proofread/part.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import type { Recipe } from "../recipe.ts";
import type { Manifest } from "./manifest.ts";
import type { Line, RunningOrder } from "./running-order.ts";

/** A proved puzzle in a collection's folder. */
export interface Member {
  /** As its file has it. */
  puzzle: AnyPuzzle;
  /** Its file's name in the folder, and what the running order calls it. */
  file: string;
  name: string;
  /** Where the user will find it. */
  source: string;
  origin: "generated" | "edited" | "own";
  /** What to tell the user of its file. */
  doubt?: string;
  /** Of a file that we did not write, or that was edited: its sentences that are not proved. */
  wording?: Wording[];
  /** Of a file as an earlier generator wrote it: the amounts that it worded falsely. */
  falseAmounts?: Wording[];
  /** Its line in the running order. */
  line?: Line;
  /** Its carried clues differ from its file's, since a case that they need has moved or changed. */
  mended?: boolean;
}

/** All that a collection's folder holds, dropped puzzles and second copies included. */
export interface CollectionFolder {
  name: string;
  home: string;
  /** The folder as the user would name it. */
  shown: string;
  language?: string;
  recipe?: Recipe;
  manifest: Manifest;
  runningOrder?: RunningOrder;
  /** Only of a collection that is one mystery. */
  story?: RunningStory;
  /** The user's own and edited puzzles come first. */
  members: Member[];
  /** Of the files that could not be read or proved. The collection cannot be numbered until they are mended. */
  faults: ZebrapressError[];
}

export const isOurs = ({ origin }: Member): boolean => origin !== "own";
