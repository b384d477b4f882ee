// What the pages of a mystery know of its other cases.
import { replyOf } from "../../family/mystery.ts";
import { readPublished } from "../../project/collection/read-published.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import type { Reply } from "../../puzzle/mystery/check.ts";
import { needsOf } from "../../puzzle/mystery/mystery.ts";
import type { Language } from "../../words/language/language.ts";
import { say } from "../../words/language/say.ts";
import { collectionHolding, puzzlePath, puzzles, unlisted, type Shelved } from "./contents.ts";
import { href } from "./paths.ts";
import { outlineOf } from "../../family/outlines.ts";

/** A case whose answer opens something. One that has no page here has no `href`. */
export interface EarlierCase {
  id: string;
  number: number;
  /** In a list, and within a sentence. */
  title: string;
  mention: string;
  href?: string;
  reply: Reply;
}

function caseWithPage(id: string, collection: Shelved | undefined, language: Language): EarlierCase | undefined {
  const listed = [...(collection?.entries ?? []), ...puzzles].find((entry) => entry.id === id);
  const other = unlisted.find(({ entry }) => entry.id === id);
  const file = listed ? collectionHolding(listed).files[listed.number - 1] : other?.file;
  const puzzle = file === undefined ? undefined : readPublished(file);
  const reply = puzzle && replyOf(puzzle);
  if (!reply) return undefined;
  const [number, { title }] = [listed?.number ?? other?.book?.number ?? 0, puzzle];
  return {
    id,
    number,
    title: number ? say(language, "site.mystery.title", { number, title }) : title,
    mention: number ? say(language, "mystery.case", { number }) : title,
    href: href(puzzlePath({ id })),
    reply,
  };
}

/** A case that has left the site is known only by the gap that it fills, and a user's own clue may have none. */
function caseInGap(id: string, puzzle: AnyPuzzle): EarlierCase | undefined {
  const { words = "", item = "" } = puzzle.clues.find(({ from }) => from === id)?.gap ?? {};
  const items = outlineOf(puzzle)
    .lists(puzzle)
    .find((list) => list.items.includes(item))?.items;
  return items && { id, number: 0, title: words, mention: words, reply: { choices: items, answer: item } };
}

/** The cases that a puzzle needs, in the order of their book. */
export const earlierCases = (puzzle: AnyPuzzle, collection: Shelved | undefined, language: Language): EarlierCase[] =>
  needsOf(puzzle)
    .flatMap((id) => caseWithPage(id, collection, language) ?? caseInGap(id, puzzle) ?? [])
    .sort((a, b) => a.number - b.number);

/** An interlude or the ending, and the case that earns it. */
export interface StorySequel {
  title: string;
  text: string;
  after: EarlierCase;
}

export function sequelOf(collection: Shelved | undefined, id: string, language: Language): StorySequel | undefined {
  if (!collection?.mystery) return undefined;
  const { chapters, finale, ending } = collection.mystery;
  const text = id === finale ? ending : chapters.find(({ cases }) => cases.at(-1) === id)?.interlude;
  const after = text ? caseWithPage(id, collection, language) : undefined;
  if (!text || !after) return undefined;
  return { title: say(language, `site.mystery.${id === finale ? "ending" : "interlude"}`), text, after };
}
