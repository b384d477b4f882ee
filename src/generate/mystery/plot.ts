// Lays out one mystery: its chapters, its cast, and who did what. No puzzle is made here.
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { pick, shuffled, type Random } from "../../base/random.ts";
import { GRADES, type Grade } from "../../puzzle/grade.ts";
import type { Size } from "../../puzzle/model.ts";
import { CIPHERS } from "../../puzzle/mystery/cipher.ts";
import { FEWEST_POSSIBLE, type CastMember } from "../../puzzle/mystery/mystery.ts";
import { MOST_CHAPTERS } from "../../words/theme/serial-schema.ts";
import { gradesAt } from "../feasible.ts";
import type { Role } from "./role.ts";

/** A chapter's puzzles, with its closing case. */
const [USUAL_CHAPTER, SHORTEST_OWN_CHAPTER] = [6, 3];
const FEWEST_PUZZLES = 5;
const [USUAL_CAST, SMALLEST_CLOSING] = [6, 4];
/** One case in so many has a clue in a cipher. */
const CIPHER_EVERY = 4;

/** The cells of the answer that a closing case must have for each carried clue. A harder one needs more clues of its own. */
const ROOM_A_CLUE: Record<Grade, number> = { beginner: 1.5, easy: 1.5, medium: 1.5, hard: 1.75, expert: 2.25 };
const roomIn = ({ positions, categories }: Size): number => (positions - 1) * categories;

/** Whether a closing case that has its size already can be made again for some culprits. */
export const hasRoomFor = (size: Size, culprits: readonly string[]): boolean =>
  culprits.length + 1 < roomIn(size) &&
  culprits.every((one) => culprits.filter((other) => other === one).length <= size.categories);

const between = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, i) => from + i);

/** Whether the theme can fill a closing case of a size. */
export type Fits = (size: Size) => boolean;

/** Those with the fewest suspects come first. */
const closingSizes = (fewest: number, fits: Fits): Size[] =>
  between(fewest, LIMITS.positions)
    .flatMap((positions) => [2, 3].map((categories) => ({ positions, categories })))
    .filter(fits);

/** How many chapters a mystery of so many puzzles has: as many as its theme `wrote`, if they can hold them. */
export function chapterCount(total: number, fits: Fits, wrote = 0): number {
  const room = Math.max(0, ...closingSizes(FEWEST_POSSIBLE, fits).map(roomIn));
  // No puzzle can need more answers than this, and the finale needs one for each chapter.
  const most = Math.min(MOST_CHAPTERS, Math.floor(room / ROOM_A_CLUE.easy));
  if (most < 2)
    throw new InputError("The theme is too small for one mystery.", "Give it two lists besides its suspects.");
  const counts = between(2, most).filter((count) => total > 2 * count && total - 1 <= count * (most + 1));
  if (counts.length === 0)
    throw new InputError(
      `With this theme, one mystery has from ${FEWEST_PUZZLES} to ${most * (most + 1) + 1} puzzles, not ${total}.`,
      'Change the count, which takes in the closing cases and the finale, or take out "finale".',
    );
  if (counts.includes(wrote) && total > SHORTEST_OWN_CHAPTER * wrote) return wrote;
  return Math.max(counts[0], Math.min(counts.at(-1)!, Math.round((total - 1) / USUAL_CHAPTER)));
}

/** What the plot needs to know of an ordinary case. Cases of one `kind` are of one family. */
export interface CaseFacts {
  readonly grade: Grade;
  readonly size: Size;
  readonly suspects: number;
  readonly kind: string;
}

/** By grade. Within a grade each kind grows, and the kinds are spread evenly among each other. */
function rising<Case extends CaseFacts>(cases: readonly Case[]): Case[] {
  const cells = ({ size }: Case): number => size.positions * size.categories;
  return GRADES.flatMap((grade) => {
    const some = cases.filter((one) => one.grade === grade).sort((a, b) => cells(a) - cells(b));
    const place = (one: Case): number => {
      const kin = some.filter(({ kind }) => kind === one.kind);
      return (kin.indexOf(one) + 0.5) / kin.length;
    };
    return some.toSorted((a, b) => place(a) - place(b));
  });
}

