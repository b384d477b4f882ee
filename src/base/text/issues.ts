import { z } from "zod";
import { isRecord, type Document, type Path } from "./document.ts";
import { InputError } from "../errors.ts";
import { nearest, suggest } from "../suggest.ts";

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const step of path)
    value = typeof value === "object" && value && Object.hasOwn(value, step) ? Reflect.get(value, step) : undefined;
  return value;
}

/** A value as a message quotes it: short, and on one line. */
export function quoted(value: unknown): string {
  if (typeof value === "object") return value === null ? "empty" : Array.isArray(value) ? "a list" : "a group of keys";
  const text = String(value);
  return JSON.stringify(text.length > 90 ? `${text.slice(0, 80)}…` : text);
}

/** Zod's issues, with each union replaced by the choice that the value came nearest to. */
export function issuesIn(error: z.ZodError): z.ZodIssue[] {
  return error.issues.flatMap((issue) => {
    if (issue.code !== "invalid_union") return [issue];
    const reach = ([first]: z.ZodIssue[]): number => first.path.length * 2 + (first.code === "invalid_type" ? 0 : 1);
    return issue.unionErrors.map(issuesIn).reduce((best, choice) => (reach(choice) > reach(best) ? choice : best));
  });
}

/** The keys that a schema allows at a path. */
function keysAt(schema: z.ZodTypeAny, path: Path): string[] {
  if (schema instanceof z.ZodObject) {
    const shape = schema.shape as z.ZodRawShape;
    if (path.length === 0) return Object.keys(shape);
    return keysAt(Object.hasOwn(shape, path[0]) ? shape[path[0]] : schema._def.catchall, path.slice(1));
  }
  if (schema instanceof z.ZodArray || schema instanceof z.ZodRecord) return keysAt(schema.element, path.slice(1));
  if (schema instanceof z.ZodUnion || schema instanceof z.ZodDiscriminatedUnion)
    return [...new Set((schema.options as z.ZodTypeAny[]).flatMap((option) => keysAt(option, path)))];
  if (schema instanceof z.ZodLazy) return keysAt(schema.schema, path);
  if (schema instanceof z.ZodPipeline) return [...keysAt(schema._def.in, path), ...keysAt(schema._def.out, path)];
  const inner: z.ZodTypeAny | undefined = schema._def.innerType ?? schema._def.schema;
  return inner ? keysAt(inner, path) : [];
}

/** Such as `book.trim`, or `items` of `clues` entry 3. People count from 1. */
function named(path: Path): string {
  if (path.length === 0) return "the file";
  const last = path.findLastIndex((step) => typeof step === "number");
  if (last === path.length - 1) return `entry ${Number(path[last]) + 1} of ${named(path.slice(0, -1))}`;
  const keys = quoted(path.slice(last + 1).join("."));
  return last < 0 ? keys : `${keys} in ${named(path.slice(0, last + 1))}`;
}

const TYPES: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list, such as [a, b]",
  object: 'a group of keys, each written "key: value"',
};
const UNITS: Readonly<Record<string, string>> = { string: " characters", array: " entries" };

/** Words the first issue. A custom issue's message is its problem, with its remedy on a second line. */
export function describeIssue(issues: readonly z.ZodIssue[], document: Document, schema: z.ZodTypeAny): InputError {
  // A mistyped key also leaves the right one missing, and is the cause.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  // One value may stand for a list of one, and the file then has no entry 1.
  const list = valueAt(document.value, issue.path.slice(0, -1));
  const single = issue.path.at(-1) === 0 && list !== undefined && !Array.isArray(list);
  const path = single ? issue.path.slice(0, -1) : issue.path;
  const [name, value] = [named(path), valueAt(document.value, path)];
  const error = (problem: string, remedy: string, at = path): InputError =>
    new InputError(`${document.where(at)}: ${problem}`, remedy);

  if (issue.code === "unrecognized_keys") {
    const [key] = issue.keys;
    const within = path.length > 0 ? ` in ${name}` : "";
    return error(`there is no key ${quoted(key)}${within}.`, suggest(key, keysAt(schema, path)), [...path, key]);
  }
  if (value === undefined && issue.code !== "custom") {
    const [above, key] = [path.slice(0, -1), String(path.at(-1))];
    const [parent, known] = [valueAt(document.value, above), keysAt(schema, above)];
    const typo = nearest(
      key,
      Object.keys(isRecord(parent) ? parent : {}).filter((other) => !known.includes(other)),
    );
    if (typo === undefined) return error(`${name} is missing.`, "Add it, with a value.");
    return error(`${name} is missing, and there is no key ${quoted(typo)}.`, `Did you mean "${key}"?`, [
      ...above,
      typo,
    ]);
  }
  if (issue.code === "invalid_enum_value" || issue.code === "invalid_union_discriminator")
    return error(`${name} cannot be ${quoted(value)}.`, suggest(String(value), issue.options.map(String)));
  if (issue.code === "invalid_type") {
    const hint =
      issue.expected === "string" && isRecord(value) ? ' Put quotes around text that has ": " or braces.' : "";
    return error(`${name} is ${quoted(value)}.`, `It must be ${TYPES[issue.expected] ?? issue.expected}.${hint}`);
  }
  if (issue.code === "invalid_literal")
    return error(`${name} is ${quoted(value)}.`, `It must be ${quoted(issue.expected)}.`);
  if (issue.code === "too_big" || issue.code === "too_small") {
    const [big, unit] = [issue.code === "too_big", UNITS[issue.type]];
    const bound = issue.code === "too_big" ? issue.maximum : issue.minimum;
    const side = issue.exact ? "exactly" : issue.inclusive ? (big ? "at most" : "at least") : big ? "under" : "over";
    const length = typeof value === "string" || Array.isArray(value) ? value.length : undefined;
    const found = unit && length !== undefined ? `has ${length}${unit}` : `is ${quoted(value)}`;
    if (length === 0 && bound === 1) return error(`${name} is empty.`, "Fill it in.");
    // Zod's own messages start with the type's name; any other was written for the reader.
    const own = /^(String|Array|Number) must/.test(issue.message) ? "" : ` ${issue.message}`;
    return error(`${name} ${found}.`, `It must ${unit ? "have" : "be"} ${side} ${bound}${unit ?? ""}.${own}`);
  }
  const [problem, ...remedy] = issue.message.split("\n");
  if (remedy.length > 0) return error(problem, remedy.join("\n"));
  return error(typeof value === "object" ? `${name} is wrong.` : `${name} cannot be ${quoted(value)}.`, problem);
}
