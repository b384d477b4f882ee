// A keyboard has straight quotes and hyphens. Print has curly quotes, dashes and ellipses.
import { retext } from "retext";
import smartypants from "retext-smartypants";
import { UNSPACED } from "../../draw/breaks.ts";
import { isSpan, plainWords, type Inline } from "./passages.ts";
import { inflectorOf } from "../../words/language/inflect.ts";
import type { Phrasebook } from "../../words/language/say.ts";

const dashes = retext().use(smartypants, { dashes: "oldschool", quotes: false, backticks: false });
const quotes = retext().use(smartypants, { dashes: false, ellipses: false, backticks: false });

function withDashes(text: string): string {
  const spaced = text.replace(/(?<=\S )-(?= \S)/g, "–");
  return /--|\. ?\. ?\./.test(spaced) ? String(dashes.processSync(spaced)) : spaced;
}

/** Each quote is turned where it stands, so the text keeps its length. */
function withQuotes(typed: string, language?: Phrasebook): string {
  if (!/["']/.test(typed)) return typed;
  const text = inflectorOf(language?.grammar).changed(typed, "quotes");
  // The library goes by spaces, which Chinese and Thai do not put before a quotation.
  const paired = text
    .replace(/"([^"]*)"/g, (pair, inside: string) => (UNSPACED.test(text) ? `“${inside}”` : pair))
    .replace(/'([^']*)'/g, (pair, inside: string) =>
      /^[^a-z]+$/i.test(inside) && UNSPACED.test(inside) ? `‘${inside}’` : pair,
    )
    .replace(/(?<!\p{L})'(?=(tis|twas|em|til|n)\b)/giu, "’");
  return String(quotes.processSync(paired));
}

/** A quotation may open in one span and close in another, so they are read together. */
export function punctuatedInlines(inlines: readonly Inline[], language?: Phrasebook): Inline[] {
  const dashed = inlines.map((each) =>
    isSpan(each) && !each.literal ? { ...each, words: withDashes(each.words) } : each,
  );
  const parts = dashed.map((each) => (!isSpan(each) || each.literal ? "x" : each.words));
  const whole = withQuotes(parts.join(""), language);
  let end = 0;
  return dashed.map((each, index) => {
    const words = whole.slice(end, (end += parts[index].length));
    return isSpan(each) && !each.literal ? { ...each, words } : each;
  });
}

const ADDRESS = /((?:https?:\/\/|www\.|[\w.+-]{1,64}@)[^\s"]*[^\s"'.,])/;

/** Plain text that a user typed, such as a title, as it is printed. */
export function punctuated<T extends string | undefined>(text: T, language?: Phrasebook): T {
  const spans = text?.split(ADDRESS).map((words, index) => ({ words, literal: index % 2 === 1 }));
  return (spans && plainWords(punctuatedInlines(spans, language))) as T;
}
