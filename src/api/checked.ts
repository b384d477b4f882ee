// A caller in plain JavaScript has no types to warn them.
import type { z } from "zod";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { suggest } from "../base/suggest.ts";
import { checkData, type Schema } from "../base/text/data.ts";
import { documentOf, isRecord } from "../base/text/document.ts";

const SOURCE = "The options";

type OnNote = (message: string) => void;

/** A copy of the value that is only what a file could hold. */
export function plainData(value: unknown, source: string): unknown {
  let values = 0;
  const copied = (part: unknown, depth: number): unknown => {
    if (++values > LIMITS.values || depth > LIMITS.depth)
      throw new InputError(`${source}: the data is too large, or contains itself.`, "Pass plain data, as a file has.");
    // No text or number, so refused wherever it is read. A method that nothing reads does no harm.
    if (typeof part === "function" || typeof part === "symbol") return { [typeof part]: true };
    if (Array.isArray(part))
      return Array.from({ length: Math.min(part.length, LIMITS.values) }, (_, i) => copied(part[i], depth + 1));
    if (!isRecord(part)) return part;
    return Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, copied(inner, depth + 1)]));
  };
  return copied(value, 0);
}

function recordOf(options: unknown): Record<string, unknown> {
  if (isRecord(options)) return options;
  if (options === undefined || options === null) return {};
  throw new InputError(
    `The options are ${Array.isArray(options) ? "an array" : `a ${typeof options}`}.`,
    "Pass an object.",
  );
}

/** Checks a call's options. Any call may have `onNote`. */
export function checked<T>(call: unknown, schema: Schema<T>): T & { onNote?: OnNote } {
  const { onNote, ...options } = recordOf(call);
  const data = checkData(documentOf(plainData(options, SOURCE), SOURCE), schema);
  if (onNote === undefined || onNote === null) return data as T & object;
  if (typeof onNote !== "function")
    throw new InputError(`${SOURCE}: "onNote" is not a function.`, "Pass one, or leave it out.");
  return { ...data, onNote: onNote as OnNote };
}

/** For a call that has always passed over unknown options: it still does, with a note. */
export function checkedLoosely<T extends z.AnyZodObject>(call: unknown, schema: T): z.infer<T> & { onNote?: OnNote } {
  // `puzzles.map(word)` passes an index.
  const options = typeof call === "number" ? {} : recordOf(call);
  const known = Object.keys(schema.shape);
  const { onNote = console.warn } = checked({ onNote: options.onNote }, schema.partial());
  for (const key of Object.keys(options))
    if (key !== "onNote" && !known.includes(key))
      onNote(`${SOURCE}: there is no option "${key}", so it is ignored. ${suggest(key, known)}`);
  return checked({ ...Object.fromEntries(known.map((key) => [key, options[key]])), onNote }, schema);
}
