import type { Answer, Puzzle } from "../../../puzzle/model.ts";
import type { StoredPuzzle } from "../../../puzzle/stored.ts";
import type { Subject } from "../subject.ts";

export interface GridSubject extends Subject {
  readonly stored: StoredPuzzle;
  readonly puzzle: Puzzle;
  readonly answer: Answer;
}
