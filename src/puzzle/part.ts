import type { Document } from "../base/text/document.ts";
import type { AnyPuzzleFile } from "./family.ts";

/** How a family reads its files. */
export interface FilePart<File extends AnyPuzzleFile = AnyPuzzleFile> {
  /** Checks a puzzle from anywhere, and spells out every name in it. */
  read(document: Document): File;
}
