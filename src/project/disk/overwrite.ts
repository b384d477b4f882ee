import { statSync } from "node:fs";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { isRecord } from "../../base/text/document.ts";
import { readBytes } from "./read.ts";

/** What a command writes, and how to know an earlier one. */
export interface FileKind {
  /** Such as "a puzzle". */
  readonly name: string;
  /** It may throw at bytes that it cannot read. */
  recognises(bytes: Uint8Array): boolean;
}

/** One puzzle. A list of several is somebody's collection. */
export const PUZZLE_JSON: FileKind = {
  name: "a puzzle",
  recognises(bytes) {
    const data: unknown = JSON.parse(new TextDecoder().decode(bytes));
    return isRecord(data) && (Array.isArray(data.categories) || isRecord(data.plan)) && Array.isArray(data.clues);
  },
};

function isOfKind(path: string, kind: FileKind): boolean {
  try {
    return kind.recognises(readBytes(path, LIMITS.linesFileBytes));
  } catch {
    return false;
  }
}

/** Refuses to go on if writing there would destroy anything but an earlier file of this kind. */
export function checkReplaceable(path: string, kind: FileKind): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing?.isFile() || existing.size === 0 || isOfKind(path, kind)) return;
  throw new InputError(
    `${path} is there already, and is not ${kind.name}.`,
    "It is left as it is. Give --out another name, or remove the file first.",
  );
}
