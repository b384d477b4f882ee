// Splits a file into its puzzles, before any family has read them.
import { isRecord, parseDocuments, unfenced, type Document } from "../../base/text/document.ts";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { A_PUZZLE_HAS } from "../../puzzle/as-typed.ts";
import type { AnyPuzzleFile } from "../../puzzle/family.ts";
import type { FilePart } from "../../puzzle/part.ts";
import { readText } from "../disk/read.ts";

export interface PuzzleDocument {
  readonly document: Document;
  /** The file's name, with the puzzle's place in it if there are several. */
  readonly source: string;
}

export interface PuzzleEntry extends Pick<PuzzleDocument, "source"> {
  readonly file: AnyPuzzleFile;
  /** It has a `solution` of the wrong shape, which was set aside. */
  readonly oddSolution: boolean;
}

const LINES_NAME = /\.(jsonl|ndjson)$/i;

/** The text decides, since people mix up `.json` and `.jsonl`. */
function isLines(text: string, path: string): boolean {
  const [first, second = ""] = text
    .trimStart()
    .split(/\n\s*/, 2)
    .map((line) => line.trimEnd());
  if (first.startsWith("{") && first.endsWith("}") && second.startsWith("{")) return true;
  return LINES_NAME.test(path) && !first.startsWith("[") && first !== "{";
}

export function entryOf({ document, source }: PuzzleDocument, part: FilePart): PuzzleEntry {
  const file = part.read(document);
  return { file, source, oddSolution: !file.solution && isRecord(document.value) && Boolean(document.value.solution) };
}

function* lineEntries(text: string, path: string): Generator<PuzzleDocument> {
  for (let [start, line] = [0, 1]; start < text.length; line++) {
    const end = text.indexOf("\n", start) + 1 || text.length;
    const content = text.slice(start, end).trim();
    start = end;
    if (content === "" || /^(#|\/\/)/.test(content)) continue;
    const source = `${path}, line ${line}`;
    if (content.length > LIMITS.fileBytes)
      throw new InputError(`${source} is too long.`, "Put one puzzle on each line.");
    for (const document of parseDocuments(content.replace(/,$/, ""), path, line)) yield { document, source };
  }
}

function* documentEntries(text: string, path: string): Generator<PuzzleDocument> {
  const documents = parseDocuments(text, path).flatMap(({ value, where }): Document[] =>
    Array.isArray(value) ? value.map((value, i) => ({ value, where: (at) => where([i, ...at]) })) : [{ value, where }],
  );
  for (const [i, document] of documents.entries())
    yield { document, source: documents.length > 1 ? `${path}, puzzle ${i + 1}` : path };
}

/**
 * Every puzzle in a file: JSON or YAML with one, a list or several documents; or JSON Lines.
 * The file is read once. Its puzzles are parsed as they are asked for, so that a long file fits in memory.
 */
export function openDocuments(path: string): Iterable<PuzzleDocument> {
  const text = unfenced(readText(path, LINES_NAME.test(path) ? LIMITS.linesFileBytes : LIMITS.fileBytes));
  const entries = isLines(text, path) ? lineEntries : documentEntries;
  return {
    *[Symbol.iterator](): Generator<PuzzleDocument> {
      let count = 0;
      for (const entry of entries(text, path)) {
        if (++count > LIMITS.count)
          throw new InputError(`${path} holds more than ${LIMITS.count} puzzles.`, "Split the file.");
        yield entry;
      }
      if (count === 0) throw new InputError(`${path} holds no puzzle.`, A_PUZZLE_HAS);
    },
  };
}
