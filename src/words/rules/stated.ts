// Whether a story already states a rule, by the forms that its language has for telling.
// In doubt the answer is no: a rule that is given twice does less harm than one that is missing.
import type { Category } from "../../puzzle/stored.ts";
import { MARK } from "../language/form-rules.ts";
import { inflectorOf } from "../language/inflect.ts";
import { say, type Phrasebook } from "../language/say.ts";

/** Thai ends a sentence with a space alone. */
const SENTENCE_END = /(?<=[.!?]["”’“»]?\s+|\n|[。！？]”?\s*)(?![\s”])|(?<=[\p{sc=Thai}\d] )(?=\p{sc=Thai})/u;

const fits = (words: string, form: string, { grammar }: Phrasebook): boolean =>
  inflectorOf(grammar).chosen(words.toLowerCase(), form) !== undefined;

/** A story in sentences, each with the space after it. */
export function sentencesOf(story: string, phrasebook: Phrasebook): string[] {
  const sentences: string[] = [];
  story.split(SENTENCE_END).forEach((piece, i, pieces) => {
    const goesOn = i > 0 && fits(pieces[i - 1] + MARK + piece, "goesOn", phrasebook);
    sentences.push((goesOn ? sentences.pop() : "") + piece);
  });
  return sentences;
}

/** The last two thirds of the language's own sentence are the same whatever a story calls the culprit. */
export function statesLiar(words: string, phrasebook: Phrasebook): boolean {
  const own = say(phrasebook, "rules.liar");
  return (
    (fits(words, "saysCulpritLies", phrasebook) && fits(words, "saysOthersDoNot", phrasebook)) ||
    words.includes(own.slice(own.length / 3))
  );
}

export const statesOneCulprit = (words: string, phrasebook: Phrasebook): boolean =>
  fits(words, "saysOneCulprit", phrasebook);

/** With `oursOnly`, only the sentences that some release has written for it count. */
export const statesOnce = (words: string, phrasebook: Phrasebook, oursOnly = false): boolean =>
  words.includes(say(phrasebook, "rules.once")) ||
  fits(words, "saidOnceBefore", phrasebook) ||
  (!oursOnly && fits(words, "saysOnce", phrasebook));

const END_FORMS = { row: "saysRowEnds", floor: "saysFloorEnd" };

/** It names the first item and says where that is, or lists the items in their order. */
export function statesOrder(words: string, { items, layout }: Category, phrasebook: Phrasebook): boolean {
  const places = items.map((item) => words.indexOf(item));
  if (layout)
    return (places[0] >= 0 || fits(words, "saysNumbered", phrasebook)) && fits(words, END_FORMS[layout], phrasebook);
  return places.every((place, i) => place > (places[i - 1] ?? -1)) && fits(words, "saysInOrder", phrasebook);
}
