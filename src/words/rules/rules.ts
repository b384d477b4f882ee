// The rules that a puzzle's logic needs, and that a solver cannot see from its lists and clues.
import { KINDS } from "../../puzzle/kinds.ts";
import { withParts } from "../../puzzle/model.ts";
import type { Category, NamedClue, PuzzleFile } from "../../puzzle/stored.ts";
import { say, type Phrasebook } from "../language/say.ts";
import { sentencesOf, statesLiar, statesOnce, statesOneCulprit, statesOrder } from "./stated.ts";

interface Rule {
  readonly text: string;
  /** Whether some sentences of a story say the same. */
  isStatedBy(sentences: string, next: string): boolean;
}

/** Anyone can see which way "£4, £6, £8" runs, but not "hall, gym, yard" or "30, 20, 10". */
function showsItsOrder({ items }: Category): boolean {
  const numbers = items.map(Number);
  return items.every((item, i) => /\d/.test(item) && !(numbers[i] < numbers[i - 1]));
}

function orderRule(file: PuzzleFile, index: number, parts: readonly NamedClue[], phrasebook: Phrasebook): Rule[] {
  const category = file.categories[index];
  const { name, items, layout, rule, values } = category;
  const using = parts.filter(
    ({ kind, on = file.categories[0].name }) => kind !== "sum" && KINDS[kind].fields.includes("on") && on === name,
  );
  const directed = using.some(({ kind }) => kind === "before" || kind === "offset");
  // Numbers show which places are neighbours, but not which end is the left or the front.
  const needed = showsItsOrder(category) || values ? directed && (rule ?? layout) : using.length > 0;
  if (!needed) return [];
  const list = items.join(say(phrasebook, "rules.between"));
  const text = rule ?? say(phrasebook, `rules.${layout ?? "order"}`, { category: name, list });
  // Earlier generators put the axis's rule, in any theme's words, just before the one about using each item once.
  const generated = index === 0 && rule === undefined && file.generator !== undefined;
  return [
    {
      text,
      isStatedBy: (sentences, next) =>
        statesOrder(sentences, category, phrasebook) || (generated && statesOnce(next, phrasebook, true)),
    },
  ];
}

function culpritRules({ culprit }: PuzzleFile, parts: readonly NamedClue[], phrasebook: Phrasebook): Rule[] {
  const claims = parts.flatMap((part) => (part.kind === "says" ? (part.clues ?? []) : []));
  const guilty: Rule = {
    text: say(phrasebook, "rules.guilty"),
    isStatedBy: (words) => statesOneCulprit(words, phrasebook),
  };
  if (claims.length === 0) return culprit ? [guilty] : [];
  const partly = claims.some(({ kind }) => kind === "all");
  return [
    { text: say(phrasebook, "rules.liar"), isStatedBy: (words) => statesLiar(words, phrasebook) },
    ...(partly ? [{ text: say(phrasebook, "rules.partly"), isStatedBy: () => false }] : []),
  ];
}

/** The first and last of the story's sentences that state a rule. A rule may take two. */
function placeOf({ text, isStatedBy }: Rule, sentences: readonly string[]): [number, number] | undefined {
  for (const length of [1, 2]) {
    const start = sentences.findIndex((_, i) => {
      const words = sentences.slice(i, i + length).join("");
      return words.includes(text) || isStatedBy(words, sentences[i + length] ?? "");
    });
    if (start >= 0) return [start, start + length - 1];
  }
  return undefined;
}

function rulesFor(file: PuzzleFile, phrasebook: Phrasebook): Rule[] {
  const parts = file.clues.flatMap(withParts);
  return [
    ...file.categories.flatMap((_, index) => orderRule(file, index, parts, phrasebook)),
    ...culpritRules(file, parts, phrasebook),
  ];
}

/**
 * The rules that a puzzle's story does not state, as one paragraph. It is empty for many puzzles.
 * A puzzle that goes out `alone`, with no guide to solving, is also told that each item is used once, in simpler
 * words for `children`.
 */
export function rulesOf(
  file: PuzzleFile,
  phrasebook: Phrasebook,
  { alone = false, children = file.children } = {},
): string {
  const once: Rule = {
    text: say(phrasebook, children ? "rules.onceSimply" : "rules.once"),
    // A theme's "each began with a different soup" speaks of one list, and not of all.
    isStatedBy: (words) => statesOnce(words, phrasebook, file.generator !== undefined),
  };
  const sentences = sentencesOf(file.intro ?? "", phrasebook);
  return [...rulesFor(file, phrasebook), ...(alone ? [once] : [])]
    .filter((rule) => !placeOf(rule, sentences))
    .map(({ text }) => text)
    .join(say(phrasebook, "steps.space"));
}

/** More than this after a story's rules is more story. */
const LONGEST_TAIL = 120;

/** For a screen, which may fold the story away: the story without the rules that it states, and then all the rules. */
export function storyAndRules(file: PuzzleFile, phrasebook: Phrasebook): { story: string; rules: string } {
  const sentences = sentencesOf(file.intro ?? "", phrasebook);
  const places = rulesFor(file, phrasebook).flatMap((rule) => [placeOf(rule, sentences) ?? []]);
  const start = Math.min(...places.flat());
  const endsStory =
    sentences.slice(start).every((sentence) => sentence.length <= LONGEST_TAIL) && sentences.length - start < 6;
  const isRule = (i: number): boolean => (endsStory ? i >= start : places.some(([from, to]) => i >= from && i <= to));
  const joined = (wanted: boolean): string =>
    sentences
      .filter((_, i) => isRule(i) === wanted)
      .join("")
      .trim();
  const rules = [joined(true), rulesOf(file, phrasebook)].filter(Boolean).join(say(phrasebook, "steps.space"));
  return { story: joined(false), rules };
}
