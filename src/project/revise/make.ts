// `puzzles`: it only adds, unless the user asks for puzzles to go.
import { distance } from "fastest-levenshtein";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Reporter } from "../../base/report.ts";
import { nearest } from "../../base/suggest.ts";
import { partOf } from "../../generate/slots.ts";
import { checkName } from "../disk/layout.ts";
import { keepingThePast } from "../public/past.ts";
import { builtInRecipeFiles, recipeFiles, type Overrides } from "../recipe.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import { withWorkspace, type Workspace } from "../workspace/workspace.ts";
import { falseCluesError } from "../collection/proofread.ts";
import { checkNoTwin, listCollections, recipeNames } from "../collection/folders.ts";
import { generateBatches, type Batch, type ThreadOptions, type MadeBatch } from "./generate.ts";
import { readAgain } from "../collection/load.ts";
import { newManifest, type Manifest } from "../collection/manifest.ts";
import { isOurs, type CollectionFolder, type Member } from "../collection/member.ts";
import { readCollectionFolder } from "../collection/members.ts";
import { inOrder, orderLineOf } from "../collection/order.ts";
import { commissionFor, type Commission } from "./commission.ts";
import { checkSameCount, stageRunningStory } from "./mystery-store.ts";
import { recount, type Recount } from "./recount.ts";
import { stageKept } from "../collection/kept.ts";
import { notesOnStored } from "./review.ts";
import { sameSeries, volumesOf } from "../collection/series.ts";
import { shapePrint, wishFor, type Wish } from "../collection/settings.ts";
import { storeRevision, type Revision } from "./store.ts";
import { noRecipeFor, suitedTo, withoutMysteries } from "./suited.ts";
import { isAsCommissioned, Taken } from "./taken.ts";
import { themeRecords } from "./theme-records.ts";
import { defined } from "../../base/defined.ts";

export interface PuzzlesOptions extends ThreadOptions {
  /** Left out, every collection that has a recipe. */
  collection?: string;
  overrides?: Overrides;
  /** Keeps no generated puzzle in place, and no running order. */
  fresh?: boolean;
}

/** What is to happen to one collection. */
interface Task extends Recount {
  stored: CollectionFolder;
  wish: Wish;
  commission: Commission;
  isAnew: boolean;
  /** The manifest to build on, and the puzzles in the book's order. Both start empty if all are made anew. */
  manifest: Manifest;
  members: Member[];
}

/** With neither recipe nor flags, a name is most likely a slip. */
function checkMeant(folder: string, { name, members }: CollectionFolder): void {
  if (members.length > 0)
    throw new InputError(
      `The collection "${name}" has no recipe to make puzzles from.`,
      `Write content/collections/${name}.yaml, or give flags such as --size 4x3 --count 20.`,
    );
  const guess = nearest(name, [...recipeFiles(folder).keys(), ...builtInRecipeFiles().keys()]);
  if (guess !== undefined && distance(name.toLowerCase(), guess.toLowerCase()) <= 2)
    throw new InputError(
      `There is no recipe "${name}".`,
      `Did you mean "${guess}"? To start a new collection, give flags such as --size 4x3 --count 20.`,
    );
}

async function taskFor(folder: string, stored: CollectionFolder, { overrides, fresh }: PuzzlesOptions): Promise<Task> {
  checkNoTwin(folder, stored.name);
  const hasFlags = Object.keys(defined(overrides ?? {})).length > 0;
  if (!stored.recipe && stored.manifest.seed === undefined && !hasFlags) checkMeant(folder, stored);
  const wish = wishFor(folder, stored, overrides, fresh);
  const commission = await commissionFor(folder, stored.name, wish.settings);
  const { orders } = commission;
  if (wish.anew && (fresh || stored.manifest.seed !== undefined)) {
    const manifest = newManifest();
    return {
      stored,
      wish,
      commission,
      isAnew: true,
      manifest,
      members: [],
      count: orders.length,
      leaving: [],
      returning: [],
      orders,
    };
  }
  const [{ manifest }, members] = [stored, inOrder(stored)];
  const change = await recount(folder, stored, members, commission, wish);
  if (!wish.anew) checkSameCount(stored, commission, change);
  return { stored, wish, commission, isAnew: false, manifest, members, ...change };
}

