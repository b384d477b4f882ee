import { AsyncLocalStorage } from "node:async_hooks";
import { existsSync, mkdirSync, readdirSync, realpathSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isFolder } from "../disk/content.ts";
import { WORK_FOLDER } from "../disk/layout.ts";
import { InputError } from "../../base/errors.ts";
import { takeLock } from "./lock.ts";
import { guardingWrites, remove } from "../disk/write.ts";
import { atExit, interruptibly } from "./interrupt.ts";
import { finishSwaps } from "./replace.ts";

/** A user's folder, held by this run alone. */
export interface Workspace {
  readonly folder: string;
  /** A fresh empty folder, removed when the run ends. */
  scratch(name: string): string;
  /** A folder that is kept between runs. */
  readonly cache: string;
  /** Runs a synchronous cleanup when the run ends, by Ctrl-C too. Returns what calls it off. */
  onExit(cleanup: () => void): () => void;
}

/** After Ctrl-C, what cannot be removed in this time is left to the next run. */
const TIDYING_MS = 1000;

const held = new AsyncLocalStorage<readonly Workspace[]>();
const open = new WeakSet<Workspace>();

/** Tidying must not hide how the work ended, and the next run tidies again. */
function tidily(step: () => void): void {
  try {
    step();
  } catch {
    return;
  }
}

/** Does work in a folder, one run at a time. Work that calls it again for the same folder gets the same workspace. */
export async function withWorkspace<T>(path: string, work: (workspace: Workspace) => Promise<T>): Promise<T> {
  if (!isFolder(path)) throw new InputError(`There is no folder ${path}.`, "Make it first, or check its name.");
  const folder = realpathSync(path);
  const outer = held.getStore() ?? [];
  const current = outer.find((workspace) => workspace.folder === folder && open.has(workspace));
  if (current) return work(current);

  const root = join(folder, WORK_FOLDER);
  const scratches = join(root, "scratch");
  const lock = await takeLock(root);
  const cleanups = new Set<() => void>();
  let scratchCount = 0;
  const workspace: Workspace = {
    folder,
    cache: join(root, "cache"),
    scratch(name) {
      // The process number keeps us apart from a killed run's child that is still writing.
      const scratch = join(scratches, `${name.replace(/[^\w-]/g, "_")}-${process.pid}-${++scratchCount}`);
      mkdirSync(scratch, { recursive: true });
      return scratch;
    },
    onExit(cleanup) {
      cleanups.add(cleanup);
      return () => void cleanups.delete(cleanup);
    },
  };

  const isNew = !existsSync(workspace.cache);
  let leaveNothing = isNew;
  const close = (until = Infinity): void => {
    open.delete(workspace);
    for (const cleanup of [...cleanups].reverse()) tidily(cleanup);
    // A run that lost the lock leaves the folder to the one that has it.
    if (!lock.isHeld()) return;
    tidily(() => remove(scratches, until));
    if (leaveNothing)
      tidily(() => readdirSync(root).forEach((name) => join(root, name) !== lock.path && remove(join(root, name))));
    tidily(lock.release);
    if (leaveNothing) tidily(() => rmdirSync(root));
  };
  const forget = atExit(() => close(Date.now() + TIDYING_MS));

  try {
    finishSwaps(folder);
    if (existsSync(scratches)) await interruptibly(() => tidily(() => remove(scratches)));
    mkdirSync(workspace.cache, { recursive: true });
    writeFileSync(join(root, ".gitignore"), "*\n");
    leaveNothing = false;
    open.add(workspace);
    const working = held.run([...outer, workspace], () => guardingWrites(lock.check, () => work(workspace)));
    return await Promise.race([working, lock.lost]);
  } catch (error) {
    if (error instanceof InputError) leaveNothing = isNew;
    throw error;
  } finally {
    close();
    forget();
  }
}
