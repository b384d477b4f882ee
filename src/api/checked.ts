import { checkData, type Schema } from "../puzzle/data.ts";
import { documentOf } from "../puzzle/document.ts";

/** Checks a call's options, since a caller in plain JavaScript has no types to warn them. */
export const checked = <T>(options: unknown, schema: Schema<T>): T =>
  checkData(documentOf(options ?? {}, "The options"), schema);
