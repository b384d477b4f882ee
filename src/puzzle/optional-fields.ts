// Another program may use one of our optional fields for something else, so an odd value is set aside with a note.
import { z } from "zod";
import { InputError } from "../base/errors.ts";
import { checkData } from "../base/text/data.ts";
import { documentOf, isRecord, type Path } from "../base/text/document.ts";
import { quoted } from "../base/text/issues.ts";
import type { Remarks } from "./remarks.ts";

/** An author who writes `layout: circle` counts on it in their clues. */
const NO_RING = 'The first place and the last are never neighbours: for a ring, add that case with "any".';

/**
 * Looks again at each field that the schema dropped from `read`. One that was only typed loosely, as `Row` or `yes`
 * are, is put back. Any other gets a note.
 */
export function withOptionalFields<T extends object>(
  read: T,
  typed: unknown,
  fields: z.ZodRawShape,
  path: Path,
  { note }: Remarks,
): T {
  const mended: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(isRecord(typed) ? typed : {})) {
    if (!Object.hasOwn(fields, key) || value == null || Reflect.get(read, key) !== undefined) continue;
    if (typeof value === "string" && value.trim() === "") continue;
    const field = fields[key];
    try {
      mended[key] = checkData(documentOf(value, key), field instanceof z.ZodCatch ? field.removeCatch() : z.string());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const remedy = key === "layout" ? `${error.remedy} ${NO_RING}` : error.remedy;
      const fault = typeof value === "object" ? "is not in the shape that we read" : `cannot be ${quoted(value)}`;
      note(key, [...path, key], `"${key}" ${fault}, so it is ignored`, remedy);
    }
  }
  return { ...read, ...mended };
}
