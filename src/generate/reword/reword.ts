import { InputError } from "../../base/errors.ts";
import { randomFrom, type Random } from "../../base/random.ts";
import { idOf, logicIdOf } from "../../puzzle/id.ts";
import { usesOrderOf } from "../../puzzle/kinds.ts";
import type { Lexicon } from "../../puzzle/lexicon.ts";
import { partsIn } from "../../puzzle/model.ts";
import { phrasesOf } from "../../puzzle/outline.ts";
import { answerOf, logicOf, type Category, type Phrase, type StoredPuzzle } from "../../puzzle/stored.ts";
import { closingOf, introOf, wordQuestion, ruledAxis } from "../../words/clues/story.ts";
import { wordClueAgain } from "../../words/clues/word.ts";
import type { Language } from "../../words/language/language.ts";
import type { Cast } from "../../words/theme/cast.ts";
import type { Theme } from "../../words/theme/theme.ts";
import { Gate } from "../gate.ts";
import { withAsidesOf } from "../lexicon.ts";
import { closestWording } from "./closest.ts";
import { isMuchTheSame, recast } from "./recast.ts";
import { nameChanger, withNewNames, type Renamings } from "./renames.ts";

export interface Rewording<T = Theme> {
  theme: T;
  language: Language;
  renamings: Renamings;
  /** Whether a text is as we wrote it. The user's own only gets the new names. */
  isOurs(text: string): boolean;
}

const figuresIn = (name: string): string => name.replace(/\D/g, "");

/** The clues that may state a gap or an amount which a renamed item no longer has, as "9:30" would for "9:15". */
function cluesAtRisk(before: StoredPuzzle, after: StoredPuzzle): number[] {
  const changed = before.categories.flatMap(({ items }, category) =>
    items.some((item, i) => figuresIn(item) !== figuresIn(after.categories[category].items[i])) ? category : [],
  );
  return logicOf(before).clues.flatMap((clue, index) =>
    partsIn([clue]).some((part) => changed.some((category) => usesOrderOf(part, category))) ? index : [],
  );
}

export const renamedPhrase = (phrase: Phrase, named: (text: string) => string): Phrase =>
  typeof phrase === "string" ? named(phrase) : phrase.map(named);

/** For a puzzle that its theme can no longer word. */
export function renamedLexicon(lexicon: Lexicon, renamings: Renamings, named: (text: string) => string): Lexicon {
  const entries = Object.entries(lexicon.categories).map(([name, entry]) => {
    const uses = Object.entries(entry.phrases ?? {}).map(([use, some]) => [
      use,
      some.map((one) => renamedPhrase(one, named)),
    ]);
    return [renamings.get(name)?.name ?? name, { ...entry, phrases: entry.phrases && Object.fromEntries(uses) }];
  });
  return { ...lexicon, categories: Object.fromEntries(entries), asides: lexicon.asides?.map(named) };
}

function rewordedCategory(
  own: Category,
  fresh: Category | undefined,
  { isOurs }: Rewording,
  named: (text: string) => string,
): Category {
  const phrase = (one: Phrase): Phrase => renamedPhrase(one, named);
  const column = (key: "cards" | "pictures" | "fullNames", kept: (text: string) => string): string[] | undefined => {
    const texts = own.items.map((_, i) => {
      const text = own[key]?.[i];
      return fresh && (text === undefined || isOurs(text)) ? (fresh[key]?.[i] ?? "") : kept(text ?? "");
    });
    return texts.some(Boolean) ? texts : undefined;
  };
  const { speech } = own;
  const phrases =
    fresh && isOurs(phrasesOf(own))
      ? {
          mention: fresh.mention,
          who: fresh.who,
          layout: fresh.layout,
          preposition: fresh.preposition,
          rule: fresh.rule,
          speech: fresh.speech,
          terms: fresh.terms,
        }
      : {
          speech: speech && {
            ...speech,
            who: phrase(speech.who),
            is: phrase(speech.is),
            isNot: phrase(speech.isNot),
            ...(speech.it && { it: phrase(speech.it) }),
          },
        };
  return {
    ...own,
    ...phrases,
    pictures: column("pictures", String),
    fullNames: column("fullNames", named),
    cards: column("cards", named),
  };
}

/**
 * A stored puzzle in its theme's present words, with its logic and its id. Nothing, if a renamed amount could make a
 * clue false that cannot be worded again.
 */
export function reworded(before: StoredPuzzle, rewording: Rewording): StoredPuzzle | undefined {
  const { theme, language, renamings, isOurs } = rewording;
  const [puzzle, named] = [withNewNames(before, renamings), nameChanger(before.categories, renamings)];
  const cast = recast({ ...puzzle, title: named(puzzle.title), intro: named(puzzle.intro) }, theme, language);
  const again = (text: string, word: (cast: Cast, random: Random) => string | undefined): string | undefined => {
    try {
      return cast && closestWording(named(text), (random) => word(cast, random) ?? named(text));
    } catch (error) {
      // The theme no longer has a sentence for it.
      if (error instanceof InputError) return undefined;
      throw error;
    }
  };
  // Without its story, a general text must not take the place of a particular one.
  const told = (text: string, word: Parameters<typeof again>[1]): string => {
    const fresh = again(text, word);
    if (!isOurs(text)) return named(text, fresh);
    return fresh !== undefined && (cast?.story || isMuchTheSame(named(text), fresh)) ? fresh : named(text);
  };

  const { clues } = logicOf(puzzle);
  const lists = cast && [ruledAxis(cast), ...cast.categories.slice(1)];
  const categories = puzzle.categories.map((one, i) => rewordedCategory(one, lists?.[i], rewording, named));
  const gate = cast && new Gate(cast, categories);
  const texts = puzzle.clues.map(({ text }, i) => {
    if (!isOurs(text)) return undefined;
    const closest = again(text, (cast, random) => wordClueAgain(cast, clues[i], named(text), random));
    return closest && gate?.passed(closest, clues[i], randomFrom(closest));
  });
  if (cluesAtRisk(before, puzzle).some((index) => texts[index] === undefined)) return undefined;
  const sentences = puzzle.clues.map(({ text }, i) => texts[i] ?? named(text));
  const after: StoredPuzzle = {
    ...puzzle,
    title: told(puzzle.title, ({ story }) => story?.title),
    intro: told(puzzle.intro, introOf),
    question: told(puzzle.question, (cast, random) => wordQuestion(cast, cast.asked, cast.sought[0], random)),
    answer: puzzle.answer && told(puzzle.answer, (cast, random) => closingOf(cast, answerOf(puzzle), random)),
    categories,
    clues: puzzle.clues.map((clue, i) => ({ ...clue, text: sentences[i] })),
    lexicon: gate
      ? withAsidesOf(sentences, gate.lexicon)
      : before.lexicon && renamedLexicon(before.lexicon, renamings, named),
  };
  const logicId = logicIdOf(after);
  return { ...after, renamed: logicId === idOf(before) ? undefined : logicId };
}
