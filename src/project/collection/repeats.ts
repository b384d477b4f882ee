import { ZebrapressError } from "../../base/errors.ts";
import { counted } from "../../base/report.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { nameKey } from "../../words/theme/theme.ts";
import { loadLanguage } from "../languages.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Collection } from "./collection.ts";
import { logicKey, looksOf } from "./identity.ts";
import { listCollections } from "./folders.ts";
import { loadCollection } from "./load.ts";
import { outlineOf } from "../../family/outlines.ts";
import { kept } from "../../base/maps.ts";

type Repeatable = "puzzle" | "floor" | "title" | "story";

interface Place {
  collection: string;
  number: number;
  puzzle: AnyPuzzle;
}

/** Something that a puzzle has, and an earlier one had. */
interface Repeat {
  kind: Repeatable;
  first: Place;
  again: Place;
}

/** This much of an opening tells a story from the others, and stops short of the rules that follow it. */
const OPENING = 60;

/** Two tellings of a story differ in how many people it has, and in the ends of the axis. */
function storyOf(puzzle: AnyPuzzle, numbersIn: (language: string) => readonly string[]): string {
  const [{ intro, language }, [{ items }]] = [puzzle, outlineOf(puzzle).lists(puzzle)];
  const numbers = numbersIn(language);
  const slots = [numbers.at(items.length - 1), items.at(0), items.at(-1)]
    .filter((slot) => slot !== undefined)
    .map(nameKey)
    .sort((a, b) => b.length - a.length);
  // Every number word goes, since "Four friends and four dogs" may have a slot and a plain word.
  return [...slots, ...numbers.map(nameKey)]
    .reduce((text, word) => text.replaceAll(word, ""), nameKey(intro))
    .replace(/[^\p{L}\p{M}]/gu, "")
    .slice(0, OPENING);
}

/** Every puzzle, title or story that comes again, within a collection or in a later one. */
export function findRepeats(
  folder: string,
  collections: readonly Collection[],
  kinds: readonly Repeatable[] = ["puzzle", "floor", "title", "story"],
): Repeat[] {
  const numbers = new Map<string, readonly string[]>();
  const keys: Record<Repeatable, (puzzle: AnyPuzzle) => string> = {
    puzzle: logicKey,
    floor: (puzzle) => looksOf(puzzle)?.fine ?? "",
    title: ({ title }) => nameKey(title),
    story: (puzzle) => storyOf(puzzle, (code) => kept(numbers, code, () => loadLanguage(folder, code).grammar.numbers)),
  };
  const places = collections.flatMap(({ name, puzzles }) =>
    puzzles.map((puzzle, index): Place => ({ collection: name, number: index + 1, puzzle })),
  );
  return kinds.flatMap((kind) => {
    const firsts = new Map<string, Place>();
    return places.flatMap((again) => {
      const key = keys[kind](again.puzzle);
      const first = firsts.get(key);
      if (!first && key !== "") firsts.set(key, again);
      return first ? { kind, first, again } : [];
    });
  });
}

const PLURALS: Record<Repeatable, string> = { puzzle: "puzzles", floor: "floors", title: "titles", story: "stories" };
const EXAMPLES = 5;

/** A line for each kind of repeat in each pair of collections. */
function describeRepeats(repeats: readonly Repeat[]): string[] {
  const groups = new Map<string, Repeat[]>();
  for (const repeat of repeats) {
    const key = [repeat.kind, repeat.first.collection, repeat.again.collection].join("\n");
    kept(groups, key, (): Repeat[] => []).push(repeat);
  }
  return [...groups.values()].map((group) => {
    const [{ kind, first, again }] = group;
    const within = first.collection === again.collection;
    const how =
      group.length === 1 ? `1 ${kind} repeats` : `${group.length.toLocaleString("en-GB")} ${PLURALS[kind]} repeat`;
    const examples = group.slice(0, EXAMPLES).map(({ first, again }) => {
      return `${again.number} as ${within ? "" : `${first.collection} `}${first.number} ("${again.puzzle.title}")`;
    });
    const more = group.length > EXAMPLES ? `, and ${counted(group.length - EXAMPLES, "other")}` : "";
    const where = within ? "within it" : `from ${first.collection}`;
    return `${again.collection}: ${how} ${where}: ${examples.join(", ")}${more}.`;
  });
}

/** What to tell a publisher of repeats in the folder's books, or of those that touch one book. */
export async function repeatNotes(workspace: Workspace, name?: string): Promise<string[]> {
  const collections: Collection[] = [];
  for (const other of listCollections(workspace.folder))
    try {
      collections.push(await loadCollection(workspace, other));
    } catch (error) {
      // A fault in another collection is no reason to hold this book back.
      if (!(error instanceof ZebrapressError)) throw error;
    }
  // With the one book first, whatever it shares is found against it.
  collections.sort((a, b) => Number(b.name === name) - Number(a.name === name));
  const repeats = await interruptibly(() => findRepeats(workspace.folder, collections));
  const notes = describeRepeats(repeats.filter(({ first }) => name === undefined || first.collection === name));
  const remedy = 'KDP bars reused content. Give the recipes one "series", or swap puzzles with `puzzles --replace`.';
  return notes.length > 0 ? [...notes, remedy] : [];
}

const LISTED = 10;

/** A line for each puzzle that occurs in two collections, even in other words. */
export function repeatedPuzzles(folder: string, collections: readonly Collection[]): string[] {
  const named = ({ collection, puzzle }: Place): string => `${collection}/${puzzle.id}`;
  const notes = findRepeats(folder, collections, ["puzzle"]).map(
    ({ first, again }) => `The same puzzle occurs in two collections: ${named(first)} and ${named(again)}.`,
  );
  if (notes.length <= LISTED) return notes;
  return [...notes.slice(0, LISTED), `The same is true of ${counted(notes.length - LISTED, "more puzzle")}.`];
}
