// Holds each printed sentence of a puzzle to its clue.
import { CULPRIT, categoryOf, itemsIn, type Clue, type Item } from "../puzzle/model.ts";
import { labelOf, logicOf, type PuzzleFile } from "../puzzle/stored.ts";
import type { Grammar } from "../words/language/language.ts";
import { SentenceReader } from "./reader.ts";
import { means } from "./same-meaning.ts";
import { strangerIn } from "./stranger.ts";
import { reversed, turningsOf } from "./turned.ts";
import { hasWord, heard, misgivingAbout, type Misgiving } from "./misgiving.ts";

function lackedBy(sentence: string, clue: Clue, file: PuzzleFile, reader: SentenceReader, grammar: Grammar): Item[] {
  const { spell } = reader.mentions;
  const text = spell(sentence);
  const phrases = ["who", "is", "isNot"].flatMap((use) => reader.mentions.all(use));
  const isNamed = (item: Item): boolean => {
    const label = labelOf(file.categories, item);
    const inWords = [grammar.numbers, grammar.ordinals].flatMap((words) => words[Number(label) - 1] ?? []);
    const own = phrases.flatMap((one) => (one.item === item ? one.text : []));
    return [label, ...inWords]
      .map(spell)
      .concat(own)
      .some((word) => hasWord(text, word));
  };
  return itemsIn(clue).filter((item) => item !== CULPRIT && !isNamed(item));
}

/** The sentences of a puzzle that are not proved. A clue with no text has none. */
export function misgivingsIn(file: PuzzleFile, grammar: Grammar): Misgiving<Clue, Item>[] {
  const { categories } = file;
  const { size, clues } = logicOf(file);
  const reader = new SentenceReader(file, grammar);
  return clues.flatMap((clue, index) => {
    const { text } = file.clues[index];
    if (!text) return [];
    return misgivingAbout(index, text, reader, {
      isMeant: (meaning) => means(meaning, clue, size),
      lacks: () => lackedBy(text, clue, file, reader, grammar),
      turnings: () => turningsOf(text, clue, reader.mentions, grammar),
      reversed: () => reversed(clue),
      strangerFor(item) {
        const [{ items }, names] = [categories[categoryOf(item)], categories.flatMap((one) => one.items)];
        return strangerIn(text, { item: labelOf(categories, item), items, names }, grammar, (mended) =>
          heard(reader, mended).find((one) => itemsIn(one).includes(item)),
        );
      },
    });
  });
}
