// Changes to whom and what a draft is about. Its clues follow a renaming.
import { z } from "zod";
import { defined } from "../../base/defined.ts";
import { isRecord } from "../../base/text/document.ts";
import { nameChanger } from "../../generate/reword/renames.ts";
import type { AnyPuzzleFile } from "../../puzzle/family.ts";
import { WAYS } from "../../puzzle/plan/model.ts";
import { type PlanFile } from "../../puzzle/plan/stored.ts";
import type { Category, Phrase, PuzzleFile } from "../../puzzle/stored.ts";
import { withSpeech } from "../../words/clues/plain.ts";
import type { Language } from "../../words/language/language.ts";
import { InputError } from "../../base/errors.ts";
import { sameData } from "../../base/text/edit.ts";
import { renamedLexicon, renamedPhrase } from "../../generate/reword/reword.ts";
import { checkedPuzzle } from "./drafts.ts";
import { PLAN_FORMAT } from "../../puzzle/plan/format.ts";

const names = z.array(z.string().trim()).max(50);

const listsSchema = z.object({
  /** `phrase` is what is said of whoever has an item, such as "grew the {}". */
  lists: z.array(z.object({ name: z.string().trim(), items: names, phrase: z.string().trim() })).max(20),
  ordered: z.boolean(),
  /** The list that the culprit is among. */
  suspects: z.number().int().min(0).optional(),
});

const thing = z.object({
  name: z.string(),
  cells: names,
  blocks: z.boolean().optional(),
  side: z.enum(WAYS).optional(),
  picture: z.string().optional(),
});
const floorSchema = z.object({
  plan: z.object({
    map: names,
    areas: z.record(z.string().trim()),
    outdoors: names.optional(),
    things: z.array(thing).max(300),
  }),
  people: names,
  aloneWith: z.number().int().min(0).optional(),
});

/** What the workbench's forms hold of a draft: a grid's lists, or a floor and its people. */
export const sceneSchema = z.union([listsSchema, floorSchema]);
export type DraftLists = z.infer<typeof listsSchema>;
export type DraftFloor = z.infer<typeof floorSchema>;

const placeIn = (list: readonly string[], name?: string): number | undefined =>
  name === undefined ? undefined : list.indexOf(name);

/** What each list's heading would give it to say. A puzzle whose words came with its theme has none. */
const suggestedSpeech = (file: PuzzleFile, language: Language): Category["speech"][] =>
  withSpeech(
    { ...file, categories: file.categories.map((list) => ({ ...list, speech: undefined })) },
    language,
  ).categories.map(({ speech }) => speech);

/** What is said of whoever has each list's items, where one phrase fits them all. */
export const phrasesIn = ({ categories }: PuzzleFile): string[] =>
  categories.map(({ speech }) => (typeof speech?.is === "string" ? speech.is : ""));

/** Those that are the setter's own. The others follow their headings. */
function ownPhrasesIn(file: PuzzleFile, language: Language): string[] {
  const suggested = suggestedSpeech(file, language);
  return phrasesIn(file).map((phrase, i) => (sameData(file.categories[i].speech, suggested[i]) ? "" : phrase));
}

export function sceneOf(file: AnyPuzzleFile, language: Language): DraftLists | DraftFloor {
  if ("people" in file) {
    const { plan, people, culprit } = file;
    return defined({ plan, people: people.items, aloneWith: placeIn(people.items, culprit?.aloneWith) });
  }
  const { categories, culprit, ordered = !culprit } = file;
  const phrases = ownPhrasesIn(file, language);
  const lists = categories.map(({ name, items }, index) => ({ name, items, phrase: phrases[index] }));
  return defined({
    lists,
    ordered,
    suspects: placeIn(
      lists.map(({ name }) => name),
      culprit?.category,
    ),
  });
}

/** A name that has left a list was renamed if a new one stands in its place. */
const renamesIn = (before: readonly string[], after: readonly string[]): [string, string][] =>
  before.length !== after.length
    ? []
    : before.flatMap((name, i) => (after.includes(name) || before.includes(after[i]) ? [] : [[name, after[i]]]));

type Names = ReadonlyMap<string, string>;

const sentenceChanger = (words: Names): ((text: string) => string) =>
  words.size > 0
    ? nameChanger([{ name: "", items: [...words.keys()] }], new Map([["", { name: "", items: words }]]))
    : String;

/** `fields` are the new names as a clue's fields have them, and `words` as its sentence does. */
function renamed<T>(data: T, fields: Names, words: Names): T {
  const inText = sentenceChanger(words);
  const walk = (value: unknown, key = ""): unknown => {
    if (typeof value === "string" && key !== "kind")
      return key === "text" ? inText(value) : (fields.get(value) ?? value);
    if (Array.isArray(value)) return value.map((one) => walk(one));
    return isRecord(value) ? Object.fromEntries(Object.entries(value).map(([k, one]) => [k, walk(one, k)])) : value;
  };
  return walk(data) as T;
}

