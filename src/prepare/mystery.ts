// Gathers what a book that is one mystery has besides its puzzles.
import { randomFrom, shuffled } from "../base/random.ts";
import { checkAnchor, storyParagraphs, type BookMystery } from "../book/mystery/story.ts";
import type { Passage } from "../book/own/passages.ts";
import { punctuated } from "../book/own/punctuation.ts";
import { byFamily } from "../book/part.ts";
import type { Opening } from "../book/sections/opener.ts";
import type { AnyPuzzle } from "../puzzle/family.ts";
import { checkFor, type Reply } from "../puzzle/mystery/check.ts";
import { casesNeeded, casesOf, type Mystery } from "../puzzle/mystery/mystery.ts";
import { say, type Phrasebook } from "../words/language/say.ts";
import type { World } from "./world.ts";
import type { Alias } from "../book/parts/book-puzzle.ts";

/** Without I and O, which look like digits. Nine labels start with each. */
const LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";
const labelAt = (place: number): string => LETTERS[Math.floor(place / 9)] + ((place % 9) + 1);

const TRIES = 200;

/**
 * Each puzzle's place at the back, where a family's answers stand together, since they share rows. Of many shuffles, it is
 * the one that sets the fewest neighbours side by side.
 */
function placesOf({ paperOf }: World, puzzles: readonly AnyPuzzle[]): number[] {
  const random = randomFrom("labels", ...puzzles.map(({ id }) => id));
  const orders = Array.from({ length: TRIES }, () => {
    const order = byFamily(paperOf, puzzles).flatMap(([, its]) => shuffled(random, its));
    return puzzles.map((puzzle) => order.indexOf(puzzle));
  });
  const telling = (places: readonly number[]): number =>
    places.filter((place, index) => place === index || Math.abs(place - places[index - 1]) === 1).length;
  return orders.reduce((best, order) => (telling(order) < telling(best) ? order : best));
}

const passagesOf = (language: Phrasebook, words = ""): Passage[] =>
  storyParagraphs(punctuated(words, language)).map((paragraph) => ({
    kind: "paragraph",
    inlines: [{ words: paragraph }],
  }));

/** Each puzzle's chapter. Its key is its place in the running story, and the finale has one to itself. */
export function mysteryOpenings({ chapters }: Mystery, puzzles: readonly AnyPuzzle[], language: Phrasebook): Opening[] {
  const openings = chapters.flatMap(({ title, opening, cases }, key) => {
    const number = puzzles.findIndex(({ id }) => id === cases.at(-1)) + 1;
    const passages = [
      ...passagesOf(language, opening),
      ...passagesOf(language, say(language, "book.mystery.closes", { number })),
    ];

    return Array<Opening>(cases.length).fill({ key, title: punctuated(title, language), passages });
  });
  const numbers = casesNeeded(puzzles.at(-1)!, puzzles)
    .map(({ number }) => number)
    .join(say(language, "book.facts.between"));
  const [title, lede] = [say(language, "book.mystery.finale"), say(language, "book.mystery.finale-lede", { numbers })];
  return [...openings, { key: "finale", title, passages: passagesOf(language, lede) }];
}

export interface PreparedMystery {
  readonly mystery: BookMystery;
  /** For each puzzle. */
  readonly aliases: readonly Alias[];
  /** All that is printed, for choosing fonts. */
  readonly words: string;
}

export function prepareMystery(
  world: World,
  told: Mystery,
  puzzles: readonly AnyPuzzle[],
  language: Phrasebook,
): PreparedMystery {
  const replyOf = (puzzle: AnyPuzzle): Reply => world.paperOf(puzzle).outline.reply(puzzle)!;
  const endingOf = (puzzle: AnyPuzzle): string => {
    const [name, own = ""] = [replyOf(puzzle).answer, puzzle.answer];
    const named = own.toLowerCase().includes(name.toLowerCase()) ? "" : say(language, "book.mystery.culprit", { name });
    return [named, own].filter(Boolean).join(say(language, "steps.space"));
  };
  const checks = new Map<AnyPuzzle, Alias["check"]>();
  const chapters = told.chapters.map((chapter, index) => {
    const its = casesOf(chapter, puzzles);
    const check = checkFor(its.map((puzzle) => ({ id: puzzle.id, ...replyOf(puzzle) })));
    const cases = its.map((puzzle, at) => {
      const { codes } = check.cases[at];
      checks.set(puzzle, {
        code: codes.find(({ name }) => name === replyOf(puzzle).answer)!.code,
        anchor: checkAnchor(index),
      });
      return { number: puzzles.indexOf(puzzle) + 1, title: puzzle.title, codes, ending: endingOf(puzzle) };
    });
    return {
      title: punctuated(chapter.title, language),
      cases,
      total: check.total,
      interlude: punctuated(chapter.interlude, language),
    };
  });
  const [detective, opening, ending] = [told.detective, told.opening, told.ending].map((words) =>
    punctuated(words, language),
  );
  const { cast } = told;
  const finale = { number: puzzles.length, title: puzzles.at(-1)!.title, ending: endingOf(puzzles.at(-1)!) };
  const words = [
    [detective, opening, ending, LETTERS],
    cast.flatMap(({ name, fullName = "", card = "" }) => [name, fullName, card]),
    chapters.map(({ interlude }) => interlude),
    // These are printed in capitals too.
    [detective, ...chapters.map(({ title }) => title)].map((name) => name.toUpperCase()),
  ];
  return {
    mystery: { detective, cast, opening, chapters, finale, ending },
    aliases: placesOf(world, puzzles).map((place, index) => ({
      label: labelAt(place),
      check: checks.get(puzzles[index]),
    })),
    words: words.flat().join(" "),
  };
}
