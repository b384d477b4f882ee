// The numbers of a collection's puzzles: by its running order, or as they were printed, or else by grade and size.
import { join } from "node:path";
import { InputError } from "../../base/errors.ts";
import { silent, type Reporter } from "../../base/report.ts";
import { byChapter, goesByNumber } from "../../book/chapters.ts";
import type { BookSettings } from "../../book/settings.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { byDifficulty } from "../../puzzle/ranking.ts";
import { needsOf } from "../../puzzle/mystery/mystery.ts";
import { hashOf, logicKey, textHash } from "./identity.ts";
import type { CollectionFolder, Member } from "./member.ts";
import { RUNNING_ORDER, onOneLine, type Line } from "./running-order.ts";
import type { RunningStory } from "./running-story.ts";
import { outlineOf } from "../../family/outlines.ts";

const FURTHEST_MOVE = 10;

export const easiestFirst = (a: Member, b: Member): number => byDifficulty(outlineOf)(a.puzzle, b.puzzle);

/** Where a story would come twice running, the next puzzle of that grade and size with another story comes between. */
function withStoriesApart(members: Member[]): Member[] {
  const groupOf = ({ puzzle }: Member): string => `${puzzle.difficulty.grade} ${outlineOf(puzzle).size(puzzle)}`;
  for (let at = 1; at < members.length; at++) {
    const [last, here] = [members[at - 1].puzzle, members[at]];
    // Earlier generators' puzzles keep the numbers that they had.
    if (last.title !== here.puzzle.title || (here.puzzle.generator ?? 0) < 3) continue;
    const next = members.slice(at, at + FURTHEST_MOVE).findIndex(({ puzzle }) => puzzle.title !== last.title) + at;
    if (next > at && groupOf(members[next]) === groupOf(here)) members.splice(at, 0, ...members.splice(next, 1));
  }
  return members;
}

/** A mystery in the order that its closing cases' clues give. What none of them needs comes last. */
export function asTold({ chapters, finale }: RunningStory, members: readonly Member[]): Member[] {
  const named = byName(members);
  const closings = chapters.flatMap(({ closes }) => named.get(closes) ?? []);
  const told = closings.flatMap((one) => [...needsOf(one.puzzle).flatMap((id) => named.get(id) ?? []), one]);
  return [...new Set([...told, ...[finale].flatMap((name) => named.get(name) ?? []), ...members])];
}

export const regrouped = (members: readonly Member[], book?: BookSettings): Member[] =>
  byChapter(withStoriesApart(members.toSorted(easiestFirst)), book, outlineOf);

/** A fingerprint of how a book's chapters gather its puzzles. Their titles and texts gather none. */
export function chaptersPrint({ chapters = "grade" }: BookSettings = {}): string {
  if (typeof chapters === "string") return chapters;
  return hashOf(JSON.stringify(chapters.map(({ grades, sizes, themes, puzzles }) => [grades, sizes, themes, puzzles])));
}

/** Each puzzle once: the first of its copies. */
function withoutRepeats(members: readonly Member[], reporter: Reporter): Member[] {
  if (members.every(({ origin }) => origin === "generated")) return [...members];
  const byKey = new Map<string, Member>();
  for (const member of members) {
    const key = logicKey(member.puzzle);
    const first = byKey.get(key);
    if (first) reporter.note(`${member.source} is the same puzzle as ${first.source}, and is left out.`);
    else byKey.set(key, member);
  }
  return [...byKey.values()];
}

/** A file that was renamed is still found by its puzzle's id. */
function byName(members: readonly Member[]): Map<string, Member> {
  const found = new Map<string, Member>();
  for (const member of members.toReversed()) found.set(member.puzzle.id, member);
  for (const member of members.toReversed()) found.set(member.file.normalize("NFC"), member).set(member.name, member);
  return found;
}

/** Where a line and an edited file differ in the title, the one that the user typed wins. */
function withLine({ manifest }: CollectionFolder, member: Member, line: Line, reporter: Reporter): Member {
  const { origin, file, puzzle } = member;
  if (origin !== "edited" || line.title === undefined || line.title === onOneLine(puzzle.title))
    return { ...member, line };
  const { texts } = manifest.files[file];
  if (texts.includes(textHash(line.title))) return { ...member, line: { ...line, title: puzzle.title } };
  if (!texts.includes(textHash(puzzle.title)))
    reporter.note(`${line.source}: "${line.title}" is used, not the title in ${file}. Make the two the same.`);
  return { ...member, line };
}

