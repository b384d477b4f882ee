import { checkData, type Schema } from "../base/text/data.ts";
import { documentOf } from "../base/text/document.ts";

/** Checks a call's options, since a caller in plain JavaScript has no types to warn them. */
export const checked = <T>(options: unknown, schema: Schema<T>): T =>
  checkData(documentOf(options ?? {}, "The options"), schema);
