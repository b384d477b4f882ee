// Reads a collection's folder.
import { readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { ZebrapressError } from "../../base/errors.ts";
import { recalled, type Recall } from "../../base/recall.ts";
import { familyFor } from "../../family/table.ts";
import { GENERATOR } from "../../generate/version.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { readIfThere } from "../disk/digests.ts";
import { checkName, puzzlesIn } from "../disk/layout.ts";
import { languageOfPuzzle } from "../languages.ts";
import { findRecipe } from "../recipe.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import { puzzleFilesIn } from "./folders.ts";
import { fileText, hashOf } from "./identity.ts";
import { readManifest } from "./manifest.ts";
import type { CollectionFolder, Member } from "./member.ts";
import { migrated } from "./migrate.ts";
import { readRunningOrder } from "./running-order.ts";
import { RUNNING_STORY, readRunningStory } from "./running-story.ts";
import { unvouchedIn, VOUCHED } from "./vouched.ts";

const GENERATED_NAME = /^([0-9a-f]{12})\.json$/;

/** A generated file keeps its name when an edit changes its id, and so keeps its place. */
export const memberName = (file: string): string => GENERATED_NAME.exec(file)?.[1] ?? file.normalize("NFC");

/** The puzzles of a file that we did not write, or that was edited since: proved, graded and worded now. */
export async function readOwn(folder: string, path: string, language: string | undefined): Promise<Member[]> {
  // Most collections have no such file, and start sooner without the solvers of every family.
  const [{ doubtAbout, finishOwnPuzzle }, { readPuzzles }] = await Promise.all([
    import("./own-puzzle.ts"),
    import("./puzzle-files.ts"),
  ]);
  const [typed, file] = [await interruptibly(() => readPuzzles(path)), basename(path)];
  const members: Member[] = [];
  for (const [index, one] of typed.entries()) {
    const source = relative(folder, path) + (typed.length > 1 ? ` (puzzle ${index + 1})` : "");
    const spoken = languageOfPuzzle(folder, { ...one, language: one.language ?? language });
    const puzzle = await interruptibly(() => finishOwnPuzzle(one, source, spoken));
    // Mending a word must not regrade a puzzle that an earlier version graded.
    if (one.difficulty && one.id === puzzle.id && (one.generator ?? GENERATOR) < GENERATOR)
      puzzle.difficulty = one.difficulty;
    const name = typed.length > 1 ? puzzle.id : memberName(file);
    const doubt = doubtAbout(one, puzzle, source);
    const wording = unvouchedIn(await familyFor(one).proofreading(), folder, one, spoken);
    members.push({ puzzle, file, name, source, origin: "own", doubt, wording });
  }
  return members;
}

/** A file's puzzle, if it is still what we wrote. Line ends and indents, which git and formatters change, do not count. */
function untouched(path: string, hash: string | undefined, recall?: Recall): AnyPuzzle | undefined {
  if (hash === undefined) return undefined;
  try {
    const text = readFileSync(path, "utf8");
    const read = (): AnyPuzzle | undefined => {
      const puzzle = JSON.parse(text) as AnyPuzzle;
      return hashOf(text) === hash || hashOf(fileText(puzzle)) === hash ? puzzle : undefined;
    };
    return recall ? recall.get(hash + text, read) : read();
  } catch {
    return undefined;
  }
}

/** `staged` is a folder with its next state, to be read in its place. With a `recall`, no text is read twice. */
export async function readCollectionFolder(
  folder: string,
  name: string,
  { staged, recall }: { staged?: string; recall?: Recall } = {},
): Promise<CollectionFolder> {
  const usual = join(puzzlesIn(folder), checkName(name));
  const home = staged ?? usual;
  const [shown, found, recipe] = [relative(folder, usual), readManifest(home), findRecipe(folder, name)];
  const hashFor = (file: string): string | undefined =>
    found?.format === 2 ? found.files[file]?.hash : found?.files[file];
  const ours: Member[] = [];
  const others: string[] = [];
  // What we wrote was proved then.
  await interruptibly(() => {
    for (const file of puzzleFilesIn(home)) {
      const puzzle = untouched(join(home, file), hashFor(file), recall);
      if (puzzle) ours.push({ puzzle, file, name: memberName(file), source: join(shown, file), origin: "generated" });
      else others.push(file);
    }
  });

  for (const member of ours)
    if ((member.puzzle.generator ?? GENERATOR) < GENERATOR)
      member.falseAmounts = (await familyFor(member.puzzle).proofreading()).falseAmountsIn(member.puzzle);

  const language = ours.at(0)?.puzzle.language ?? recipe?.language;
  const faults: ZebrapressError[] = [];
  const noted = async <T>(read: () => T | Promise<T>): Promise<T | undefined> => {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof ZebrapressError)) throw error;
      return void faults.push(error);
    }
  };
  // With no manifest, a file's name and slot still tell that it was generated.
  const wasGenerated = ({ file, puzzle }: Member): boolean =>
    found ? hashFor(file) !== undefined : GENERATED_NAME.test(file) && puzzle.slot !== undefined;
  const own: Member[] = [];
  const readOnce = (path: string): Promise<Member[]> => {
    const texts = recall && [path, join(folder, VOUCHED)].map((one) => String(readIfThere(one)));
    return recalled(recall, [path, language, ...(texts ?? [])], () => readOwn(folder, path, language));
  };
  for (const file of others)
    for (const member of (await noted(() => readOnce(join(home, file)))) ?? [])
      own.push(wasGenerated(member) ? { ...member, origin: "edited" } : member);

  const runningOrder = await noted(() => readRunningOrder(home, shown));
  const story = await noted(() => readRunningStory(home, shown, hashFor(RUNNING_STORY) !== undefined));
  const members = [...own, ...ours];
  const manifest = found?.format === 2 ? found : migrated(folder, { name, recipe, members }, found);
  return { name, home, shown, language, recipe, manifest, runningOrder, story, members, faults };
}
