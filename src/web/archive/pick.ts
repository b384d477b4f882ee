import type { Status } from "../play/progress.ts";
import { inReadersLanguage } from "../../words/language/codes.ts";
import type { Listed } from "./puzzle-index.ts";

/** One that the reader has not solved, while there are any, and never one that needs earlier answers. */
export function randomPuzzle(
  listed: readonly Listed[],
  language: string,
  progress: ReadonlyMap<string, Status>,
): Listed | undefined {
  const own = inReadersLanguage(listed, language).filter(({ dependent }) => !dependent);
  const unsolved = own.filter(({ id }) => progress.get(id) !== "solved");
  const puzzles = unsolved.length > 0 ? unsolved : own;
  return puzzles[Math.floor(Math.random() * puzzles.length)];
}
