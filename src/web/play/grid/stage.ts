import type { StagePart } from "../part.ts";
import { GRID_PLAY } from "./part.ts";
import { gridSubject } from "./subject-of.ts";
import { gridSheet } from "./view/sheet.ts";
import type { GridSubject } from "./subject.ts";

export const GRID_STAGE: StagePart<GridSubject> = {
  ...GRID_PLAY,
  async sheetOf(stored, phrasebook, sitePictures) {
    const pictures = stored.categories.some((category) => category.pictures) ? await sitePictures() : {};
    return { html: gridSheet(gridSubject(stored, phrasebook, pictures)).html, pictures };
  },
};