/** The smallest closing case for so many carried clues at a grade, or at the nearest lower grade that has one. */
function closingFor(carried: number, fewest: number, wanted: Grade, fits: Fits): { size: Size; grade: Grade } {
  for (const grade of GRADES.slice(0, GRADES.indexOf(wanted) + 1).reverse()) {
    const suits = (size: Size): boolean =>
      gradesAt(size).includes(grade) && roomIn(size) >= ROOM_A_CLUE[grade] * carried;
    const size = closingSizes(fewest, fits).find(suits);
    if (size) return { size, grade };
  }
  throw new InputError(
    `The theme is too small for a closing case with ${fewest} suspects that needs ${carried} earlier answers.`,
    "Give it three lists that are as long as its list of suspects, or ask for fewer or smaller puzzles.",
  );
}

export interface Plotted<Case> {
  /** Left out of a closing case and the finale. */
  readonly case?: Case;
  readonly size: Size;
  readonly grade: Grade;
  readonly role: Role;
}

/** Some of a list, in its order, with `one` among them. */
function someWith<T>(list: readonly T[], count: number, one: T | undefined, random: Random): T[] {
  const others = shuffled(random, list).filter((other) => other !== one);
  const chosen = [...(one ? [one] : []), ...others].slice(0, count);
  return list.filter((other) => chosen.includes(other));
}

/** Culprits by chance, but none more often than a closing case can speak of them. */
function culpritsAmong(
  suspects: readonly CastMember[],
  count: number,
  { categories }: Size,
  random: Random,
): CastMember[] {
  const drawn: CastMember[] = [];
  const isFree = (one: CastMember): boolean => drawn.filter((other) => other === one).length < categories;
  while (drawn.length < count) drawn.push(pick(random, suspects.filter(isFree)));
  return drawn;
}

/**
 * The book's puzzles in order, and its cast. Every case's suspects are among those of the puzzle that needs it, so that
 * no list of suspects clears anyone. Each culprit is drawn without regard to those before.
 */
export function plotMystery<Case extends CaseFacts>(
  cases: readonly Case[],
  chapters: number,
  people: readonly CastMember[],
  fits: Fits,
  random: Random,
): { cast: CastMember[]; scenes: Plotted<Case>[] } {
  const [ordered, most] = [rising(cases), Math.min(LIMITS.positions, people.length)];
  const largest = (some: readonly Case[]): number => Math.max(FEWEST_POSSIBLE, ...some.map(({ suspects }) => suspects));
  if (largest(cases) > most)
    throw new InputError(
      `One of its sizes has ${largest(cases)} suspects, and the cast of this mystery can have ${most}.`,
      "Ask for smaller sizes.",
    );
  const closing = (some: readonly Case[], carried: number, usual: number): { size: Size; grade: Grade } => {
    const least = closingSizes(FEWEST_POSSIBLE, fits).findLast(({ positions }) => positions <= usual)?.positions ?? 0;
    return closingFor(carried, Math.max(largest(some), least), some.at(-1)!.grade, fits);
  };
  const edge = (chapter: number): number => Math.floor((chapter * cases.length) / chapters);
  const groups = between(0, chapters - 1).map((chapter) => ordered.slice(edge(chapter), edge(chapter + 1)));
  const closers = groups.map((some) => closing(some, some.length, SMALLEST_CLOSING));
  const finale = closing(ordered, chapters, Math.max(USUAL_CAST, ...closers.map(({ size }) => size.positions)));

  const cast = someWith(people, finale.size.positions, undefined, random);
  const mastermind = pick(random, cast).name;
  const ringleaders = culpritsAmong(cast, chapters, finale.size, random);
  const namesOf = (some: readonly CastMember[]): string[] => some.map(({ name }) => name);
  const scenes = groups.flatMap((some, chapter): Plotted<Case>[] => {
    const [closer, ringleader] = [closers[chapter], ringleaders[chapter]];
    const suspects = someWith(cast, closer.size.positions, ringleader, random);
    const culprits = culpritsAmong(suspects, some.length, closer.size, random);
    const early = some.map((one, index) => {
      const turn = (edge(chapter) + index + 2) / CIPHER_EVERY - 1;
      const cipher = Number.isInteger(turn) ? CIPHERS[turn % CIPHERS.length] : undefined;
      const role = {
        suspects: someWith(suspects, one.suspects, culprits[index], random),
        culprit: culprits[index].name,
        cipher,
      };
      return { case: one, size: one.size, grade: one.grade, role };
    });
    return [...early, { ...closer, role: { suspects, culprit: ringleader.name, carried: namesOf(culprits) } }];
  });
  return {
    cast,
    scenes: [...scenes, { ...finale, role: { suspects: cast, culprit: mastermind, carried: namesOf(ringleaders) } }],
  };
}
