// All that a family of puzzles must supply. `grid.ts` and `plan.ts` are the two records, and `table.ts` lists them.
//
// A third family starts with its name and types in puzzle/family.ts. The type check then names each table that lacks
// it: the one here, and those of the rooms above, which have its player and its words for `solve`.
import type { PaperPart } from "../book/part.ts";
import type { PicturesPart } from "../draw/pictures/part.ts";
import type { ExportPart } from "../export/part.ts";
import type { EditorPart } from "../generate/editor.ts";
import type { MakerPart } from "../generate/maker.ts";
import type { MenuPart } from "../generate/menu.ts";
import type { ProofreadingPart } from "../generate/proofread/part.ts";
import type { SetterPart } from "../generate/set/part.ts";
import type { FamilyName } from "../puzzle/family.ts";
import type { Outline } from "../puzzle/outline.ts";
import type { FilePart } from "../puzzle/part.ts";
import type { SolverPart } from "../solve/part.ts";
import type { OwnPart } from "../words/own-part.ts";
import type { ThemePart } from "../words/theme/any-theme.ts";

/** Each part is declared in the room that needs it, and each family's is a module of its own there. */
export interface FamilyParts {
  /** Reads anyone's file, and gives it its id. */
  file: FilePart;
  /** Solves, grades and proves. */
  solver: SolverPart;
  /** Words a file where it has no words, and explains it. */
  own: OwnPart;
  /** Reads a file's sentences back to its clues. */
  proofreading: ProofreadingPart;
  /** Reads its themes from their files. */
  themes: ThemePart;
  /** The sizes, grades and stories that can be ordered, and whether a theme can fill them. */
  menu: MenuPart;
  /** Makes puzzles from orders. */
  maker: MakerPart;
  /** Proofreads a theme, and carries a correction of it into stored puzzles. */
  editor: EditorPart;
  /** Helps a setter to write a puzzle of their own, and finishes a draft. */
  setter: SetterPart;
  /** Says which pictures a site must publish. */
  pictures: PicturesPart;
  /** Sets its puzzles, hints, answers and guide in books, worksheets, cuttings and covers. */
  paper: PaperPart;
  /** Gives the formats what they show. */
  exports: ExportPart;
}

/** A part is loaded when it is first asked for, so a command or a page pays only for those that it uses. */
export type Family = { readonly [Part in keyof FamilyParts]: () => Promise<FamilyParts[Part]> } & {
  readonly name: FamilyName;
  /** A few words on its puzzles, for the prompts of `new`. */
  readonly description: string;
  /** A puzzle's size, and what tells it from another. It is small, and always at hand. */
  readonly outline: Outline;
};

/** Some parts of every family, imported outright, for the library and other code that cannot wait for a module. */
export type AtHand<Some extends keyof FamilyParts> = Readonly<Record<FamilyName, Readonly<Pick<FamilyParts, Some>>>>;