function asArranged(stored: CollectionFolder, lines: readonly Line[], reporter: Reporter): Member[] {
  const { members, manifest, shown } = stored;
  const [named, once] = [byName(members), new Set(manifest.listed)];
  const lined = new Map<Member, Member>();
  for (const line of lines) {
    const member = named.get(line.name);
    // Its file was deleted, which drops it.
    if (!member && (once.has(line.name) || manifest.files[line.name.replace(/(\.json)?$/, ".json")])) continue;
    if (!member)
      throw new InputError(
        `${line.source}: the collection has no puzzle "${line.name.slice(0, 80)}".`,
        "Start the line with a puzzle's id or the name of its file, or delete the line.",
      );
    if (lined.has(member))
      throw new InputError(`${line.source}: "${line.name}" is there twice.`, "Delete one of its lines.");
    lined.set(member, withLine(stored, member, line, reporter));
  }
  const added = members.filter((member) => member.origin === "own" && !lined.has(member) && !once.has(member.name));
  for (const { source } of added) reporter.note(`${source} has no line in ${RUNNING_ORDER}, so it comes last.`);
  if (lined.size + added.length === 0 && members.length > 0)
    throw new InputError(
      `${join(shown, RUNNING_ORDER)} lists no puzzle.`,
      "Bring back its lines, or delete it to have all the puzzles, easiest first.",
    );
  return withoutRepeats([...lined.values(), ...added], reporter);
}

/** The puzzles that are published, as the book numbers them. */
export function inOrder(stored: CollectionFolder, reporter: Reporter = silent): Member[] {
  const { name, manifest, runningOrder, recipe, faults } = stored;
  if (faults.length > 0) throw faults[0];
  if (runningOrder) return asArranged(stored, runningOrder.lines, reporter);
  const members = withoutRepeats(stored.members, reporter);
  if (stored.story) return asTold(stored.story, members);
  const [usual, named] = [regrouped(members, recipe?.book), byName(members)];
  if (!manifest.numbered) return usual;
  const printed = [...new Set([...manifest.numbered.names.flatMap((one) => named.get(one) ?? []), ...usual])];
  if (!isRegrouped(stored)) return printed;
  if (usual.some((member, index) => member !== printed[index]))
    reporter.note(`${name}: its new chapters change the puzzles' numbers. \`zebrapress list puzzles\` shows them.`);
  return usual;
}

/** Typing other chapters asks for the puzzles to be gathered anew, unless those chapters go by the numbers. */
const isRegrouped = ({ manifest: { numbered }, recipe, runningOrder }: CollectionFolder): boolean =>
  !runningOrder && numbered?.chapters !== chaptersPrint(recipe?.book) && !goesByNumber(recipe?.book);

/** The puzzles at the end that were added after the others had their numbers. */
export function addedLater(stored: CollectionFolder, members: readonly Member[]): Member[] {
  const { manifest, runningOrder } = stored;
  if (isRegrouped(stored) || !(runningOrder ?? manifest.numbered)) return [];
  const [later, printed] = [new Set(manifest.later), new Set(manifest.numbered?.names)];
  const isLater = ({ name, line, puzzle }: Member): boolean =>
    later.has(name) || (runningOrder ? !line : !printed.has(name) && !printed.has(puzzle.id));
  return members.slice(members.findLastIndex((member) => !isLater(member)) + 1 || members.length);
}

/** The puzzle under the title that the running order gives it. */
export const asPublished = ({ puzzle, line }: Member): AnyPuzzle =>
  line?.title === undefined || line.title === onOneLine(puzzle.title) ? puzzle : { ...puzzle, title: line.title };

/** A file that the user writes keeps its title to itself, so that there is one place to change it. */
export const orderLineOf = ({ name, line, origin, puzzle }: Member): Line =>
  line ?? { name, title: origin === "generated" ? puzzle.title : undefined };

/** A puzzle by its number in the book, or by its id. */
export function memberAt(members: readonly Member[], typed: string): Member {
  const named = members.find(({ name, puzzle }) => [name, puzzle.id].includes(typed.normalize("NFC")));
  const member = named ?? (/^\d+$/.test(typed) ? members[Number(typed) - 1] : undefined);
  if (member) return member;
  throw new InputError(
    `The collection has no puzzle "${typed.slice(0, 80)}".`,
    `Give a number from 1 to ${members.length}, or an id. \`zebrapress list puzzles\` shows both.`,
  );
}
