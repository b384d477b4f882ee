// A story's asides: words in a clue that tell nothing. Where they go depends on the clues alone, never on the answer.
import { shuffled, type Random } from "../../base/random.ts";
import { usesOrderOf } from "../../puzzle/kinds.ts";
import { categoryOf, indexOf, itemsIn, partsIn, type Clue, type Item } from "../../puzzle/model.ts";
import { asPrinted, lowered } from "../language/splice.ts";
import type { Cast } from "../theme/cast.ts";
import type { Story } from "../theme/story-schema.ts";
import { bareAside, topicOf } from "../theme/story-voice.ts";
import { nameKey } from "../theme/theme.ts";
import type { Worded } from "./clue.ts";
import { hasRelative } from "./rating.ts";

type Aside = NonNullable<Story["asides"]>[number];

/** A puzzle with fewer clues than this has no aside. */
const FEWEST_CLUES = 3;
/** An aside that is a sentence of its own reads as stuck on, so only this share of them is offered. */
const SELDOM = 0.25;

const standsAlone = ({ text }: Aside): boolean => /[.!?。！？][”“»]?$/.test(text);

const PUNCTUATED = /[,;:(，；：“„«]/;

/** Whether an aside may stand by an item. */
function suits({ categories }: Cast, { about }: Aside, item: Item): boolean {
  const [heading, name] = topicOf(about);
  const list = categories[categoryOf(item)];
  if (heading === undefined || !list) return list !== undefined;
  return nameKey(list.name) === nameKey(heading) && (!name || nameKey(list.items[indexOf(item)]) === nameKey(name));
}

function speaksOf(cast: Cast, aside: Aside, clue: Clue): boolean {
  const [heading = "", name] = topicOf(aside.about);
  const category = cast.categories.findIndex((one) => nameKey(one.name) === nameKey(heading));
  const compares = !name && category >= 0 && partsIn([clue]).some((part) => usesOrderOf(part, category));
  return compares || itemsIn(clue).some((item) => suits(cast, aside, item));
}

/** Set between commas after a label that opens or ends the sentence. A label with a clause of its own takes none. */
function afterLabel(cast: Cast, aside: Aside, { text, labels }: Worded): string | undefined {
  const { stop } = cast.script.grammar;
  if (PUNCTUATED.test(text.replace(/\d:\d/g, ""))) return undefined;
  for (const [item, label] of labels) {
    if (!suits(cast, aside, item) || hasRelative(cast, label)) continue;
    if (lowered(text).startsWith(`${lowered(label)} `))
      return `${text.slice(0, label.length)}, ${aside.text},${text.slice(label.length)}`;
    if (text.endsWith(` ${label}${stop}`)) return `${text.slice(0, -stop.length)}, ${aside.text}${stop}`;
  }
  return undefined;
}

/** An aside that ends in a comma opens its clue, one that ends in a stop follows it, and any other follows a label. */
function placed(cast: Cast, aside: Aside, clue: Clue, worded: Worded): string | undefined {
  // What a suspect says, and a list of claims, must stand alone.
  if (clue.kind === "says" || clue.kind === "count" || !speaksOf(cast, aside, clue)) return undefined;
  const { text, labels } = worded;
  const { space } = cast.script.grammar;
  if (standsAlone(aside)) return asPrinted(text) + space + aside.text;
  if (!/[,，]$/.test(aside.text)) return afterLabel(cast, aside, worded);
  if (/[,;，；]/.test(text)) return undefined;
  const opening = labels.map(([, label]) => label).find((label) => lowered(text).startsWith(lowered(label)));
  return aside.text + space + (opening ? opening + text.slice(opening.length) : lowered(text));
}

/** The clues' sentences, of which one may have an aside. One that is about an item belongs best, so it is tried first. */
export function withAsides(cast: Cast, clues: readonly Clue[], plain: readonly Worded[], random: Random): string[] {
  const texts = plain.map(({ text }) => text);
  const asides = clues.length < FEWEST_CLUES ? [] : (cast.story?.asides ?? []);
  const looseness = ({ about }: Aside): number => topicOf(about).filter((part) => part === undefined).length;
  const offered = shuffled(random, asides).filter((aside) => !standsAlone(aside) || random() < SELDOM);
  for (const aside of offered.sort((a, b) => looseness(a) - looseness(b)))
    for (const i of shuffled(random, [...clues.keys()])) {
      const text = placed(cast, aside, clues[i], plain[i]);
      if (text !== undefined) return texts.with(i, text);
    }
  return texts;
}

/** A sentence with the aside that a former wording of its clue had, if the story still has it. */
export function withAsideOf(former: string, cast: Cast, clue: Clue, plain: Worded): string {
  const aside = cast.story?.asides?.find(({ text }) => former.includes(bareAside(text)));
  return (aside && placed(cast, aside, clue, plain)) ?? plain.text;
}
