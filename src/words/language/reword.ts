import { withArticle } from "./article.ts";
import type { Dialect, Sense, WordList } from "./dialect.ts";
import type { Grammar } from "./language.ts";
import { capitalise } from "./splice.ts";
import { literal } from "../../base/text/literal.ts";

/** A text in the dialect. In a title, every word that is put in gets a capital. */
export type Reword = (text: string, title?: boolean) => string;

interface Respelling {
  from: string;
  to: string;
  sense?: Sense;
}

/** Entries by their first word, in lower case. */
type Index = Map<string, Respelling[]>;

const SLOT = /\{[\w. ]+\}/.source;
const SLOT_OR_WORD = new RegExp(String.raw`${SLOT}|[\p{L}\d]+`, "gu");
const IRREGULAR = /([sxz.]|[cs]h|[^aeiou]y)$/;
const SMALL_WORDS = new Set(["a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to"]);

const listed = (words: WordList, sense?: Sense): Respelling[] =>
  Object.entries(words).map(([from, to]) => ({ from, to, sense }));

const longestFirst = (a: Respelling, b: Respelling): number => b.from.length - a.from.length;

/** A plural follows its word, where both are made with a plain "s". */
function indexOf(entries: readonly Respelling[]): Index {
  const plurals = entries
    .filter(({ from, to }) => !IRREGULAR.test(from) && !IRREGULAR.test(to))
    .map(({ from, to, sense }) => ({ from: `${from}s`, to: `${to}s`, sense }));
  const index: Index = new Map();
  for (const entry of [...entries, ...plurals]) {
    const [first] = entry.from.toLowerCase().split(/[^\p{L}\d]/u);
    index.set(first, [...(index.get(first) ?? []), entry]);
  }
  return index;
}

function isMeant({ after, notAfter, before, notBefore }: Sense, earlier: string, later: string): boolean {
  const previous = /([\p{L}’]+|[}\]]),? \[?$/u.exec(earlier)?.[1].toLowerCase() ?? ".";
  const next = /^[ -](\p{L}+|\{)/u.exec(later)?.[1].toLowerCase() ?? ".";
  const allows = (word: string, only?: string[], never?: string[]): boolean =>
    (only?.includes(word) ?? true) && !never?.includes(word);
  return allows(previous, after, notAfter) && allows(next, before, notBefore);
}

function standsAt({ from, sense }: Respelling, text: string, start: number): boolean {
  const end = start + from.length;
  const found = text.slice(start, end);
  if ((found !== from && found.toLowerCase() !== from) || /[\p{L}\d]/u.test(text.charAt(end))) return false;
  return !sense || isMeant(sense, text.slice(0, start), text.slice(end));
}

function casedAs(found: string, to: string, title = false): string {
  if (/^\p{Lu}{2,}$/u.test(found)) return to.toUpperCase();
  const cased = title ? to.replace(/[^ -]+/g, (word) => (SMALL_WORDS.has(word) ? word : capitalise(word))) : to;
  return /^\p{Lu}/u.test(found) ? capitalise(cased) : cased;
}

function compile({ words, senses, spellings }: Dialect): { common: Index; respell: (text: string) => string } {
  const parts = new Map(
    spellings.flatMap(({ stems, endings }) =>
      stems.flatMap((stem) => listed(endings).map(({ from, to }) => [stem + from, stem + to] as const)),
    ),
  );
  const escaped = [...parts.keys()].map(literal);
  const pattern = new RegExp([SLOT, ...escaped.sort((a, b) => b.length - a.length)].join("|"), "gi");
  return {
    common: indexOf([...senses.flatMap((sense) => listed(sense.words, sense)), ...listed(words)]),
    respell: (text) => text.replace(pattern, (found) => casedAs(found, parts.get(found.toLowerCase()) ?? found)),
  };
}

const compiled = new WeakMap<Dialect, ReturnType<typeof compile>>();

/** `own` holds the words of one theme, or of the phrases. They win over common ones that are no longer. */
export function rewording(dialect: Dialect, own: WordList, grammar: Grammar): Reword {
  const { common, respell } = compiled.get(dialect) ?? compile(dialect);
  compiled.set(dialect, { common, respell });
  const indices = [indexOf(listed(own)), common];
  const entriesFor = (word: string): Respelling[] =>
    indices.flatMap((index) => index.get(word.toLowerCase()) ?? []).sort(longestFirst);
  return (text, title = false) => {
    let [written, done] = ["", 0];
    for (const { 0: word, index: start } of text.matchAll(SLOT_OR_WORD)) {
      const fitting = start < done ? [] : entriesFor(word).filter((one) => standsAt(one, text, start));
      if (fitting.length === 0) continue;
      const found = text.slice(start, start + fitting[0].from.length);
      const { from, to } = fitting.find((one) => one.from === found) ?? fitting[0];
      const put = from === found ? to : casedAs(found, to, title);
      const earlier = written + text.slice(done, start);
      const article = /(?<![\p{L}’])an? $/iu.exec(earlier);
      written = article
        ? earlier.slice(0, article.index) + casedAs(article[0], withArticle(put, grammar))
        : earlier + put;
      done = start + found.length + Number(put.endsWith(".") && text[start + found.length] === ".");
    }
    return respell(written + text.slice(done));
  };
}

/** Every text within some data but those under the `kept` keys. */
export function rewordAll<T>(data: T, reword: Reword, kept: readonly string[], key = ""): T {
  if (typeof data === "string") return reword(data, key === "title") as T;
  if (Array.isArray(data)) return data.map((one: unknown) => rewordAll(one, reword, kept, key)) as T;
  if (typeof data !== "object" || data === null) return data;
  // The keys of these records are names of traits or of categories, which are printed.
  const entries = Object.entries(data).map(([name, one]: [string, unknown]) =>
    ["traits", "labels", "verbs"].includes(key)
      ? [reword(name), rewordAll(one, reword, kept)]
      : [name, kept.includes(name) ? one : rewordAll(one, reword, kept, name)],
  );
  return Object.fromEntries(entries) as T;
}

/** The grammar's keys that hold codes, or words to compare with what users type, which may be in either English. */
export const MATCHED =
  `like kind forms articles singulars pluralVerbs units connectives headings unitHeadings yearHeadings
  for some all none notPeople favourite denials determiners verbless negatives noun nouns givenNames alike vague ages opposites`.split(
    /\s+/,
  );

export const rewordGrammar = (grammar: Grammar, reword: Reword): Grammar => rewordAll(grammar, reword, MATCHED);
