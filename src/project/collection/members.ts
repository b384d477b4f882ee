import { basename, join, relative } from "node:path";
import { InputError, ZebrapressError } from "../../base/errors.ts";
import { silent, type Reporter } from "../../base/report.ts";
import { byChapter } from "../../book/chapters.ts";
import type { BookSettings } from "../../book/settings.ts";
import { RATINGS } from "../../puzzle/grade.ts";
import { sizeOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { checkName, puzzlesIn } from "../disk/layout.ts";
import { languageOfPuzzle } from "../languages.ts";
import { findRecipe } from "../recipe.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import { keyOf } from "./identity.ts";
import { puzzleFilesIn, readManifest, untouched, wasWritten, type Manifest } from "./manifest.ts";
import { finishOwnPuzzle, doubtAbout } from "./own-puzzle.ts";
import { readPuzzles } from "./puzzle-files.ts";
import { RUNNING_ORDER, onOneLine, readRunningOrder, type Line, type RunningOrder } from "./running-order.ts";

/** A proved puzzle in a collection's folder. */
export interface Member {
  /** As its file has it. */
  puzzle: StoredPuzzle;
  /** Its file's name in the folder, and what the running order calls it. */
  file: string;
  name: string;
  /** Where the user will find it. */
  source: string;
  origin: "generated" | "edited" | "own";
  /** Its line in the running order. */
  line?: Line;
}

/** All that a collection's folder holds, dropped puzzles and second copies included. */
export interface Holdings {
  home: string;
  /** The folder as the user would name it. */
  shown: string;
  language?: string;
  /** The recipe's, whose chapters gather their puzzles. */
  book?: BookSettings;
  manifest?: Manifest;
  runningOrder?: RunningOrder;
  /** The user's own and edited puzzles come first. */
  members: Member[];
}

const GENERATED_NAME = /^([0-9a-f]{12})\.json$/;

/** A generated file keeps its name when an edit changes its id, and so keeps its place. */
const nameOf = (file: string): string => GENERATED_NAME.exec(file)?.[1] ?? file.normalize("NFC");

/** The puzzles of a file that we did not write, or that was edited since: proved, graded and worded now. */
export async function readOwn(
  folder: string,
  path: string,
  language: string | undefined,
  reporter: Reporter,
): Promise<Member[]> {
  const [typed, file] = [await interruptibly(() => readPuzzles(path)), basename(path)];
  const members: Member[] = [];
  for (const [index, one] of typed.entries()) {
    const source = relative(folder, path) + (typed.length > 1 ? ` (puzzle ${index + 1})` : "");
    const spoken = languageOfPuzzle(folder, { ...one, language: one.language ?? language });
    const puzzle = await interruptibly(() => finishOwnPuzzle(one, source, spoken));
    const doubt = doubtAbout(one, puzzle, source);
    if (doubt) reporter.note(doubt);
    members.push({ puzzle, file, name: typed.length > 1 ? puzzle.id : nameOf(file), source, origin: "own" });
  }
  return members;
}

/** Reads a collection's folder. If `forgiving`, a file with a fault is passed over. */
export async function readHoldings(
  folder: string,
  name: string,
  reporter = silent,
  forgiving = false,
): Promise<Holdings> {
  const home = join(puzzlesIn(folder), checkName(name));
  const [shown, manifest] = [relative(folder, home), readManifest(home)];
  const ours: Member[] = [];
  const others: string[] = [];
  // What we wrote was proved then.
  await interruptibly(() => {
    for (const file of puzzleFilesIn(home)) {
      const puzzle = untouched(home, file, manifest) as StoredPuzzle | undefined;
      if (puzzle) ours.push({ puzzle, file, name: nameOf(file), source: join(shown, file), origin: "generated" });
      else others.push(file);
    }
  });
  const recipe = findRecipe(folder, name);
  const language = ours.at(0)?.puzzle.language ?? recipe?.language;
  const own: Member[] = [];
  for (const file of others)
    try {
      for (const member of await readOwn(folder, join(home, file), language, reporter))
        own.push(wasWritten(manifest, file) ? { ...member, origin: "edited" } : member);
    } catch (error) {
      if (!forgiving || !(error instanceof ZebrapressError)) throw error;
    }
  const runningOrder = forgiving ? undefined : readRunningOrder(home, shown);
  return { home, shown, language, book: recipe?.book, manifest, runningOrder, members: [...own, ...ours] };
}

export function easiestFirst({ puzzle: a }: Member, { puzzle: b }: Member): number {
  const [first, second] = [sizeOf(a), sizeOf(b)];
  return (
    RATINGS.indexOf(a.difficulty.grade) - RATINGS.indexOf(b.difficulty.grade) ||
    first.positions * first.categories - second.positions * second.categories ||
    first.positions - second.positions ||
    a.difficulty.score - b.difficulty.score ||
    (a.id < b.id ? -1 : 1)
  );
}

/** Each puzzle once: the first of its copies. */
function withoutRepeats(members: readonly Member[], reporter: Reporter): Member[] {
  if (members.every(({ origin }) => origin === "generated")) return [...members];
  const byKey = new Map<string, Member>();
  for (const member of members) {
    const key = keyOf(member.puzzle);
    const first = byKey.get(key);
    if (first) reporter.note(`${member.source} is the same puzzle as ${first.source}, and is left out.`);
    else byKey.set(key, member);
  }
  return [...byKey.values()];
}

function listed({ members }: Holdings, lines: readonly Line[], reporter: Reporter): Map<Member, Line> {
  const byName = new Map<string, Member>();
  for (const member of members.toReversed()) byName.set(member.puzzle.id, member);
  for (const member of members.toReversed()) byName.set(member.file.normalize("NFC"), member).set(member.name, member);
  const found = new Map<Member, Line>();
  for (const line of lines) {
    const member = byName.get(line.name);
    if (!member)
      throw new InputError(
        `${line.source}: the collection has no puzzle "${line.name.slice(0, 80)}".`,
        "Start the line with a puzzle's id or the name of its file, or delete the line.",
      );
    if (found.has(member))
      throw new InputError(`${line.source}: "${line.name}" is there twice.`, "Delete one of its lines.");
    if (member.origin === "edited" && line.title !== undefined && line.title !== onOneLine(member.puzzle.title))
      reporter.note(`${line.source}: "${line.title}" is used, not the title in ${member.file}. Make the two the same.`);
    found.set(member, line);
  }
  return found;
}

/** The puzzles that are published, as the book numbers them. */
export function inRunningOrder(holdings: Holdings, reporter: Reporter = silent): Member[] {
  const { members, manifest, runningOrder, shown } = holdings;
  if (!runningOrder) {
    // What a later generator added comes last, so that the older puzzles keep their numbers.
    const age = ({ origin, puzzle }: Member): number =>
      (origin !== "own" && puzzle.generator) || (manifest?.generator ?? 0);
    const sorted = withoutRepeats(members, reporter).sort((a, b) => age(a) - age(b) || easiestFirst(a, b));
    return byChapter(sorted, holdings.book);
  }
  const lines = listed(holdings, runningOrder.lines, reporter);
  const dropped = new Set(manifest?.listed);
  const added = members.filter((member) => member.origin === "own" && !lines.has(member) && !dropped.has(member.name));
  for (const { source } of added) reporter.note(`${source} has no line in ${RUNNING_ORDER}, so it comes last.`);
  const all = [...[...lines].map(([member, line]) => ({ ...member, line })), ...added];
  if (all.length === 0)
    throw new InputError(
      `${join(shown, RUNNING_ORDER)} lists no puzzle.`,
      "Bring back its lines, or delete it to have all the puzzles, easiest first.",
    );
  return withoutRepeats(all, reporter);
}

/** The puzzle under the title that the running order gives it. */
export const asPublished = ({ puzzle, line }: Member): StoredPuzzle =>
  line?.title === undefined || line.title === onOneLine(puzzle.title) ? puzzle : { ...puzzle, title: line.title };

/** A file that the user writes keeps its title to itself, so that there is one place to change it. */
export const lineOf = ({ name, line, origin, puzzle }: Member): Line =>
  line ?? { name, title: origin === "generated" ? puzzle.title : undefined };