/** Takes what stays in a collection or comes back to it, and what was dropped from it. */
function takeStaying(taken: Taken, { stored, manifest, members, leaving, returning }: Task): void {
  const going = new Set(leaving.map(({ file }) => file));
  const stays = ({ file, origin }: Member): boolean => origin === "own" || (file in manifest.files && !going.has(file));
  taken.add([...stored.members.filter(stays), ...returning], manifest.removed, members.filter(stays).map(orderLineOf));
}

/** What stays in every volume is known before any is dealt a story, so no volume depends on which was made first. */
async function takenFor(folder: string, series: string | undefined, tasks: readonly Task[]): Promise<Taken> {
  const taken = new Taken();
  for (const task of tasks) takeStaying(taken, task);
  const making = tasks.map(({ stored }) => stored.name);
  for (const name of series === undefined ? [] : volumesOf(folder, series, making).keys())
    if (!making.includes(name)) taken.addAll(await readCollectionFolder(folder, name));
  return taken;
}

function batchFor(workspace: Workspace, { commission, manifest, members, orders: wanted }: Task, taken: Taken): Batch {
  const { name, settings } = commission;
  const { series } = settings;
  // Then the new puzzles are the very ones that the larger count would have given from the start.
  const asCommissioned =
    series === undefined && manifest.removed.length === 0 && isAsCommissioned(members.filter(isOurs), commission);
  const { orders, retold } = asCommissioned
    ? { ...commission, orders: wanted }
    : taken.deal({ ...commission, orders: wanted });
  // No slot is used twice, or a puzzle that was deleted would be made again.
  const dealt = [...manifest.dealt];
  const slotted = orders.map((order) => {
    const part = partOf(order.slot);
    dealt[part] = (dealt[part] ?? 0) + 1;
    return { ...order, slot: part * LIMITS.count + dealt[part] - 1 };
  });
  const [count, staged] = [commission.orders.length, workspace.scratch("puzzles")];
  return { name, series, count, orders: slotted, retold, taken, retitles: !asCommissioned, staged };
}

async function revisionFor(
  folder: string,
  task: Task,
  { orders, staged }: Batch,
  made: MadeBatch,
  volume?: number,
): Promise<Revision> {
  const { stored, wish, commission, isAnew, manifest, members, count, leaving, returning } = task;
  const { series } = commission.settings;
  const added = [...returning.map(({ name, title }) => ({ name, title })), ...made.lines];
  const dealt = [...manifest.dealt];
  for (const { slot } of orders) dealt[partOf(slot)] = (slot % LIMITS.count) + 1;
  const isFixed = !isAnew && Boolean(stored.runningOrder ?? manifest.numbered);
  const relists = isFixed && stored.runningOrder && added.length + leaving.length > 0;
  const puzzles = leaving.map((member) => ({ member, number: members.indexOf(member) + 1 }));
  const story = wish.anew && commission.serial ? stageRunningStory(staged, commission.serial, orders, made) : undefined;
  const lines = relists
    ? [...members.filter((member) => !leaving.includes(member)).map(orderLineOf), ...added]
    : undefined;
  return {
    staged,
    manifest: {
      ...manifest,
      ...wish.remembered,
      count,
      shape: orders.length > 0 ? shapePrint(commission.settings) : manifest.shape,
      themes: { ...(await themeRecords(commission.ownThemes, members)), ...manifest.themes },
      volume: series === undefined || volume === undefined ? undefined : { series, number: volume },
      dealt: Array.from(dealt, (slots = 0) => slots),
      later: [...manifest.later, ...(isFixed ? made.lines.map(({ name }) => name) : [])],
      files: { ...manifest.files, ...stageKept(folder, stored.name, returning, staged), ...made.files, ...story },
    },
    lines: story ? made.lines : lines,
    leaving: isAnew ? { cause: "anew" } : leaving.length > 0 ? { cause: "count", puzzles } : undefined,
  };
}

