// A noun that two labels in a sentence share is said only once.
import { categoryOf, type Item } from "../../puzzle/model.ts";
import { fillSlots } from "../language/slots.ts";
import { lowered } from "../language/splice.ts";
import type { Cast } from "../theme/cast.ts";

/** An item, and what a sentence calls it. */
export type Label = readonly [Item, string];

/** "The one from the cellar" after "the lot from the attic", and "Ivan’s" after "Gita’s donkey". */
function shortened({ script: { grammar, words } }: Cast, [item, label]: Label, earlier: readonly Label[]): string {
  const { noun, pronoun, owner } = grammar.again!;
  const opening = `${fillSlots(noun, words)} `;
  if (label.startsWith(opening) && earlier.some(([, text]) => text.split(" ").includes(words.person)))
    return `${pronoun} ${label.slice(opening.length)}`;
  const [whose, what] = label.split(`${owner} `);
  const alike = ([other, text]: Label): boolean =>
    categoryOf(other) === categoryOf(item) && text.endsWith(`${owner} ${what}`);
  return what && earlier.some(alike) ? whose + owner : label;
}

const isTwiceIn = (text: string, part: string): boolean => text.includes(part, text.indexOf(part) + 1);

export function withNounsOnce(cast: Cast, sentence: string, labels: readonly Label[]): string {
  const { grammar, words, early, plain } = cast.script;
  if (!grammar.again || early || plain || labels.length < 2) return sentence;
  if (!isTwiceIn(sentence, ` ${words.person}`) && !isTwiceIn(sentence, `${grammar.again.owner} `)) return sentence;
  const placeOf = (label: string): number =>
    lowered(sentence).startsWith(lowered(label)) ? 0 : sentence.indexOf(label);
  const inOrder = [...labels].sort(([, a], [, b]) => placeOf(a) - placeOf(b));
  return inOrder.reduce((text, one, i) => {
    const short = shortened(cast, one, inOrder.slice(0, i));
    const taken = short === one[1] || cast.namings.some((list) => list.some(({ who }) => who.includes(short)));
    return taken ? text : text.replace(one[1], () => short);
  }, sentence);
}
