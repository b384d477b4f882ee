import { CULPRIT, categoryOf, onAxis, type Item } from "../../puzzle/model.ts";
import type { Category } from "../../puzzle/stored.ts";
import type { WayIn } from "../../solve/deduce/worked/way-in.ts";
import type { Phrasebook } from "../language/say.ts";
import { Phrases } from "./phrases.ts";
import { Voice } from "./voice.ts";

/** Names the clues to read and asks a question. It states no mark. */
export function wordWayIn(way: WayIn | undefined, categories: readonly Category[], phrasebook: Phrasebook): string {
  const phrases = new Phrases(phrasebook, categories);
  if (!way) return phrases.finish([phrases.say("noHint")]);
  const voice = new Voice(categories, phrases);
  const name = (item: Item): string => (onAxis(item) && voice.layout ? voice.thing(item) : voice.who(item));
  const both = (items: readonly Item[]): string => phrases.list(items.map(name), "and");
  const under = (item: Item): string => categories[categoryOf(item)].name;
  const { technique, clues, lead, match, item, other } = way;
  const asksWhoLies = item === CULPRIT && technique === "suppose";
  const values = { item: name(item), category: categories[way.category]?.name ?? "" };

  const seeksName = categories[way.category]?.speech?.named;

  function question(): string {
    if (asksWhoLies) return seeksName ? phrases.say("hint.suspect", { item: name(other) }) : phrases.say("hint.liar");
    if (lead?.form === "blocks") return phrases.say(lead.lineups.length > 1 ? "hint.fit" : "hint.block");
    if (lead?.form === "locked")
      return phrases.say("hint.compare", { list: both(lead.items), category: under(lead.options[0]) });
    if (lead?.form === "unshared")
      return phrases.say("hint.compare", { list: both([lead.item, lead.other]), category: under(lead.options[0]) });
    if (lead?.form === "cases") return phrases.say("hint.cases");
    if (lead?.form === "choice") return phrases.say("hint.choice", values);
    if (lead?.form === "sum") return phrases.say("hint.sum");

    if (technique === "what-if" || technique === "suppose") return phrases.say("hint.try", values);
    if (technique === "last-cell" && seeksName) return phrases.say("hint.who", { item: voice.who(item) });
    return phrases.say(technique === "last-cell" ? "hint.left" : match ? "hint.settle" : "hint.ruleOut", values);
  }
  const read = clues.length > 0 ? [phrases.say("hint.read", { count: clues.length, list: phrases.clues(clues) })] : [];
  return phrases.finish([...read, question()]);
}
