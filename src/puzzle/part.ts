import type { Document } from "../base/text/document.ts";
import type { AnyPuzzleFile } from "./family.ts";

/** What a family knows of its files. */
export interface FilePart<File extends AnyPuzzleFile = AnyPuzzleFile> {
  /** Checks a puzzle from anywhere, and spells out every name in it. */
  read(document: Document): File;
  idOf(file: File): string;
  /** The id that its logic gives, which differs only where it has kept an older one. */
  logicIdOf(file: File): string;
}
