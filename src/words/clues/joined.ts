import { below } from "../../base/random.ts";
import { onAxis, type Clue, type Item } from "../../puzzle/model.ts";
import { isFact, strongest, subjectsOf, type Plain } from "../../puzzle/shape.ts";
import type { Joined } from "../language/language.ts";
import { slotsOf } from "../language/slots.ts";
import type { ClueWriter } from "./clue.ts";
import { hasRelative } from "./rating.ts";
import { drawnPhrasing } from "./drawn.ts";
import { namingIn, inNeutralOrder, withOptions } from "./phrasing.ts";
import { usesOrderOf } from "../../puzzle/kinds.ts";
import type { Cast } from "../theme/cast.ts";
import { filledSentences } from "../language/sentences.ts";

const otherIn = ({ items }: Plain, subject: Item): Item => items[items[0] === subject ? 1 : 0];

/** "Sits on cushion 3" and "sits next to Gus" need one verb. Gives "next to Gus", if the two can share it. */
function withoutVerb({ script }: Cast, stated: Item, order: Plain, x: string, y: string): string | undefined {
  const { axis, words } = script;
  const verb = `${words.verb} `;
  if (!x.startsWith(verb) || !y.startsWith(verb) || !usesOrderOf(order, 0)) return undefined;
  // "Is the judge, older than Ann" is no better, and "paid £5, less than Ann" could be read as a gap.
  if (words.verb === words.is && !onAxis(stated)) return undefined;
  const clear =
    order.kind === "before" ? axis.inPlaces || axis.kind === "time" : ["offset", "apart"].includes(order.kind);
  return clear ? y.slice(verb.length) : undefined;
}

/** Whether the second thing said answers the first, as it does where both speak of the order, or deny and affirm one verb. */
function answers(cast: Cast, stated: Item, main: Plain, subject: Item): boolean {
  if (onAxis(stated) && usesOrderOf(main, 0)) return true;
  if (!isFact(main)) return false;
  const [one, other] = [stated, otherIn(main, subject)].map((item) => namingIn(cast, item).is[0]);
  return one.part !== undefined && one.head === other.head && one.head !== `${cast.script.words.is} `;
}

interface Offer {
  readonly a: string;
  readonly x: string;
  readonly y: string;
  readonly templates: readonly string[];
  readonly values: Readonly<Record<string, string | undefined>>;
  readonly texts: string[];
}

/** Drafts one sentence for a fact and another clue about the same subject. */
export function joinedDrafter(writer: ClueWriter, [first, second]: readonly Clue[], joined: Joined): () => string {
  const { cast, random } = writer;
  let [fact, main] = [strongest(first), second];
  // Of two facts, the one that affirms comes first.
  if (fact.kind === "different" && main.kind === "same") [fact, main] = [main, fact];
  const plain = strongest(main);
  const shared = subjectsOf(plain).find((item) => fact.items.includes(item)) ?? fact.items[0];
  if (fact.kind === "different" && isFact(plain)) {
    const neither = withOptions("neither", cast, [shared, otherIn(fact, shared), otherIn(plain, shared)]);
    return () => writer.sentence(neither);
  }

  // Matching items are one person, who goes by the best of their names.
  const matching = [fact, plain].flatMap((part) => (part.kind === "same" ? otherIn(part, shared) : []));
  const [subject] = inNeutralOrder(cast, [shared, ...matching]);
  const rename = (item: Item): Item => (item === shared ? subject : item === subject ? shared : item);
  const stated = rename(otherIn(fact, shared));
  const phrasing = drawnPhrasing(cast, main, rename);

  const denies = plain.kind === "different";
  const opposed = fact.kind === "different" ? joined.denied : denies ? joined.but : undefined;
  const contrasts = answers(cast, stated, { ...plain, items: plain.items.map(rename) }, subject);
  const linked = opposed ? (!contrasts && joined.besides) || opposed : joined.and;
  const { inflector, words } = cast.script;
  // "And" and "but" tie things of a kind. A fact that has nothing to do with the rest is set off from it.
  const akin = opposed ? contrasts : plain.kind === "same";
  /** The sentences that one choice of label, fact and predicate can make. Each is filled when it is first drawn. */
  function offerFor(a: string, x: string, y: string): Offer {
    const values: Record<string, string | undefined> = { a, x, y, who: words.who };
    const isFilled = (slot: string): boolean => inflector.slot(slot, (name) => values[name]) !== undefined;
    const asides = joined.aside?.filter((template) => slotsOf(template).every(isFilled)) ?? [];
    const open = hasRelative(cast, x);
    const preferred = open ? asides : hasRelative(cast, a) ? linked : akin ? [...asides, ...linked] : asides;
    const rest = joined.shortened && fact.kind === "same" && !open && withoutVerb(cast, stated, plain, x, y);
    const templates = rest ? joined.shortened! : preferred.length > 0 ? preferred : linked;
    return { a, x, y, templates, values: rest ? { ...values, y: rest } : values, texts: [] };
  }
  const offers: Offer[] = [];
  return () => {
    const a = writer.label(subject);
    const x = writer.saidOf(stated, fact.kind === "same" ? "is" : "isNot");
    const y = writer.predicate(phrasing, subject);
    let offer = offers.find((one) => one.a === a && one.x === x && one.y === y);
    if (!offer) offers.push((offer = offerFor(a, x, y)));
    const { templates, values, texts } = offer;
    const drawn = below(random, templates.length);
    return (texts[drawn] ??= filledSentences(inflector, templates[drawn], (slot) => values[slot]));
  };
}