/** Pictures, cards and traits go by the items' places, so they last only while the list keeps its length. */
function withItems(old: Category, name: string, items: string[], names: Names): Category {
  if (old.items.length !== items.length) return { name, items };
  const phrase = (one: Phrase): Phrase => renamedPhrase(one, sentenceChanger(names));
  const speech = old.speech && {
    ...old.speech,
    who: phrase(old.speech.who),
    is: phrase(old.speech.is),
    isNot: phrase(old.speech.isNot),
  };
  return { ...old, name, items, speech, traits: renamed(old.traits, names, names) };
}

function withLists(file: PuzzleFile, { lists, ordered, suspects }: DraftLists, language: Language): PuzzleFile {
  const headings = new Map(
    renamesIn(
      file.categories.map(({ name }) => name),
      lists.map(({ name }) => name),
    ),
  );
  const [fields, words, typed] = [new Map(headings), new Map<string, string>(), new Map<string, string>()];
  const [suggested, phrases] = [suggestedSpeech(file, language), ownPhrasesIn(file, language)];
  const categories = lists.map(({ name, items, phrase }): Category => {
    const index = file.categories.findIndex((one) => (headings.get(one.name) ?? one.name) === name);
    const old: Category = file.categories[index] ?? { name, items };
    const own = new Map(renamesIn(old.items, items));
    for (const [was, is] of own) words.set(was, is);
    for (const item of [...old.items, ...Object.keys(old.traits ?? {})])
      fields.set(`${old.name}:${item}`, `${name}:${own.get(item) ?? item}`);
    const whole = phrase === "" || phrase.includes("{}") ? phrase : `${phrase} {}`;
    const [isRetyped, isSuggested] = [whole !== (phrases[index] ?? ""), sameData(old.speech, suggested[index])];
    if (whole) typed.set(name, whole);
    if (isRetyped && !suggested[0])
      throw new InputError("This puzzle's phrases came with its theme.", "Change the words of its clues instead.");
    return defined(withItems({ ...old, speech: isRetyped || isSuggested ? undefined : old.speech }, name, items, own));
  });
  const { clues, asks, solution, lexicon } = file;
  const isSameSize =
    lists.length === file.categories.length && lists[0].items.length === file.categories[0].items.length;
  const renamings = new Map([...headings].map(([was, name]) => [was, { name, items: words }]));
  const after: PuzzleFile = {
    ...file,
    ...renamed({ clues, asks }, fields, words),
    categories,
    solution: isSameSize ? renamed(solution, words, words) : undefined,
    lexicon: isSameSize && lexicon ? renamedLexicon(lexicon, renamings, sentenceChanger(words)) : undefined,
    ordered: ordered === (suspects === undefined) ? undefined : ordered,
    culprit: suspects === undefined ? undefined : { category: lists[suspects]?.name },
  };
  // The wording code takes only a puzzle that has been checked.
  const { categories: spoken } = withSpeech(checkedPuzzle(after) as PuzzleFile, language, Object.fromEntries(typed));
  return { ...after, categories: spoken };
}

function withFloor(file: PlanFile, { plan, people, aloneWith }: DraftFloor): PlanFile {
  const letters = Object.keys(plan.areas).filter((letter) => letter in file.plan.areas);
  const areas = renamesIn(
    letters.map((one) => file.plan.areas[one]),
    letters.map((one) => plan.areas[one]),
  );
  const names = new Map([...areas, ...renamesIn(file.people.items, people)]);
  const cast = people.length === file.people.items.length ? renamed(file.people, names, names) : {};
  return {
    ...file,
    plan,
    people: { ...cast, items: people },
    clues: renamed(file.clues, names, names),
    solution: undefined,
    culprit:
      aloneWith === undefined ? undefined : defined({ aloneWith: people[aloneWith], prize: file.culprit?.prize }),
  };
}

export const withScene = (file: AnyPuzzleFile, scene: DraftLists | DraftFloor, language: Language): AnyPuzzleFile =>
  "lists" in scene ? withLists(file as PuzzleFile, scene, language) : withFloor(file as PlanFile, scene);

/** What a new draft has, until its setter types over it. */
export const FIRST_SCENES = {
  grid: {
    categories: [
      { name: "Time", items: ["9:00", "9:30", "10:00", "10:30"] },
      { name: "Name", items: ["Ann", "Ben", "Cleo", "Dev"] },
      { name: "Drink", items: ["cocoa", "coffee", "milk", "tea"] },
    ],
  },
  plan: {
    format: PLAN_FORMAT,
    plan: {
      map: ["AAABB", "AAABB", "AAABB", "CCCCC", "CCCCC"],
      areas: { A: "kitchen", B: "study", C: "hall" },
      things: [],
    },
    people: { items: ["Ann", "Ben", "Cleo", "Dev", "Vera"] },
    culprit: { aloneWith: "Vera" },
  },
};
