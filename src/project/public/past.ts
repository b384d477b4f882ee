// Leaves in content/ all that keeps a site's links, numbers and past days true, whoever builds it next.
import { dateOfDay, dayOf, today } from "../../base/daily.ts";
import { ZebrapressError } from "../../base/errors.ts";
import { counted, type Reporter } from "../../base/report.ts";
import { chainOf } from "../collection/chain.ts";
import type { Collection } from "../collection/collection.ts";
import { listCollections } from "../collection/folders.ts";
import { collectionOf, fixNumbers, remember, storedIn } from "../collection/load.ts";
import type { CollectionFolder, Member } from "../collection/member.ts";
import { memberName } from "../collection/members.ts";
import { inOrder } from "../collection/order.ts";
import { remove } from "../disk/write.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { writeSchedules } from "./daily.ts";
import { isHosted } from "../site/hosted.ts";
import { PUBLISHED, publishedFile, publishedIds, recordPublished } from "../published.ts";
import { readHistory } from "../collection/kept.ts";
import { hasCodes, publicView, type PublicView } from "./view.ts";

/** Records what a site that was built here shows. */
export async function recordBuiltSite(workspace: Workspace, view: PublicView, addressed: boolean): Promise<void> {
  await recordSite(workspace, view, addressed ? today() : undefined);
  // The pages for QR codes are out too, though no list has them.
  for (const name of view.coded) {
    const stored = await storedIn(workspace, name);
    const { exposure } = stored.manifest;
    remember(stored, { exposure: { ...exposure, publicSince: [exposure.publicSince, today()].sort()[0] } });
  }
}

/** Forgets that a collection was about to be public, if the user has withheld its pages before that day came. */
export async function takeBack(workspace: Workspace, all: readonly Collection[]): Promise<void> {
  const { folder } = workspace;
  for (const one of all.filter((one) => one.publish !== "all" && !hasCodes(one, true))) {
    const stored = await storedIn(workspace, one.name);
    const { publicSince, ...exposure } = stored.manifest.exposure;
    if (publicSince === undefined || publicSince <= today()) continue;
    remember(stored, { exposure });
    // A book that has gone to a press may have codes that lead to them.
    if (exposure.pressed && one.publish !== "none") continue;
    const left = readHistory(folder, one.name).flatMap(({ files }) => files.map(({ name }) => name));
    const ids = new Set([
      ...left,
      ...Object.keys(stored.manifest.files).map(memberName),
      ...one.puzzles.map(({ id }) => id),
    ]);
    for (const other of all) if (other !== one) for (const { id } of other.puzzles) ids.delete(id);
    for (const id of publishedIds(folder)) if (ids.has(id)) remove(publishedFile(folder, id));
  }
}

/** Records what a site shows. `since` is the date from which the public may have it, if the site has an address. */
async function recordSite(workspace: Workspace, view: PublicView, since?: string): Promise<void> {
  for (const { name, puzzles } of view.collections) {
    const stored = await storedIn(workspace, name);
    const [publicSince] = [stored.manifest.exposure.publicSince, since].sort();
    if (since !== undefined) recordPublished(workspace.folder, puzzles);
    if (orderIfAny(stored)) fixNumbers(stored, { publicSince });
  }
  writeSchedules(workspace.folder, view.schedules);
}

/** A collection with a fault has no numbers, but must not stop the command that would mend it. */
function orderIfAny(stored: CollectionFolder): Member[] | undefined {
  try {
    return inOrder(stored);
  } catch (error) {
    if (error instanceof ZebrapressError) return undefined;
    throw error;
  }
}

/** No site can be built from a collection whose chain is broken, so it shows nothing. */
function asBuilt(workspace: Workspace, stored: CollectionFolder, members: Member[]): Collection {
  try {
    return collectionOf(workspace, stored, chainOf(workspace.folder, stored, members));
  } catch (error) {
    if (!(error instanceof ZebrapressError)) throw error;
    return { ...collectionOf(workspace, stored, { members }), publish: "none" };
  }
}

/** Records what a build would show now, if one may run elsewhere. Returns the ids of all collections' puzzles. */
async function takeStock(workspace: Workspace, hosted: boolean): Promise<Set<string>> {
  const collections: Collection[] = [];
  for (const name of listCollections(workspace.folder)) {
    const stored = await storedIn(workspace, name);
    const members = orderIfAny(stored) ?? stored.members;
    if (members.length > 0) collections.push(asBuilt(workspace, stored, members));
  }
  await takeBack(workspace, collections);
  // Until tomorrow, the user can still withhold a collection as if it had never been offered.
  const tomorrow = dateOfDay(dayOf(today()) + 1);
  if (hosted && collections.length > 0)
    await recordSite(workspace, await publicView(workspace, collections, true), tomorrow);
  return new Set(collections.flatMap(({ puzzles }) => puzzles.map(({ id }) => id)));
}

/**
 * Makes a change to stored puzzles. What was public before it, and what is about to be, are both recorded. That may fix
 * a collection's numbers, so a change that depends on them must be worked out inside.
 */
export async function keepingThePast<T>(
  workspace: Workspace,
  reporter: Reporter,
  change: () => Promise<T>,
): Promise<T> {
  const { folder } = workspace;
  const hosted = isHosted(folder);
  if (!hosted && publishedIds(folder).length === 0) return change();
  const before = await takeStock(workspace, hosted);
  const result = await change();
  const after = await takeStock(workspace, hosted);
  const retired = publishedIds(folder).filter((id) => before.has(id) && !after.has(id)).length;
  if (retired > 0)
    reporter.note(
      `Links may lead to ${counted(retired, "puzzle")} that left, so each keeps its page, unlisted. ` +
        `Commit ${PUBLISHED}; removing a file there ends its page.`,
    );
  return result;
}

/** Records that a collection's book is out: its numbers, the pages that its QR codes lead to, and any visit to a press. */
export async function recordBook(
  workspace: Workspace,
  { name, puzzles }: Collection,
  { codes = false, pressed = false }: { codes?: boolean; pressed?: boolean } = {},
): Promise<void> {
  if (codes) recordPublished(workspace.folder, puzzles);
  fixNumbers(await storedIn(workspace, name), pressed ? { pressed } : {});
}
