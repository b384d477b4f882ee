// A book that is made and set to be looked at, and is not among the folder's.
import { join } from "node:path";
import { readCollectionFolder } from "../../project/collection/members.ts";
import type { CollectionFolder } from "../../project/collection/member.ts";
import { keyOf } from "../../project/disk/digests.ts";
import { writeFileWhole } from "../../project/disk/write.ts";
import { settingsOf } from "../../project/recipe.ts";
import { fillCollections } from "../../project/revise/make.ts";
import { cancellably, type Bench, type Visit } from "../bench.ts";
import { stampOf } from "../store/survey.ts";
import { namesFor, recipeFor, type BookWish } from "../store/wish.ts";
import { readBook, type ReadBook } from "./open-book.ts";
import { BenchWorld } from "./world.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";

interface Trials {
  world: BenchWorld;
  /** The last puzzles that were made. Another trim or design needs no others. */
  last?: { key: string; stored: CollectionFolder; notes: string[] };
}

const trialsOn = ({ folder }: Bench): Trials => ({ world: new BenchWorld(folder) });

/** Its puzzles are those that the book will have, since they come from the same name, seed and settings. */
export async function trialOf(visit: Visit, wish: BookWish): Promise<ReadBook & { notes: string[] }> {
  const { bench, folder, reporter } = visit;
  const [trials, { name, listsFile }] = [bench.state(trialsOn), namesFor(folder, wish)];
  const recipe = await recipeFor(folder, wish, listsFile);
  const key = keyOf(name, settingsOf(recipe), wish.lists, stampOf(folder));
  const make = async (workspace: Workspace): Promise<NonNullable<Trials["last"]>> => {
    if (trials.last?.key === key) return trials.last;
    const notes: string[] = [];
    const note = (message: string): void => void notes.push(message.replace(`${name}: `, ""));
    const [staged, lists] = [workspace.scratch("trial"), join(workspace.scratch("lists"), listsFile)];
    writeFileWhole(lists, wish.lists);
    const read = (): Promise<CollectionFolder> => readCollectionFolder(folder, name, { staged });
    const empty = { ...(await read()), language: recipe.language, recipe: await recipeFor(folder, wish, lists) };
    await fillCollections(workspace, [empty], { collection: name }, { ...reporter, note });
    return (trials.last = { key, stored: await read(), notes });
  };
  const { stored, notes } = await cancellably(visit, make);
  trials.world = trials.world.current();
  trials.world.recall.nextRound();
  return { ...readBook(trials.world, { ...stored, recipe }), notes };
}
