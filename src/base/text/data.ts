import { z } from "zod";
import { documentOf, isRecord, parseDocuments, unfenced, type Document, type Path } from "./document.ts";
import { InputError } from "../errors.ts";
import { describeIssue, issuesIn, valueAt } from "./issues.ts";

export type Schema<T> = z.ZodType<T, z.ZodTypeDef, unknown>;

/**
 * Reads YAML or JSON through a schema. The schema decides what a bare word is: `007` is "007" to `z.string()` and 7 to
 * `z.number()`, `yes` is true to `z.boolean()`, `Easy` is "easy" to `z.enum()`, one value is a list of one to `z.array()`,
 * and a key with no value is absent.
 */
export function parseData<T>(text: string, source: string, schema: Schema<T>): T {
  const [first = documentOf({}, source), second] = parseDocuments(unfenced(text), source);
  if (second) throw new InputError(`${second.where([])}: a second document starts here.`, 'Remove the "---" above it.');
  return checkData(first, schema);
}

/** Mending a value may bring what is inside it into view, so it takes a few rounds. */
const ROUNDS = 40;

/** The document's data as the schema wants it, or an InputError that says where it is wrong. */
export function checkData<T>(document: Document, schema: Schema<T>): T {
  let holder = { value: document.value };
  for (let round = 0; ; round++) {
    const result = schema.safeParse(holder.value);
    if (result.success) return result.data;
    if (round === 0) holder = structuredClone(holder);
    const issues = issuesIn(result.error);
    const mended = issues.filter((issue) => mend(holder, ["value", ...issue.path], issue));
    if (mended.length === 0 || round === ROUNDS) throw describeIssue(issues, { ...document, ...holder }, schema);
  }
}

const TRUTHS = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

/** The truth that a word such as `Yes` stands for, if any. */
export const truthTyped = (value: unknown): boolean | undefined =>
  typeof value === "object" ? undefined : TRUTHS.get(String(value).trim().toLowerCase());

/** What a typed value plainly means to a schema that refused it. */
function meant(value: unknown, issue: z.ZodIssue): unknown {
  if (!["string", "number", "boolean"].includes(typeof value)) return value;
  const typed = String(value).normalize("NFKC").trim().toLowerCase();
  const among = (options: readonly unknown[]): unknown =>
    options.find((option) => String(option).toLowerCase() === typed) ?? value;
  if (issue.code === "invalid_enum_value" || issue.code === "invalid_union_discriminator") return among(issue.options);
  if (issue.code === "invalid_literal") return among([issue.expected]);
  if (issue.code !== "invalid_type" || issue.received !== typeof value) return value;
  // An enum gives its values in quotes as the type that it expects.
  if (issue.expected === "string" || issue.expected.startsWith("'")) return String(value);
  if (issue.expected === "number" && /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(typed)) return Number(typed);
  if (issue.expected === "boolean") return TRUTHS.get(typed) ?? value;
  return issue.expected === "array" ? [value] : value;
}

function mend(root: unknown, path: Path, issue: z.ZodIssue): boolean {
  const [parent, key] = [valueAt(root, path.slice(0, -1)), path[path.length - 1]];
  const value = valueAt(parent, [key]);
  if (value === null && isRecord(parent)) return delete parent[key];
  const better = meant(value, issue);
  return !Object.is(better, value) && Reflect.set(parent as object, key, better);
}

/** Text that `parse` accepts, in the form that it gives back. */
export const parsed = (parse: (text: string) => string): z.ZodEffects<z.ZodString, string> =>
  z.string().transform((text, context) => {
    try {
      return parse(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue({ code: "custom", message: `${error.problem} ${error.remedy}` });
      return z.NEVER;
    }
  });
