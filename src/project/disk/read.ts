import { closeSync, fstatSync, openSync, readSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parseData, type Schema } from "../../base/text/data.ts";
import { decodeText, type Decoding } from "./decode.ts";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { nearest } from "../../base/suggest.ts";

const PIECE = 64 * 1024;

function neighbours(path: string): string[] {
  try {
    return readdirSync(dirname(path));
  } catch {
    return [];
  }
}

function unreadable(path: string, { code, message }: NodeJS.ErrnoException): InputError {
  if (code === "EISDIR") return new InputError(`${path} is a folder.`, "Name a file in it.");
  if (code === "EACCES" || code === "EPERM")
    return new InputError(`You are not allowed to read ${path}.`, "Check the file's permissions.");
  if (code !== "ENOENT" && code !== "ENOTDIR")
    return new InputError(
      `${path} cannot be read (${code ?? message}).`,
      "Check its name, and close it in other programs.",
    );
  const guess = nearest(basename(path), neighbours(path));
  const remedy = guess ? `Did you mean "${join(dirname(path), guess)}"?` : "Check its name and its folder.";
  return new InputError(`There is no file ${path}.`, remedy);
}

/** Stops one piece past the limit, since a pipe does not know its size. */
function readUpTo(path: string, limit: number): Buffer | undefined {
  const file = openSync(path, "r");
  try {
    const { size } = fstatSync(file);
    const pieces: Buffer[] = [];
    for (let total = 0; Math.max(size, total) <= limit;) {
      const piece = Buffer.allocUnsafe(size === 0 ? PIECE : Math.max(size - total, 1024));
      const length = readSync(file, piece);
      if (length === 0) return pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
      pieces.push(piece.subarray(0, length));
      total += length;
    }
    return undefined;
  } finally {
    closeSync(file);
  }
}

export function readBytes(path: string, limit: number = LIMITS.fileBytes): Uint8Array {
  let bytes: Buffer | undefined;
  try {
    bytes = readUpTo(path, limit);
  } catch (error) {
    throw unreadable(path, error as NodeJS.ErrnoException);
  }
  if (!bytes) {
    const most = limit >= 1024 * 1024 ? `${limit / 1024 / 1024} MB` : `${Math.ceil(limit / 1024)} kB`;
    throw new InputError(
      `${path} is larger than the limit of ${most}.`,
      "Check that it is the right file, or split it.",
    );
  }
  return bytes;
}

export const readText = (path: string, limit?: number, decoding?: Decoding): string =>
  decodeText(readBytes(path, limit), path, decoding);

/** A YAML or JSON file, checked by its schema. */
export const readData = <T>(path: string, schema: Schema<T>): T => parseData(readText(path), path, schema);
