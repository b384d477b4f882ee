// Another program may use one of our optional fields for something else, so an odd value is set aside with a note.
import { z } from "zod";
import { InputError } from "../base/errors.ts";
import { checkData } from "../base/text/data.ts";
import { documentOf, isRecord, type Path } from "../base/text/document.ts";
import { quoted } from "../base/text/issues.ts";
import type { Remarks } from "./remarks.ts";
import type { Category } from "./stored.ts";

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

type Listed = Pick<Category, "pictures" | "cards" | "fullNames">;

/** A list's pictures, cards and full names, where it has one for each item. */
export function forEachItem(list: Listed & Pick<Category, "name" | "items">, path: Path, { note }: Remarks): Listed {
  const { name, items } = list;
  const whole = (key: keyof Listed): string[] | undefined => {
    const entries = list[key];
    if (!entries || entries.length === items.length) return entries;
    const problem = `${name} has ${items.length} items, but ${entries.length} under "${key}", so those are ignored`;
    note(`${key} ${path.join(" ")}`, [...path, key], problem, "Give one for each item.");
    return undefined;
  };
  return { pictures: whole("pictures"), cards: whole("cards"), fullNames: whole("fullNames") };
}
