// A setter's puzzles that are in no book yet. Each is a puzzle file like any other.
import { join } from "node:path";
import { InputError } from "../../base/errors.ts";
import { documentOf } from "../../base/text/document.ts";
import { typedData } from "../../base/text/edit.ts";
import { filePartFor } from "../../family/own.ts";
import { amended } from "../../project/collection/amend.ts";
import { readPuzzles } from "../../project/collection/puzzle-files.ts";
import { filesIn } from "../../project/disk/content.ts";
import { THEME_FILE, themeIdOf } from "../../project/theme-files.ts";
import type { AnyPuzzleFile } from "../../puzzle/family.ts";
import { editFile } from "./change.ts";

export const draftsIn = (folder: string): string => join(folder, "content", "drafts");

/** By their names. */
export const draftFiles = (folder: string): Map<string, string> =>
  new Map(filesIn(draftsIn(folder), THEME_FILE).map((path) => [themeIdOf(path), path]));

export function draftPath(folder: string, name: string): string {
  const path = draftFiles(folder).get(name);
  if (path) return path;
  throw new InputError(`There is no draft "${name}".`, "It may have been placed in a book. Choose another.");
}

export const readDraft = (path: string): AnyPuzzleFile => readPuzzles(path)[0];

export const checkedPuzzle = (data: unknown): AnyPuzzleFile => filePartFor(data).read(documentOf(data, "The draft"));

/** Nothing is written unless the new text reads as a puzzle. */
export const writeDraft = (path: string, change: (typed: unknown) => unknown): void =>
  editFile(path, change, (text) => checkedPuzzle(typedData(text, path)));

export function changeDraft(path: string, change: (file: AnyPuzzleFile) => AnyPuzzleFile): void {
  const before = readDraft(path);
  const after = change(before);
  writeDraft(path, (typed) => amended(typed, before, after));
}
