// Whether a story already states a rule. A story need not be in its puzzle's language, so the words of all are here.
// In doubt the answer is no: a rule that is given twice does less harm than one that is missing.
import type { Category } from "../../puzzle/stored.ts";
import { say, type Phrasebook } from "../language/say.ts";

/** A story in sentences, each with the space after it. Thai ends a sentence with a space alone. */
export const sentencesOf = (story: string): string[] =>
  story.split(
    /(?<=(?<!\b(?:Mrs?|Ms|Dr|St))[.!?]["”’“»]?\s+|\n|[。！？]”?)(?![\s”])|(?<=[ก-๛] )(?=[ก-๛])|(?<=\d )(?=แต่ละ)/,
  );

/** "One of them is lying" does not say that the liar is the culprit, and "the truth lies here" is about neither. */
const CULPRIT_LIES = [
  /\b(?:the (?!truth|answer|liar)(?:[a-z]+ ){1,3}?|whoever [a-z ]+ )(?:always )?(?:is lying|lies|lied|will lie|tells (?:a lie|lies)|is (?:a|the) liar)(?= ?(?:[,;:.!—–]|and|but|while|whereas))/i,
  /(?<!有|一个|一位|一)(?:人|者|贼|偷|鬼|手|犯)(?:[一总在会]|一定|总是)?(?:[说讲](?:的是|了)?(?:假话|谎)|撒谎)/,
  /(?<!หนึ่ง|มีคน|บางคน|ไม่|ไม่ได้|อาจ|อาจจะ)(?:พูดโกหก|พูดเท็จ|(?<!พูด)โกหก)/,
];
const OTHERS_DO_NOT =
  /\b(?:others?|rest|else|innocents?)\b(?:(?!not|never|n[’']t|may|might|some).)*\b(?:truth|truthful|honest)|\bonly (?:the|whoever)\b|(?:其他|其余|另外|别的|清白|无辜)[^不未]*[真实]话|只有.*(?:谎|假话)|(?:คนอื่น|อีก.{2,5}คน|ที่เหลือ)(?:(?!ไม่).)*จริง/i;

/** `own` is the language's own sentence. Its last two thirds are the same whatever a story calls the culprit. */
export const statesLiar = (words: string, own: string): boolean =>
  (CULPRIT_LIES.some((pattern) => pattern.test(words)) && OTHERS_DO_NOT.test(words)) ||
  words.includes(own.slice(own.length / 3));

export const statesOneCulprit = (words: string): boolean =>
  /\b(?:just|only|exactly) one\b.*\b(?:guilty|did it|culprit)|\bone of (?:them|the|these)\b.*\b(?:guilty|did it|culprit)|作案的只有一人|嫌疑人中的一位|คนร้าย(?:มีเพียงคนเดียว|คือหนึ่งใน)/i.test(
    words,
  );

/** Our own sentences for it, in every release. */
const OUR_ONCE =
  /^(?:Each item (?:is used once|goes with exactly one)|Everything listed is used|No two have the same thing)|每一?项只用一次|每一项都恰好对应|^แต่ละ(?:รายการ(?:ใช้ได้|คู่กับ)|.*มีข้อมูลหมวดละ)/;
const ANY_ONCE =
  /\b(?:each|every)\b.*\b(?:different|once)\b|\beach\b.*\bone\b.*\bone\b|\bno two\b|各不相同|不同的|คนละ/i;

export const statesOnce = (words: string, phrasebook: Phrasebook, oursOnly = false): boolean =>
  OUR_ONCE.test(words) || words.includes(say(phrasebook, "rules.once")) || (!oursOnly && ANY_ONCE.test(words));

const ONE_END = {
  row: /left.*right|right.*left|从左到右|左.*右|ซ้าย.*ขวา/i,
  floor: /bottom|ground|最下面|从下到上|ล่าง/i,
};

/** It names the first item and says where that is, or lists the items in their order. */
export function statesOrder(words: string, { items, layout }: Category): boolean {
  const places = items.map((item) => words.indexOf(item));
  const listed = places.every((place, i) => place > (places[i - 1] ?? -1));
  const numbered = places[0] >= 0 || /numbered/i.test(words);
  return layout ? numbered && ONE_END[layout].test(words) : listed && /order|first|依次|เรียง/i.test(words);
}
