import { picturesIn } from "../../puzzle/pictures.ts";
import { portraitNamed } from "../../puzzle/plan/portrait.ts";
import type { StoredPlan } from "../../puzzle/plan/stored.ts";
import type { PicturesPart } from "../pictures/part.ts";
import { picturesOfThings } from "./legend.ts";

export const planPictures: PicturesPart<StoredPlan> = {
  // A page has its portraits inside it, since a book's would be hundreds of files.
  filed: (puzzle, builtIn) => [
    ...picturesIn([puzzle]).filter((name) => !portraitNamed(name)),
    ...picturesOfThings(puzzle.plan, builtIn),
  ],
};
