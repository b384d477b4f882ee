// Changes the data in a YAML or JSON text, and touches only the characters that must change.
import { diffArrays } from "diff";
import { isCollection, isMap, isNode, isPair, isScalar, isSeq, parseDocument, type YAMLMap, type YAMLSeq } from "yaml";
import { InputError } from "../errors.ts";
import { asYaml, isRecord, parseDocuments, typedKey, unfenced, type Path } from "./document.ts";
import { afterKey, entryLines, indented, inFlow, inLines, onItsLine, pairLines } from "./spell.ts";

/** A text for the data that does not depend on the order of keys. */
export const printOf = (value: unknown): string =>
  JSON.stringify(value ?? null, (_, one: unknown) =>
    isRecord(one) ? Object.fromEntries(Object.entries(one).sort(([a], [b]) => (a < b ? -1 : 1))) : one,
  );

export const sameData = (one: unknown, other: unknown): boolean => printOf(one) === printOf(other);

/** The data of a text as it was typed, before any schema has read it. */
export const typedData = (text: string, source: string): unknown =>
  parseDocuments(unfenced(text), source)[0]?.value ?? {};

/** The key of a group that a step of a path means. People type some keys with capitals. */
const keyMeant = (group: unknown, step: Path[number]): Path[number] =>
  isRecord(group) && !Object.hasOwn(group, step)
    ? (Object.keys(group).find((key) => key.toLowerCase() === String(step).toLowerCase()) ?? step)
    : step;

