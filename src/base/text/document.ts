import stripJsonComments from "strip-json-comments";
import { LineCounter, isAlias, isMap, isNode, isScalar, isSeq, parseAllDocuments, type Scalar } from "yaml";
import { InputError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { cutIn } from "./cut-short.ts";
import { giveNote } from "./notes.ts";

export type Path = readonly (string | number)[];

/** Plain data, and a way to tell a person where any part of it was typed. */
export interface Document {
  readonly value: unknown;
  /** Such as `class.yaml, line 12`. */
  where(path: Path): string;
}

/** Data that came from no file, or whose lines are not known. */
export const documentOf = (value: unknown, source: string): Document => ({ value, where: () => source });

/**
 * The documents in a YAML or JSON text. A number that would lose its spelling, such as `007` or `1.50`, stays text.
 * `firstLine` is the line of the file on which the text starts.
 */
export function parseDocuments(text: string, source: string, firstLine = 1): Document[] {
  const tooMany = (): InputError =>
    new InputError(`${source} holds too many values.`, `The limit is ${LIMITS.values}. Split the file.`);
  const slowly = (): Document[] => parseYaml(asYaml(text, source), source, firstLine);
  // The YAML parser needs about a kilobyte for each sign, so they are counted first.
  const affordable = (): boolean => countOf(/[[\]{},:?"'&*!#\n]|-\s/g, text) <= LIMITS.values * 2;
  if (text.length > LIMITS.values && countOf(/[[{,]/g, text) > LIMITS.values) throw tooMany();
  const value = SPLIT_NUMBER.test(text) && affordable() ? undefined : losslessJson(text);
  if (value !== undefined) return [{ value, where: (path) => (affordable() ? slowly()[0].where(path) : source) }];
  if (!affordable()) throw tooMany();
  return slowly();
}

/** `[1,500, 2,500]` is sound JSON, but needs the note that the YAML parser gives. */
const SPLIT_NUMBER = /[[ ]\d{1,3},\d+, +\d/;

const countOf = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;

/** Text pasted from a web page or a chat may bring a Markdown fence. Its lines stay, so that others keep their numbers. */
export function unfenced(text: string): string {
  const end = text.trimEnd().length - 3;
  return /^\s*```/.test(text) && text.startsWith("\n```", end - 1) ? text.slice(0, end).replace(/```.*/, "") : text;
}

/** Pasted text may also have no-break spaces, which YAML does not take as indentation or after a key. */
const plainlySpaced = (text: string): string =>
  text.replace(/^[ \u00a0-]*(?:[\w-]{1,80}:\u00a0)?/gm, (start) => start.replaceAll("\u00a0", " "));

/** The text as the YAML parser is given it. Everything in it keeps its offset. */
export const asYaml = (text: string, source: string): string =>
  /\.jsonl?$/i.test(source) ? stripJsonComments(text) : plainlySpaced(text);

/** JSON.parse is a hundred times as fast, but hides a repeated key and respells numbers. */
function losslessJson(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return JSON.stringify(value).replaceAll(" ", "") === text.replace(/[ \t\n]+/g, "") ? value : undefined;
  } catch {
    return undefined;
  }
}

const REMEDIES: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BLOCK_AS_IMPLICIT_KEY: 'Put quotes around text that has ": " in it, and line up entries that belong together.',
  BAD_SCALAR_START: "Put quotes around text that starts with a sign.",
  BAD_DQ_ESCAPE: "Write a backslash twice between double quotes.",
};
const CHECK_SYNTAX = "Check the commas, quotes, brackets and indentation there and on the line above.";
const MOST_NOTES = 20;
const SMALLER = "Write it out plainly, or split the file.";

function parseYaml(text: string, source: string, firstLine: number): Document[] {
  const lineCounter = new LineCounter();
  const at = (offset: number): string => `${source}, line ${lineCounter.linePos(offset).line + firstLine - 1}`;
  // Its own check for repeated keys takes quadratic time.
  const options = { lineCounter, prettyErrors: false, uniqueKeys: false, schema: "core", logLevel: "silent" } as const;
  let cuts = 0;
  const noteCut = (node: unknown): void => {
    const cut = cuts < MOST_NOTES ? cutIn(node, text) : undefined;
    if (!cut) return;
    cuts++;
    giveNote(`${at(cut.offset)}: ${cut.note}`);
  };
  const plain = plainReader((node) => at(offsetOf(node)), noteCut);
  return parseAllDocuments(text, options).flatMap(({ errors: [error], contents }) => {
    if (error?.code === "RESOURCE_EXHAUSTION") throw new InputError(`${at(error.pos[0])}: it nests too deep.`, SMALLER);
    if (error) {
      const offset = Math.min(error.pos[0], text.trimEnd().length);
      const problem = `${at(offset)}: this is not valid YAML or JSON. ${error.message.slice(0, 200)}.`;
      throw new InputError(problem, REMEDIES[error.code] ?? CHECK_SYNTAX);
    }
    const value = plain(contents, 0);
    return value === null ? [] : [{ value, where: (path: Path) => at(offsetAt(contents, path, text)) }];
  });
}

const offsetOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);
export const typedKey = (key: unknown): string => (isScalar(key) ? (key.source ?? String(key.value)) : "");

/** A block of lines may stand for a list, with an entry on each line that is not blank. */
const offsetInBlock = (block: string, entry: number): number =>
  [...block.matchAll(/(?<=\n)[^\S\n]*\S/g)][entry]?.index ?? 0;

/** Where the path's last key or entry starts; or the nearest thing above it, if it is missing. */
function offsetAt(root: unknown, path: Path, text: string): number {
  let [node, offset] = [root, offsetOf(root)];
  for (const step of path) {
    if (isScalar(node) && node.type === "BLOCK_LITERAL" && typeof step === "number")
      return offsetOf(node) + offsetInBlock(text.slice(offsetOf(node), node.range?.[1]), step);
    const pairs = isMap(node) ? node.items : [];
    const pair =
      pairs.find(({ key }) => typedKey(key) === String(step)) ??
      pairs.find(({ key }) => typedKey(key).toLowerCase() === String(step).toLowerCase());
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    offset = offsetOf(pair?.key ?? node) || offset;
  }
  return offset;
}

function asTyped({ value, source }: Scalar): unknown {
  return typeof value === "string" || value === null || String(value) === source ? value : source;
}

/** Turns nodes into plain data, counting as it goes, so that aliases cannot multiply without end. */
function plainReader(
  at: (node: unknown) => string,
  visit: (node: unknown) => void,
): (node: unknown, depth: number) => unknown {
  const anchors = new Map<string, unknown>();
  let [values, characters] = [0, 0];
  const refuse = (node: unknown, problem: string, remedy: string): never => {
    throw new InputError(`${at(node)}: ${problem}`, remedy);
  };
  return function plain(node: unknown, depth: number): unknown {
    if (isScalar(node)) characters += node.source?.length ?? 0;
    if (++values > LIMITS.values || characters > LIMITS.fileBytes * 4)
      refuse(node, "with its aliases written out, the file holds too many values.", SMALLER);
    if (depth > LIMITS.depth) refuse(node, "it nests too deep, or an alias contains itself.", SMALLER);
    if (isAlias(node)) {
      if (anchors.has(node.source)) return plain(anchors.get(node.source), depth + 1);
      refuse(
        node,
        `the alias *${node.source.slice(0, 80)} has no anchor.`,
        "Put quotes around text that starts with *.",
      );
    }
    visit(node);
    if (isNode(node) && node.anchor) anchors.set(node.anchor, node);
    if (isScalar(node)) return asTyped(node);
    // In a list, a bare `null` is a word like any other.
    if (isSeq(node))
      return node.items.map((item) => plain(item, depth + 1) ?? ((isScalar(item) && item.source) || null));
    if (!isMap(node)) return null;
    const [merged, entries] = [[] as [string, unknown][], new Map<string, unknown>()];
    for (const { key, value } of node.items) {
      if (!isScalar(key))
        refuse(key ?? node, "a key is not plain text.", "Put quotes around text that starts with { or [.");
      const [name, entry] = [typedKey(key), plain(value, depth + 1)];
      if (entries.has(name)) refuse(key, `"${name.slice(0, 80)}" is given twice.`, "Keep one of the two.");
      if (name !== "<<") entries.set(name, entry);
      else
        for (const base of [entry].flat().reverse())
          for (const pair of Object.entries(isRecord(base) ? base : {})) merged.push(pair);
    }
    return Object.fromEntries([...merged, ...entries]);
  };
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
