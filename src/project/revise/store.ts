// Puts a collection's next state in its place, in one step. Whatever leaves it is kept first.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Reporter } from "../../base/report.ts";
import { needsOf } from "../../puzzle/mystery/mystery.ts";
import { isFolder } from "../disk/content.ts";
import { copy } from "../disk/write.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import { replaceFolder } from "../workspace/replace.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { chainOf } from "../collection/chain.ts";
import { filesLeaving, keepLeaving, type Leaving } from "../collection/kept.ts";
import { forgetCollection } from "../collection/load.ts";
import { MANIFEST, manifestText, writeManifest, type Manifest } from "../collection/manifest.ts";
import type { CollectionFolder } from "../collection/member.ts";
import { inOrder } from "../collection/order.ts";
import { NEW_RUNNING_ORDER, RUNNING_ORDER, formatRunningOrder, type Line } from "../collection/running-order.ts";
import { RUNNING_STORY } from "../collection/running-story.ts";
import { relink } from "./relink.ts";

export interface Revision {
  /** A scratch folder with the files that come. */
  staged: string;
  manifest: Manifest;
  /** A new running order. Left out, the file stays as it is, unless the whole collection is `leaving`. */
  lines?: readonly Line[];
  leaving?: Leaving;
}

export async function storeRevision(
  workspace: Workspace,
  stored: CollectionFolder,
  { staged, lines, leaving, ...revision }: Revision,
  reporter: Reporter,
): Promise<void> {
  const { name, home, runningOrder = NEW_RUNNING_ORDER } = stored;
  const manifest = { ...revision.manifest, exposure: stored.manifest.exposure };
  forgetCollection(workspace, name);
  // A change that was made by hand may have left a mystery's files to be mended.
  const isStale = (): boolean =>
    !!stored.story && chainOf(workspace.folder, stored, inOrder(stored)).members.some(({ mended }) => mended);
  if (readdirSync(staged).length === 0 && !lines && !leaving && !isStale()) return writeManifest(home, manifest);

  const gone = new Set(leaving && filesLeaving(stored, leaving));
  const files = Object.entries(manifest.files).filter(([file]) => !gone.has(file) || existsSync(join(staged, file)));
  writeFileSync(join(staged, MANIFEST), manifestText({ ...manifest, files: Object.fromEntries(files) }));
  if (lines) writeFileSync(join(staged, RUNNING_ORDER), formatRunningOrder({ ...runningOrder, lines }));
  const rewritten = [MANIFEST, ...(lines ? [RUNNING_ORDER] : [])];
  await interruptibly(() => {
    // A file that was not asked to go wins over a new one of its name.
    for (const file of isFolder(home) ? readdirSync(home) : [])
      if (!gone.has(file) && !rewritten.includes(file))
        copy(join(home, file), join(staged, file), { verbatimSymlinks: true, preserveTimestamps: true });
  });
  if (
    existsSync(join(staged, RUNNING_STORY)) ||
    (!stored.story && stored.members.some(({ puzzle }) => needsOf(puzzle).length > 0))
  )
    await relink(workspace.folder, stored, staged, leaving, reporter);
  if (leaving) keepLeaving(workspace.folder, stored, leaving, reporter);
  replaceFolder(workspace, staged, home);
}
