import type { AnyPuzzle } from "../../../puzzle/family.ts";
import type { Language } from "../../../words/language/language.ts";
import type { PlayerData } from "../../play/elements/player.ts";

export interface PlayerProps<Puzzle extends AnyPuzzle = AnyPuzzle> extends Pick<
  PlayerData,
  "next" | "lesson" | "script"
> {
  puzzle: Puzzle;
  language: Language;
}
