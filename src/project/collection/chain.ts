// The chain of answers that runs through a collection: mended where it can be, then proved, or else refused.
import { join } from "node:path";
import { CheckError } from "../../base/errors.ts";
import { replyOf } from "../../family/mystery.ts";
import { ownPartsFor } from "../../family/own.ts";
import { speaksOf, wholeNumber } from "../../generate/mystery/links.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { FEWEST_POSSIBLE, needsOf, type CastMember, type Mystery } from "../../puzzle/mystery/mystery.ts";
import { names } from "../../puzzle/own-answer.ts";
import { say, type Phrasebook } from "../../words/language/say.ts";
import { inflectorOf } from "../../words/language/inflect.ts";
import { languageOfPuzzle } from "../languages.ts";
import { mendedAt, placeOf, sourceAt } from "./chain-mend.ts";
import { asArgument } from "./folders.ts";
import type { CollectionFolder, Member } from "./member.ts";
import { asPublished } from "./order.ts";
import { RUNNING_ORDER } from "./running-order.ts";
import type { RunningStory } from "./running-story.ts";
import { outlineOf } from "../../family/outlines.ts";
import { defined } from "../../base/defined.ts";
import { filledSentences } from "../../words/language/sentences.ts";

export interface Chain {
  /** The members with their sentences mended. */
  members: Member[];
  mystery?: Mystery;
}

/** By the place of each closing case and of the finale: the places of the cases that it must need. */
type Needs = ReadonlyMap<number, readonly number[]>;

const called = (members: readonly Member[], place: number): string =>
  `case ${place + 1} ("${asPublished(members[place]).title}")`;

/** The chapters as the running order now has them, or what is wrong with that order. */
export function needsIn(story: RunningStory, members: readonly Member[]): Needs | string {
  const [needs, finale] = [new Map<number, number[]>(), placeOf(members, story.finale)];
  if (finale < 0) return `Its finale (${story.finale}) is not among its puzzles.`;
  if (finale < members.length - 1)
    return `The finale must come last, and ${called(members, finale + 1)} comes after it.`;
  let first = 0;
  for (const { title, closes } of story.chapters) {
    const place = placeOf(members, closes);
    if (place < 0)
      return `The closing case of "${title}" (${closes}) is not among its puzzles, and the finale needs it.`;
    if (place < first) return `The closing case of "${title}" comes before that of an earlier chapter.`;
    if (place === first) return `"${title}" has no case before its closing case, ${called(members, place)}.`;
    needs.set(place, [...members.keys()].slice(first, place));
    first = place + 1;
  }
  if (first !== finale)
    return `No chapter has ${called(members, Math.min(first, finale))}, since it comes after the last closing case.`;
  return needs.set(finale, [...needs.keys()]);
}

function faultsInClues(members: readonly Member[], place: number, needs: readonly number[] | undefined): string[] {
  return members[place].puzzle.clues.flatMap((clue, index) => {
    if (clue.from === undefined) return [];
    const [where, at] = [`Clue ${index + 1} of ${called(members, place)}`, placeOf(members, clue.from)];
    if (at < 0) return `${where} needs the puzzle ${clue.from}, which is not in the collection.`;
    const [source, other] = [sourceAt(members, at), called(members, at)];
    if (at >= place) return `${where} needs ${other}, which does not come before it.`;
    if (needs && !needs.includes(at)) return `${where} needs ${other}, which is not one of its own cases.`;
    if (!source) return `${where} needs ${other}, which has no culprit and does not say what it asks for.`;
    if (!speaksOf(clue, source.answer)) return `${where} is not about the answer of ${other}.`;
    if (names(clue.text, source.answer)) return `${where} gives away the answer of ${other}.`;
    const isNamed = wholeNumber(source.number).test(clue.text) || names(clue.text, asPublished(members[at]).title);
    return isNamed ? [] : `${where} needs ${other}, but its text has neither that number nor that title.`;
  });
}

function faultsInClosing(members: readonly Member[], place: number, needs: readonly number[]): string[] {
  const [{ puzzle }, closing] = [members[place], called(members, place)];
  const unneeded = needs.filter((one) => !needsOf(puzzle).includes(members[one].puzzle.id));
  if (unneeded.length > 0)
    return unneeded.map(
      (one) => `Nothing needs ${called(members, one)}, since ${closing} has no free clue about its culprit.`,
    );
  const reliance = ownPartsFor(puzzle).solver.reliance?.(puzzle);
  if (!reliance) return [`Only a grid can close a chapter, and ${closing} is none.`];
  const { spare, possible } = reliance;
  return [
    ...spare.map((index) => `Clue ${index + 1} of ${closing} carries an answer, but is not needed.`),
    ...(possible < FEWEST_POSSIBLE
      ? [`Without the answers that it needs, ${closing} leaves fewer than ${FEWEST_POSSIBLE} suspects.`]
      : []),
  ];
}

