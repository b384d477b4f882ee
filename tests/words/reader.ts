import { itemAt, type Clue, type Item, type SimpleClue } from "../../src/puzzle/model.ts";
import type { Category } from "../../src/puzzle/stored.ts";

// A reader of English clues that knows only what a solver sees: the sentence and the lists. It shares no template or
// phrase with the product, and takes the weakest meaning that the words allow.

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const EARLIER = /\b(left|below|before|earlier|ahead|in front|less|lower|younger)\b/;
const LATER = /\b(right|above|after|later|behind|more|higher|older)\b/;
const ONE_SIDED = new RegExp(`${EARLIER.source}|${LATER.source}`, "g");

function amountOf(text: string): number {
  const clock = /^(\d+):(\d\d)/.exec(text);
  if (clock) return Number(clock[1]) * 60 + Number(clock[2]);
  const hours = /(\d+) hours?(?: (\d+))?/.exec(text);
  return hours ? Number(hours[1]) * 60 + Number(hours[2] ?? 0) : Number(/[\d.]+/.exec(text)?.[0]);
}

/** Takes "exactly …" out of the sentence, and gives it in steps of the axis. */
function takeGap(sentence: string, axis: readonly string[]): { rest: string; by?: number } {
  let by: number | undefined;
  const rest = sentence
    .replace(
      new RegExp(`exactly (${NUMBERS.join("|")}) (?:other )?\\w+ (between|above|below|apart|away)`, "g"),
      (_, n, where) => {
        by = NUMBERS.indexOf(n) + (where === "between" ? 2 : 1);
        return where === "between" ? "" : where;
      },
    )
    .replace(new RegExp(`by exactly (${NUMBERS.join("|")})`), (_, n) => {
      by = NUMBERS.indexOf(n) + 2;
      return "";
    })
    .replace(/exactly (£?\d+(?:\.\d+)?(?: hours?(?: \d+)?)?)/g, (_, amount: string) => {
      by = amountOf(amount) / (amountOf(axis[1]) - amountOf(axis[0]));
      return "";
    });
  return { rest, by };
}

/** The sentence with each item replaced by @, and the items in the order in which they are named. */
function takeItems(sentence: string, categories: readonly Category[]): { frame: string; items: Item[] } {
  const labels = new Map(
    categories.flatMap(({ items }, category) =>
      items.map((label, index) => [label.toLowerCase(), itemAt(category, index)]),
    ),
  );
  ORDINALS.forEach((ordinal, index) => labels.set(`the ${ordinal}`, index));
  const choices = [...labels.keys()].sort((a, b) => b.length - a.length).map((label) => label.replace(/[.$]/g, "\\$&"));
  const items: Item[] = [];
  const frame = sentence.replace(
    new RegExp(`(?<![\\p{L}\\d:£])(${choices.join("|")})s?(?![\\p{L}\\d:])`, "gu"),
    (_, label) => {
      items.push(labels.get(label)!);
      return "@";
    },
  );
  return { frame, items };
}

function readOrder(frame: string, items: Item[], by: number | undefined): SimpleClue | undefined {
  const sides = frame.match(ONE_SIDED) ?? [];
  const [a, b, c] = items;
  if (items.length === 3 && sides.length === 2) {
    const below = /between/.test(frame) ? EARLIER.test(sides[0]) : LATER.test(sides[0]);
    return { kind: "before", items: below ? [b, a, c] : [c, a, b] };
  }
  const adjacent = /directly|next.door|next to|side by side|neighbouring/.test(frame) ? 1 : undefined;
  // With no word for a side, a distance holds either way.
  if (sides.length !== 1 && (by ?? adjacent) !== undefined) return { kind: "apart", items, by: by ?? adjacent };
  if (sides.length !== 1) return undefined;
  const ordered = EARLIER.test(sides[0]) ? [a, b] : [b, a];
  return (by ?? adjacent) ? { kind: "offset", items: ordered, by: by ?? adjacent } : { kind: "before", items: ordered };
}

const same = (a: Item, b: Item): Clue => ({ kind: "same", items: [a, b] });
const different = (a: Item, b: Item): Clue => ({ kind: "different", items: [a, b] });

function readStatement(frame: string, items: Item[], by: number | undefined): Clue | undefined {
  const [a, b, c] = items;
  if (items.length === 1) {
    if (/\b(odd|even)\b/.test(frame)) return { kind: /\bodd\b/.test(frame) ? "odd" : "even", items };
    return /either|two ends|one end/.test(frame) ? { kind: "end", items } : undefined;
  }
  if (items.length === 4 && /one .* and the other/.test(frame)) return { kind: "pairs", items };
  const count = NUMBERS[items.length - 1];
  if (items.length > 2 && new RegExp(`^(the |there \\w+ )?${count} |${count} separate|no two`).test(frame))
    return { kind: "different", items };
  if (items.length === 3 && /either/.test(frame)) {
    // The options may be one person, and "or" may be both.
    const [subject, ...options] = /^n?either/.test(frame) ? [c, a, b] : [a, b, c];
    if (/but not both/.test(frame)) return { kind: "either", items: [subject, ...options] };
    const denied = /neither/.test(frame);
    return {
      kind: denied ? "all" : "any",
      clues: options.map((option) => (denied ? different : same)(subject, option)),
    };
  }
  return (
    readOrder(frame, items, by) ??
    (items.length === 2 ? (/\b(not|never)\b/.test(frame) ? different : same)(a, b) : undefined)
  );
}

/** A subject and a fact about it, and then the rest. A fact that has a "who" clause would take the rest into it. */
const JOINED = [/^([^@]*@[^@]*), (?:who|which) ([^@,]*@[^@,]*), (.*)$/, /^([^@]*@)([^@]*@[^@]*?),? (?:and|but) (.*)$/];
/** "@ sits on @, next to @": the rest goes on with the fact's verb. */
const SHORTENED = /^([^@,]*@)([^@,]*@[^@,]*), (?!(?:who|which|and|but|with) )(.*@.*)$/;

export function readClue(text: string, categories: readonly Category[]): Clue | undefined {
  const sentence = text.toLowerCase().replaceAll(/(?:left|leave) ((?:the|an?) \w+ )?behind/g, "forgot $1");
  const { rest, by } = takeGap(sentence.replace(/the first (\w+) or the last/, "an end"), categories[0].items);
  const { frame, items } = takeItems(rest, categories);
  const single = new RegExp(
    `^(of|as for|no two|n?either|there|(the )?(${NUMBERS.slice(2).join("|")})) |^[^@]*@[^@]*(,| and) [^@]*@[^@]*,? and `,
  );
  const aside = JOINED[0].exec(frame);
  const [, , fact, more] = aside ?? (single.test(frame) ? [] : (SHORTENED.exec(frame) ?? JOINED[1].exec(frame) ?? []));
  if (fact === undefined || fact.match(ONE_SIDED) || /either/.test(fact)) return readStatement(frame, items, by);
  if (!aside && /\bnot\b.* (who|that|which) /.test(fact)) return undefined;
  const parts = [
    readStatement(`@ ${fact}`, items.slice(0, 2), undefined),
    readStatement(`@ ${more}`, [items[0], ...items.slice(2)], by),
  ];
  return parts.every((part) => part !== undefined) ? { kind: "all", clues: parts } : undefined;
}
