// A new value as it is typed into a YAML or JSON file.
import { stringify } from "yaml";
import { isRecord } from "./document.ts";

/** A list of words stays on one line up to this length. */
const SHORT = 100;

const isGroup = (value: unknown): value is object => typeof value === "object" && value !== null;

export const indented = (text: string, indent: string): string => text.replace(/\n(?=.)/g, `\n${indent}`);

/** On one line, as it may stand between brackets. */
export function inFlow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inFlow).join(", ")}]`;
  if (isRecord(value)) {
    const pairs = Object.entries(value).map(([key, entry]) => `${inFlow(key)}: ${inFlow(entry)}`);
    return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
  }
  const options = { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 } as const;
  const listed = stringify([value], options).trim().slice(1, -1);
  return listed.includes("\n") ? JSON.stringify(value) : listed;
}

/** On one line, outside brackets, where a comma needs no quotes. */
export function onItsLine(value: unknown): string {
  if (typeof value !== "string") return inFlow(value);
  const plain = stringify(value, { lineWidth: 0 }).trimEnd();
  return plain.includes("\n") ? JSON.stringify(value) : plain;
}

const takesLines = (value: unknown): value is object =>
  isGroup(value) &&
  Object.keys(value).length > 0 &&
  (isRecord(value) || Object.values(value).some(isGroup) || inFlow(value).length > SHORT);

/** Paragraphs that a block of lines gives back as they are. */
const isProse = (value: unknown): value is string =>
  typeof value === "string" && /^\S[^]*\n[^]*\S$/.test(value) && !/[^\P{Cc}\n]|[ \u2028\u2029]\n/u.test(value);

/** What follows a key's colon, indented as if the key had no indent. */
export function afterKey(value: unknown): string {
  if (isProse(value)) return indented(` |-\n${value}`, "  ");
  return takesLines(value) ? indented(`\n${inLines(value)}`, "  ") : ` ${onItsLine(value)}`;
}

export const pairLines = (key: string, value: unknown): string => `${inFlow(key)}:${afterKey(value)}`;

export const entryLines = (value: unknown): string =>
  `- ${indented(takesLines(value) ? inLines(value) : onItsLine(value), "  ")}`;

/** A list or a group of keys, with each entry on lines of its own. */
export const inLines = (value: object): string =>
  (Array.isArray(value) ? value.map(entryLines) : Object.entries(value).map((pair) => pairLines(...pair))).join("\n");
