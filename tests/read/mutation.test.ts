import { expect, test } from "vitest";
import { pick, randomFrom, type Random } from "../../src/base/random.ts";
import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { holds } from "../../src/puzzle/holds.ts";
import { categoryOf, indexOf, itemsIn, partsIn, type Clue } from "../../src/puzzle/model.ts";
import { answerOf, logicOf, type StoredPuzzle } from "../../src/puzzle/stored.ts";
import { misgivingsIn } from "../../src/read/judge.ts";
import { phraseFor } from "../../src/read/mentions.ts";
import { SentenceReader } from "../../src/read/reader.ts";
import { themeFits } from "../../src/words/theme/cast.ts";
import { lackFor } from "../../src/words/theme/devices.ts";

const SIZE = { positions: 5, categories: 3 };
const OPPOSITES = [
  ...["left right", "before after", "earlier later", "more less", "above below", "older younger", "odd even"],
  ...["左 右", "早 晚", "多 少", "前 后", "ซ้าย ขวา", "ก่อน หลัง", "มาก น้อย"],
].flatMap((pair) => [pair.split(" "), pair.split(" ").reverse()]);

const IN_WORDS: Record<string, string> = {
  two: "three",
  twice: "three times",
  four: "two",
  five: "ten",
  six: "three",
  ten: "five",
  fifteen: "45",
  twenty: "forty",
  "half an hour": "an hour",
  "an hour and a half": "an hour",
  "an hour": "half an hour",
};

function puzzlesIn(code: string, each: number): StoredPuzzle[] {
  const language = loadLanguage(PACKAGE_ROOT, code);
  return listThemes(PACKAGE_ROOT, code).flatMap((theme) => {
    const devices = (["traits", "second-order", "sums", "counts"] as const).filter((one) => !lackFor(theme, [one]));
    return Array.from({ length: each }, (_, slot) => {
      const options = slot % 3 === 2 && !theme.mystery && themeFits(theme, SIZE, { devices }) ? { devices } : {};
      return composePuzzle({
        seed: code,
        collection: "t",
        slot,
        size: SIZE,
        grade: "medium",
        theme,
        language,
        options,
      });
    });
  });
}

const whole = (word: string): RegExp => {
  const escaped = word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  return new RegExp(`(?<![a-z\\d:.])${escaped}(?![a-z\\d]|[:.]\\d)`, "i");
};

type Mutation = (text: string, clue: Clue, puzzle: StoredPuzzle, random: Random) => string | undefined;

/** Each edits the text alone, as a user would. */
const MUTATIONS: Record<string, Mutation> = {
  direction(text, clue) {
    if (!partsIn([clue]).some(({ kind }) => ["before", "offset", "odd", "even"].includes(kind))) return undefined;
    const [from, to] = OPPOSITES.find(([word]) => whole(word).test(text)) ?? [];
    return from && text.replace(whole(from), to);
  },
  negation(text, clue, { categories }) {
    for (const item of itemsIn(clue)) {
      const { speech, items } = categories[categoryOf(item)] ?? {};
      const said = speech
        ? [speech.is, speech.isNot].map((one) => phraseFor(one, items[indexOf(item)], indexOf(item))!)
        : [];
      const at = said.findLastIndex((phrase) => text.includes(phrase));
      if (at >= 0) return text.replace(said[at], said[1 - at]);
    }
    return undefined;
  },
  number(text, clue) {
    if (!partsIn([clue]).some(({ kind }) => ["offset", "apart", "sum", "count"].includes(kind))) return undefined;
    const digits = text.replace(/\d+(?!.*\d)/, (number) => String(Number(number) * 2 + 1));
    return digits === text
      ? text.replace(new RegExp(`\\b(${Object.keys(IN_WORDS).join("|")})\\b`), (words) => IN_WORDS[words])
      : digits;
  },
  item(text, clue, { categories }, random) {
    const named = itemsIn(clue);
    const item = pick(random, named);
    const { items = [] } = categories[categoryOf(item)] ?? {};
    const others = items.filter((_, index) => !named.includes(item - indexOf(item) + index));
    return others.length > 0 ? text.replace(whole(items[indexOf(item)]), pick(random, others)) : undefined;
  },
};

test("no sentence with a flipped direction, negation, number or item passes in silence", () => {
  const random = randomFrom("mutations");
  const tally: Record<string, number> = { differs: 0, unread: 0 };
  const silent: string[] = [];
  for (const [code, each] of Object.entries({ en: 6, "en-US": 3, zh: 20, th: 20 })) {
    const { grammar } = loadLanguage(PACKAGE_ROOT, code);
    for (const puzzle of puzzlesIn(code, each)) {
      const { clues } = logicOf(puzzle);
      // Asides carry no logic, so an edit to one changes nothing.
      const asides = puzzle.lexicon?.asides ?? [];
      for (const [name, mutate] of Object.entries(MUTATIONS)) {
        const edited = puzzle.clues.map((clue, i) => {
          const text = mutate(clue.text, clues[i], puzzle, random);
          const isNew = text !== clue.text && asides.every((one) => text?.includes(one) === clue.text.includes(one));
          return { ...clue, text: isNew ? text : undefined };
        });
        const found = misgivingsIn({ ...puzzle, clues: edited }, grammar);
        for (const { status } of found) tally[status]++;
        tally[name] = (tally[name] ?? 0) + found.length;
        edited.forEach(({ text }, i) => {
          if (text && !found.some(({ index }) => index === i)) silent.push(`${puzzle.clues[i].text} => ${text}`);
        });
      }
    }
  }
  expect(silent).toEqual([]);
  expect(tally.differs + tally.unread).toBeGreaterThanOrEqual(10_000);
  for (const name of Object.keys(MUTATIONS)) expect(tally[name], name).toBeGreaterThan(500);
  expect(tally.differs / (tally.differs + tally.unread)).toBeGreaterThan(0.95);
});

test.each(["en", "en-US", "zh", "th"])(
  "in %s, a stored sentence has one meaning, which is true of the answer",
  (code) => {
    const { grammar } = loadLanguage(PACKAGE_ROOT, code);
    for (const made of puzzlesIn(code, 1)) {
      const puzzle = JSON.parse(JSON.stringify(made)) as StoredPuzzle;
      const reader = new SentenceReader(puzzle, grammar);
      for (const { text } of puzzle.clues) {
        const truths = reader.read(text).map((meaning) => holds(meaning, answerOf(puzzle), SIZE.positions));
        expect(new Set(truths), text).toEqual(new Set([true]));
      }
      expect(misgivingsIn(puzzle, grammar)).toEqual([]);
    }
  },
);