async function fill(
  workspace: Workspace,
  collections: readonly CollectionFolder[],
  options: PuzzlesOptions,
  reporter: Reporter,
): Promise<{ name: string; count: number }[]> {
  const { folder } = workspace;
  const waiting: Task[] = [];
  for (const stored of collections) waiting.push(await taskFor(folder, stored, options));

  // The volumes of a series are dealt their stories together, lowest first.
  const tasks: (Task & { batch: Batch; volume?: number })[] = [];
  for (const first of waiting) {
    if (tasks.some(({ stored }) => stored === first.stored)) continue;
    const { series } = first.commission.settings;
    const group =
      series === undefined
        ? [first]
        : waiting.filter(({ commission }) => sameSeries(commission.settings.series, series));
    const names = group.map(({ stored }) => stored.name);
    const volumes = series === undefined ? undefined : volumesOf(folder, series, names);
    const taken = await takenFor(folder, series, group);
    const numbered = group.map((task) => ({ ...task, volume: volumes?.get(task.stored.name) }));
    for (const task of numbered.sort((a, b) => (a.volume ?? 0) - (b.volume ?? 0)))
      tasks.push({ ...task, batch: await interruptibly(() => batchFor(workspace, task, taken)) });
  }

  for (const { stored, wish, commission, members, orders } of tasks) {
    const falseClues = falseCluesError(stored, members);
    if (falseClues) reporter.note(falseClues.message);
    const staying = wish.anew ? [] : await notesOnStored(folder, stored, commission.settings);
    for (const note of [...(orders.length > 0 ? commission.notes : []), ...staying]) reporter.note(note);
  }
  const made = await generateBatches(
    tasks.map(({ batch }) => batch),
    options,
    reporter,
  );
  for (const [index, task] of tasks.entries())
    if (task.count > 0 || task.stored.manifest.seed !== undefined)
      await storeRevision(
        workspace,
        task.stored,
        await revisionFor(folder, task, task.batch, made[index], task.volume),
        reporter,
      );
  return tasks.map(({ stored: { name }, members, leaving, returning, orders }) => ({
    name,
    count: members.filter(isOurs).length - leaving.length + returning.length + orders.length,
  }));
}

/** Brings collections to their counts. Returns how many generated puzzles each then has. */
export const fillCollections: typeof fill = (workspace, collections, options, reporter) =>
  keepingThePast(workspace, reporter, () => fill(workspace, collections, options, reporter));

/** Makes the puzzles that recipes and flags ask for. */
export function makePuzzles(
  folder: string,
  options: PuzzlesOptions,
  reporter: Reporter,
): Promise<{ name: string; count: number }[]> {
  const { collection } = options;
  return withWorkspace(folder, async (workspace) => {
    const names = collection === undefined ? recipeNames(folder) : [checkName(collection.normalize("NFC"))];
    const collections: CollectionFolder[] = [];
    for (const name of names.length > 0 ? names : listCollections(folder)) {
      const stored = await readAgain(workspace, name);
      // A folder with no recipes may have collections that flags made, and others that are all the user's own.
      if (names.length > 0 || stored.manifest.seed !== undefined) collections.push(stored);
    }
    if (collection !== undefined) return fillCollections(workspace, collections, options, reporter);
    // With no collection named, the family picks collections, and changes none.
    const { family, ...overrides } = options.overrides ?? {};
    const suited = await suitedTo(folder, collections, { family, ...overrides });
    if (family && suited.length === 0) throw noRecipeFor(family);
    const meant = withoutMysteries(suited.length > 0 ? suited : collections, overrides, reporter);
    return fillCollections(workspace, meant, { ...options, overrides }, reporter);
  });
}
