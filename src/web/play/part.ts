// All that the player's frame knows of a family. The frame is every module here that is not in a family's folder.
import type { View } from "../../solve/deduce/step.ts";
import type { Phrasebook } from "../../words/language/say.ts";
import type { Advice } from "./advice.ts";
import type { Signs } from "./marks.ts";
import type { Session } from "./session.ts";
import type { Pictures, Subject } from "./subject.ts";
import type { FamilyName } from "../../puzzle/family.ts";

/** What a board can ask of the frame. */
export interface DeskLink {
  /** Changes the session, which is then saved and drawn. */
  act(change: (session: Session) => Session): void;
  bringIntoView(cell: HTMLElement): void;
  /** It is aborted when the player leaves the page. */
  readonly signal: AbortSignal;
}

/** What a board is asked to show. */
export interface Showing {
  readonly signs: Signs;
  readonly view?: View;
  readonly autoCross: boolean;
  readonly advice?: Advice;
}

/** A family's board, pens and clues, at work on a page. */
export interface Surface {
  draw(showing: Showing): void;
  /** The screen, or something on it, has changed its size. */
  fit?(): void;
  /** The view that suits the screen, until the player picks one. */
  usualView?(): View;
}

export interface PlayPart<Played extends Subject = Subject> {
  subjectOf(stored: Played["stored"], phrasebook: Phrasebook, pictures: Pictures): Played;
  /** Fills the `.board` and `.pens` of a player, and makes its clues answer to the pointer. */
  surfaceOn(root: HTMLElement, subject: Played, desk: DeskLink): Surface;
}

/** A puzzle's sheet as HTML, and the pictures that its player needs. */
export interface StagedSheet {
  readonly html: string;
  readonly pictures: Pictures;
}

/** What a family needs besides, to show a puzzle that was made or opened in the browser. */
export interface StagePart<Played extends Subject = Subject> extends PlayPart<Played> {
  /** `sitePictures` fetches the list of all that the site has. */
  sheetOf(
    stored: Played["stored"],
    phrasebook: Phrasebook,
    sitePictures: () => Promise<Pictures>,
    signal: AbortSignal,
  ): Promise<StagedSheet>;
}

/** The families that a page can show. */
export type StageParts = Partial<Record<FamilyName, () => StagePart | Promise<StagePart>>>;
