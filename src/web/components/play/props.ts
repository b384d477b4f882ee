import type { AnyPuzzle } from "../../../puzzle/family.ts";
import type { Language } from "../../../words/language/language.ts";
import type { DeskOptions } from "../../play/elements/desk.ts";

export interface PlayerProps<Puzzle extends AnyPuzzle = AnyPuzzle> extends Pick<DeskOptions, "next" | "lesson"> {
  puzzle: Puzzle;
  language: Language;
}
