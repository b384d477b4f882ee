// All that a family of puzzles must supply. `grid.ts` and `plan.ts` are the two records, and `table.ts` lists them.
import type { PicturesPart } from "../draw/pictures/part.ts";
import type { EditorPart } from "../generate/editor.ts";
import type { MakerPart } from "../generate/maker.ts";
import type { MenuPart } from "../generate/menu.ts";
import type { AnyPuzzle, FamilyName } from "../puzzle/family.ts";
import type { Outline } from "../puzzle/outline.ts";
import type { FilePart } from "../puzzle/part.ts";
import type { SolverPart } from "../solve/part.ts";
import type { ThemePart } from "../words/theme/any-theme.ts";

/**
 * A family is made of parts. Each is declared in the room that needs it, and is a module of its own there.
 * All but the outline are loaded when they are first asked for, so a command or a page pays only for those it uses.
 */
export interface Family<Puzzle extends AnyPuzzle = AnyPuzzle> {
  readonly name: FamilyName;
  /** A few words on its puzzles, for the prompts of `new`. */
  readonly description: string;
  /** A puzzle's size, and what tells it from another. */
  readonly outline: Outline<Puzzle>;
  /** Reads anyone's file, and gives it its id. */
  file(): Promise<FilePart>;
  /** Solves, grades and proves. */
  solver(): Promise<SolverPart>;
  /** Reads its themes from their files. */
  themes(): Promise<ThemePart>;
  /** The sizes, grades and stories that can be ordered, and whether a theme can fill them. */
  menu(): Promise<MenuPart>;
  /** Makes puzzles from orders. */
  maker(): Promise<MakerPart<Puzzle>>;
  /** Proofreads a theme, and carries a correction of it into stored puzzles. */
  editor(): Promise<EditorPart<Puzzle>>;
  /** Says which pictures a site must publish for a puzzle. */
  pictures(): Promise<PicturesPart<Puzzle>>;
}
