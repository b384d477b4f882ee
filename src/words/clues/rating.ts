// How well each of a form's sentences would say a clue.
import { categoryOf, onAxis, type Item } from "../../puzzle/model.ts";
import type { Form } from "../language/sentence-schema.ts";
import type { Cast } from "../theme/cast.ts";
import type { Blank, Sentence } from "../theme/sentence.ts";
import { namingIn, type Phrasing } from "./phrasing.ts";
import { kept } from "../../base/maps.ts";
import type { Naming } from "../theme/naming.ts";

const WITH_OPTIONS: readonly Form[] = ["either", "or", "eitherOf", "neither"];

/** Whether a clue's last two items can share a verb. "One had leek and the other onion soup" will not do. */
function canMerge(cast: Cast, form: Form, items: readonly Item[]): boolean {
  if (form !== "pairs" && !WITH_OPTIONS.includes(form)) return false;
  const [b, c] = items.slice(-2);
  const [one, other] = [namingIn(cast, b).is[0], namingIn(cast, c).is[0]];
  if (form === "pairs" && (categoryOf(b) !== categoryOf(c) || one.tail)) return false;
  return one.part !== undefined && other.part !== undefined && one.head === other.head && one.tail === other.tail;
}

/** A label of more than three words is a description, such as "the customer who paid £9". */
const LONG_LABEL = / .* .* /;

const opensWithIs = (cast: Cast, item: Item): boolean =>
  namingIn(cast, item).is[0].text.startsWith(`${cast.script.words.is} `);

/** Whether a choice would open with the verb "to be", as "either was grown by Lena or weighed 60 kg" does. */
const limps = (cast: Cast, { merges, predicates }: Sentence, items: readonly Item[]): boolean =>
  !merges && (predicates & 0b110) === 0b110 && opensWithIs(cast, items[1]);

/** A choice's items as they are, and with its options turned round if that would spare it a limp. */
function withVerbFirst(cast: Cast, items: readonly Item[]): (readonly Item[])[] {
  const [a, b, c] = items;
  return opensWithIs(cast, b) && !opensWithIs(cast, c) && !cast.named[categoryOf(b)] ? [items, [a, c, b]] : [items];
}

/** Whether a phrase has a clause such as "who drinks tea". Words that follow it could be read as a part of it. */
export function hasRelative({ script }: Cast, text: string): boolean {
  for (const word of script.grammar.joined?.relatives ?? [])
    if (text.includes(word) || (word[0] === " " && text.startsWith(word.slice(1)))) return true;
  return false;
}

/** What the rating needs to know of an item's phrases. */
interface Manner {
  /** Its label has a clause of its own. */
  readonly open: boolean;
  readonly long: boolean;
  /** All that can be said of it is that someone is it, as in "was the vet". */
  readonly identity: boolean;
}

const manners = new WeakMap<Naming, Manner>();

/** An item is in many clues, and each is rated in many sentences. */
function mannerOf(cast: Cast, item: Item): Manner {
  const naming = namingIn(cast, item);
  return kept(manners, naming, () => {
    const [label] = naming.who;
    const identity = naming.is[0].text === `${cast.script.words.is} ${label}`;
    return { open: hasRelative(cast, label), long: LONG_LABEL.test(label), identity };
  });
}

/** What it costs to call an item by its label. A description reads best at the start, and worst in the middle. */
function labelCost(cast: Cast, { slots, texts, lead }: Sentence, index: number, { open, long }: Manner): number {
  if (!open && !long) return 0;
  const at = slots.findIndex((slot) => slot.item === index);
  const ends = at === slots.length - 1 && texts[at + 1] === cast.script.grammar.stop;
  // "Whoever came by ferry and Ann" is worse than "Ann and whoever came by ferry".
  return !open || ends || lead === index ? 0.75 : at === 0 ? 2.25 : 1.75;
}

/** Whether a slot asks for a form that needs a gender, of a label whose gender is not known. */
const lacksForm = (cast: Cast, { item, role, form }: Blank, items: readonly Item[]): boolean =>
  form !== undefined &&
  (role === "who" || role === "name") &&
  namingIn(cast, items[item]).who.some((label) => cast.script.inflector.form(label, form) === undefined);

/** How clumsy a sentence would be, by the faults in it: "… is Ana", "… is the vet" and "the person in house 3 …". */
function clumsiness(
  cast: Cast,
  sentence: Sentence,
  items: readonly Item[],
  said: readonly Manner[],
  mergeable: boolean,
): number {
  if (sentence.merges && !(mergeable && cast.script.grammar[sentence.merges])) return Infinity;
  if (sentence.turns && !namingIn(cast, items[0])[sentence.turns]) return Infinity;
  for (const slot of sentence.slots) if (lacksForm(cast, slot, items)) return Infinity;
  const lastTwo = 0b11 << (items.length - 2);
  let count = mergeable && !sentence.merges && (sentence.predicates & lastTwo) === lastTwo ? 1.25 : 0;
  // "Fox has the kite" is easier to read than "Fox is the one with the kite".
  if (sentence.names) count += cast.script.early ? 1 : 0.75;
  if (sentence.doubles) count += 3.5;
  for (let i = 0; i < items.length && i < 4; i++) {
    const named = cast.named[categoryOf(items[i])];
    if (sentence.names & (1 << i) && !named) return Infinity;
    if (sentence.predicates & (1 << i)) count += named ? 1.5 : said[i].identity ? 1.25 : 0;
    if (!(sentence.subjects & (1 << i)) || named) continue;
    if (onAxis(items[i]) && cast.script.ordered) count++;
    count += labelCost(cast, sentence, i, said[i]);
  }
  return count;
}

/** How much more readily a story's own sentence is drawn than the theme's. */
const STORY_WEIGHT = 3;

/** A sentence, the order in which it takes a clue's items, and how clumsy it is so. */
export interface Rated {
  readonly sentence: Sentence;
  readonly items: readonly Item[];
  readonly cost: number;
}

/** Every way to say a clue with some sentences. With a `subject`, only those that open with it. */
export function rate(cast: Cast, offered: readonly Sentence[], { form, orders }: Phrasing, subject?: Item): Rated[] {
  const rated: Rated[] = [];
  for (const items of form === "or" ? orders.flatMap((order) => withVerbFirst(cast, order)) : orders) {
    const mergeable = canMerge(cast, form, items);
    const said = items.map((item) => mannerOf(cast, item));
    for (const sentence of offered) {
      if (subject !== undefined && (sentence.lead === undefined || items[sentence.lead] !== subject)) continue;
      const cost =
        clumsiness(cast, sentence, items, said, mergeable) + (form === "or" && limps(cast, sentence, items) ? 1.5 : 0);
      for (let n = sentence.ofStory ? STORY_WEIGHT : 1; n > 0; n--) rated.push({ sentence, items, cost });
    }
  }
  return rated;
}