/** A copy with a value at a path. `undefined` takes the value out, and any group of keys that it leaves empty. */
export function withValue(data: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (typeof step === "number") {
    // One value may have been typed for a list of one.
    const list: unknown[] = [data ?? []].flat();
    const entry = withValue(list[step], rest, value);
    return list.toSpliced(step, 1, ...(entry === undefined ? [] : [entry]));
  }
  const [group, key] = [isRecord(data) ? data : {}, keyMeant(data, step)];
  const entry = withValue(Object.hasOwn(group, key) ? group[key] : undefined, rest, value);
  const pairs = Object.entries({ ...group, [key]: entry }).filter(([, one]) => one !== undefined);
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

type Splice = [from: number, to: number, text: string];
type Group = YAMLMap | YAMLSeq;

/** An entry that a group is to have: one that it has, by its index, or a new one. */
interface Wanted {
  index?: number;
  key?: string;
  before?: unknown;
  after: unknown;
}

function wantedPairs(map: YAMLMap, before: Record<string, unknown>, after: Record<string, unknown>): Wanted[] {
  const keys = map.items.map(({ key }) => typedKey(key));
  const staying = keys.flatMap((key, index) =>
    key === "<<" || Object.hasOwn(after, key) ? { index, key, before: before[key], after: after[key] } : [],
  );
  // A key that a merge brings in needs a line of its own only to differ.
  const isNew = (key: string): boolean =>
    !keys.includes(key) && !(Object.hasOwn(before, key) && sameData(before[key], after[key]));
  return [...staying, ...Object.keys(after).flatMap((key) => (isNew(key) ? { key, after: after[key] } : []))];
}

/** An entry that leaves where another comes is taken for the same one, changed. */
function wantedEntries(before: readonly unknown[], after: readonly unknown[]): Wanted[] {
  const wanted: Wanted[] = [];
  let [read, leaving] = [0, [] as number[]];
  for (const { added, removed, count } of diffArrays(before.map(printOf), after.map(printOf))) {
    const indexes = added ? leaving : Array.from({ length: count }, () => read++);
    for (const index of removed ? [] : Array.from({ length: count }, (_, i) => indexes.at(i)))
      wanted.push({ index, before: index === undefined ? undefined : before[index], after: after[wanted.length] });
    leaving = removed ? indexes : [];
  }
  return wanted;
}

class Splicer {
  readonly splices: Splice[] = [];
  readonly #text: string;
  readonly #isJson: boolean;

  constructor(text: string, isJson: boolean) {
    [this.#text, this.#isJson] = [text, isJson];
  }

  /** `key` is the node of the value's key, if it has one. */
  change(node: unknown, before: unknown, after: unknown, parent?: Group, key?: unknown): void {
    if (sameData(before, after)) return;
    const wanted =
      isMap(node) && isRecord(before) && isRecord(after)
        ? wantedPairs(node, before, after)
        : isSeq(node) && Array.isArray(before) && Array.isArray(after)
          ? wantedEntries(before, after)
          : [];
    if (!isCollection(node) || !wanted.some(({ index }) => index !== undefined))
      return this.#replace(node, after, parent, key);
    for (const { index, before, after } of wanted) {
      const item: unknown = index === undefined ? undefined : node.items[index];
      if (isPair(item)) this.change(item.value, before, after, node, item.key);
      else if (item !== undefined) this.change(item, before, after, node);
    }
    this.#regroup(node, wanted);
  }

  #replace(node: unknown, value: unknown, parent: Group | undefined, key: unknown): void {
    const [from, to] = [this.#start(node), this.#end(node)];
    const indent = " ".repeat(this.#column(this.#start(key ?? node)));
    // What stood between brackets stays so, and a comment on the line must not become part of a block.
    const staysShort =
      (isCollection(node) && node.flow && node.items.length > 0) || /^[^\n]*#/.test(this.#text.slice(to));
    if (this.#isJson || parent?.flow) this.splices.push([from, to, this.#inBrackets(value, from, true)]);
    else if (key !== undefined) {
      const typed = staysShort ? ` ${onItsLine(value)}` : indented(afterKey(value), indent);
      const isWord = isScalar(node) && to > from && !typed.includes("\n");
      const end = to > from ? to : this.#text.slice(0, from).trimEnd().length;
      this.splices.push(isWord ? [from, to, typed.trimStart()] : [this.#end(key), end, `:${typed}`]);
    } else if (staysShort) this.splices.push([from, to, onItsLine(value)]);
    else this.splices.push([from, to, indented(entryLines(value).slice(2).replaceAll("\n  ", "\n"), indent)]);
  }

  #inBrackets(value: unknown, at: number, mayBreak: boolean): string {
    if (!this.#isJson) return inFlow(value);
    const isFlat = !mayBreak || Object.values(value ?? {}).every((entry) => typeof entry !== "object");
    const indent = /^\s*/.exec(this.#text.slice(this.#lineStart(at), at))![0];
    const json = JSON.stringify(value, null, 2);
    return isFlat ? json.replace(/\n */g, " ").replace(/^\[ (.*) \]$/, "[$1]") : indented(json, indent);
  }

  /** Takes out the entries that are not wanted, and types in the new ones. */
  #regroup(group: Group, wanted: readonly Wanted[]): void {
    const items: unknown[] = group.items;
    const starts = items.map((item) => this.#start(item));
    if (!group.flow && isSeq(group)) starts.forEach((start, i) => (starts[i] = this.#dashBefore(start)));
    const kept = wanted.flatMap(({ index }) => index ?? []);
    const indent = " ".repeat(this.#column(starts[0]));
    const hasLines = !group.flow || this.#opensLine(starts.at(-1)!);
    const joint = `${group.flow ? "," : ""}${hasLines ? `\n${" ".repeat(this.#column(starts.at(-1)!))}` : " "}`;
    const likeTheOthers = isSeq(group) && items.every((item) => isCollection(item) && item.flow);
    const typed = ({ key, after }: Wanted): string => {
      if (group.flow) {
        const value = this.#inBrackets(after, starts.at(-1)!, hasLines);
        return key === undefined ? value : `${this.#inBrackets(key, 0, false)}: ${value}`;
      }
      if (key !== undefined) return indented(pairLines(key, after), indent);
      return likeTheOthers ? `- ${onItsLine(after)}` : indented(entryLines(after), indent);
    };

    let last: number | undefined;
    for (const one of wanted) {
      if (one.index !== undefined) last = one.index;
      else if (last === undefined) this.splices.push([starts[kept[0]], starts[kept[0]], typed(one) + joint]);
      else {
        const end = group.flow ? this.#end(items[last]) : this.#lineEnd(this.#end(items[last]));
        this.splices.push([end, end, joint + typed(one)]);
      }
    }
    items.forEach((item, i) => {
      if (kept.includes(i)) return;
      // Whole lines go, and the comments on lines of their own stay.
      if (!group.flow && this.#opensLine(starts[i]) && (i > kept[0] || this.#opensLine(starts[0])))
        this.splices.push(
          i > kept[0]
            ? [this.#lineStart(starts[i]) - 1, this.#lineEnd(this.#end(item)), ""]
            : [this.#lineStart(starts[i]), this.#lineEnd(this.#end(item)) + 1, ""],
        );
      else
        this.splices.push(
          i < kept.at(-1)! ? [starts[i], starts[i + 1], ""] : [this.#end(items[i - 1]), this.#end(item), ""],
        );
    });
  }

  #start(item: unknown): number {
    const node = isPair(item) ? item.key : item;
    return isNode(node) ? node.range![0] : 0;
  }

  /** Just past the last character that belongs to an entry, before any comment or blank. */
  #end(item: unknown): number {
    if (isPair(item)) return this.#end(item.value ?? item.key);
    if (isCollection(item) && !item.flow) return this.#end(item.items.at(-1));
    const [from, to] = isNode(item) ? item.range! : [0, 0];
    return from + this.#text.slice(from, to).trimEnd().length;
  }

  #dashBefore(offset: number): number {
    return this.#text.slice(0, offset).search(/-(\s+([&!#].*)?)*$/);
  }

  #lineStart(offset: number): number {
    return this.#text.slice(0, offset).lastIndexOf("\n") + 1;
  }

  #lineEnd(offset: number): number {
    return `${this.#text}\n`.indexOf("\n", offset);
  }

  #column(offset: number): number {
    return offset - this.#lineStart(offset);
  }

  #opensLine(offset: number): boolean {
    return this.#text.slice(this.#lineStart(offset), offset).trim() === "";
  }
}

function spliced(text: string, source: string, before: unknown, after: unknown): string {
  const blanked = unfenced(text) === text ? text : text.replace(/^\s*```.*/gm, (fence) => fence.replace(/./g, " "));
  const { contents } = parseDocument(asYaml(blanked, source), { uniqueKeys: false, logLevel: "silent" });
  const isJson = /\.jsonl?$/i.test(source) || /^\s*\{\s*"/.test(blanked);
  if (!isCollection(contents)) {
    const whole = isJson ? JSON.stringify(after, null, 2) : inLines(after as object);
    return `${text.replace(/([^\n])$/, "$1\n")}${whole}\n`;
  }
  const splicer = new Splicer(text, isJson);
  splicer.change(contents, before, after);
  const splices = splicer.splices.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const pieces = splices.map(([from, , typed], i) => text.slice(splices[i - 1]?.[1] ?? 0, from) + typed);
  return pieces.join("") + text.slice(splices.at(-1)?.[1] ?? 0);
}

/** Changing what an alias stands for changes the alias too, which a second round then writes out. */
const ROUNDS = 3;

/**
 * The text with its data as `change` returns it, and its comments and layout kept. `change` is given the data as it was
 * typed. `source` is the file's name, and an empty text gives a new file.
 */
export function editData(text: string, source: string, change: (data: unknown) => unknown): string {
  let edited = text.replaceAll("\r\n", "\n");
  const after: unknown = JSON.parse(JSON.stringify(change(typedData(edited, source)) ?? {}));
  for (let round = 0; round <= ROUNDS; round++) {
    const before = typedData(edited, source);
    if (sameData(before, after))
      return round === 0 ? text : text.includes("\r\n") ? edited.replaceAll("\n", "\r\n") : edited;
    edited = spliced(edited, source, before, after);
  }
  throw new InputError(`${source} is laid out in a way that this change would spoil.`, "Make the change in an editor.");
}