/** A paragraph may be typed over several lines. */
const paragraphsOf = (text: string): string[] =>
  text.split(/\n\s*\n/).map((one) => one.trim().replace(/\s*\n\s*/g, " "));

function mysteryOf(story: RunningStory, members: readonly Member[], needs: Needs, language: Phrasebook): Mystery {
  const { detective, motives } = story;
  // The motives are in the order of the finale's suspects, which finds that of one who has been renamed.
  const motiveOf = (name: string, puzzle?: AnyPuzzle): string | undefined => {
    const [keys, { choices = [] } = {}] = [Object.keys(motives), puzzle && replyOf(puzzle)];
    const former = keys.length === choices.length ? keys[choices.indexOf(name)] : undefined;
    const key = keys.includes(name) ? name : former;
    return key === name || (key && !choices.includes(key)) ? motives[key] : undefined;
  };
  const told = (text: string, place?: number): string => {
    const puzzle = place === undefined ? undefined : members[place].puzzle;
    const name = puzzle ? replyOf(puzzle)!.answer : "";
    const values = new Map([
      ["detective", detective],
      ["who", puzzle ? outlineOf(puzzle).mention(puzzle, name) : ""],
    ]);
    const motive = motiveOf(name, puzzle) ?? say(language, "mystery.plain.motive");
    return paragraphsOf(text.replaceAll("{motive}", () => motive))
      .map((paragraph) => filledSentences(inflectorOf(language.grammar), paragraph, (slot) => values.get(slot)))
      .join("\n\n");
  };
  const [closers, last] = [[...needs.keys()], members.length - 1];
  const { puzzle: finale } = members[last];
  const cast: CastMember[] = outlineOf(finale).suspects(finale);
  return {
    detective,
    cast,
    opening: told(story.opening),
    chapters: story.chapters.map(({ title, opening, interlude }, index) =>
      defined({
        title,
        opening: opening && told(opening),
        cases: [...needs.get(closers[index])!, closers[index]].map((place) => members[place].puzzle.id),
        interlude: told(interlude, closers[index]),
      }),
    ),
    finale: finale.id,
    ending: told(story.ending, last),
  };
}

/** A chain is broken. `revising` is true for a change that has not been stored yet. */
function brokenChain(
  { name, shown, story }: CollectionFolder,
  faults: readonly string[],
  revising: boolean,
): CheckError {
  const lines = faults.map((fault) => `\n  ${fault}`).join("");
  const swap = `\`zebrapress puzzles --collection ${asArgument(name)} --replace NUMBER\``;
  const advice = story
    ? `A case can move within its chapter. To change which cases a chapter has, edit ${join(shown, RUNNING_ORDER)}, ` +
      `and then give its closing case a new puzzle with ${swap}.`
    : 'Put the earlier puzzle first, or mend the clue\'s "from" and "text".';
  return revising
    ? new CheckError(`That would break the chain of "${name}":${lines}`, `Nothing was changed. ${advice}`)
    : new CheckError(
        `The chain of "${name}" is broken:${lines}`,
        `Undo the last change to its files, or mend it. ${advice}`,
      );
}

/** Throws a CheckError unless every answer that a clue carries is there to be found, and the mystery needs them all. */
export function chainOf(folder: string, stored: CollectionFolder, found: readonly Member[], revising = false): Chain {
  const { story } = stored;
  if (!story && found.every(({ puzzle }) => puzzle.clues.every(({ from }) => from === undefined)))
    return { members: [...found] };
  const refuse = (faults: readonly string[]): void => {
    if (faults.length > 0) throw brokenChain(stored, faults, revising);
  };
  const needs = story && needsIn(story, found);
  if (typeof needs === "string") throw brokenChain(stored, [needs], revising);
  if (story)
    refuse(
      found.flatMap(({ puzzle }, place) => (replyOf(puzzle) ? [] : `There is no culprit in ${called(found, place)}.`)),
    );

  const members = found.map((member, place) => {
    const puzzle = mendedAt(found, place, needs?.get(place), languageOfPuzzle(folder, member.puzzle));
    return puzzle === member.puzzle ? member : { ...member, puzzle, mended: true };
  });
  refuse(members.flatMap((_, place) => faultsInClues(members, place, needs?.get(place))));
  if (!story || !needs) return { members };
  refuse([...needs].flatMap(([place, some]) => faultsInClosing(members, place, some)));
  return { members, mystery: mysteryOf(story, members, needs, languageOfPuzzle(folder, found[0].puzzle)) };
}
