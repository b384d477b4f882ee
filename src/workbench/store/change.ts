// Every change that the workbench makes goes through here.
import { existsSync } from "node:fs";
import { editData } from "../../base/text/edit.ts";
import { readText } from "../../project/disk/read.ts";
import { remove, writeFileWhole } from "../../project/disk/write.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { cancellably, type Visit } from "../bench.ts";
import { changedBetween, putBack, recordStep, snapshotOf, type Snapshot } from "./history.ts";
import { isFolder } from "../../project/disk/content.ts";

export interface Alteration {
  /** What Undo calls it. */
  label: string;
  /** Changes to one field in a row are undone together. */
  field?: string;
  /** The files and folders that it may touch. */
  paths: readonly string[];
  /** Throws if the files cannot be used as they stand. */
  check?(): Promise<unknown>;
  /** It is long work, which the user may cancel. An edit is saved even if its tab is closed. */
  long?: boolean;
}

const faultOf = (check: Alteration["check"]): Promise<Error | undefined> | undefined =>
  check?.().then(
    () => undefined,
    (error: Error) => error,
  );

/** Takes files `from` one state `to` another, but for those that an editor has saved meanwhile. */
function shift(folder: string, paths: readonly string[], from: Snapshot, to: Snapshot): void {
  const theirs = changedBetween(from, snapshotOf(folder, paths));
  const moving = changedBetween(from, to).filter((path) => !theirs.includes(path));
  putBack(folder, new Map(moving.map((path) => [path, to.get(path)])));
}

/** Makes a change that can be undone. If it brings a fault that was not there before, it is taken back. */
export function alter<T>(
  visit: Visit,
  { paths, check, long, ...step }: Alteration,
  work: (workspace: Workspace) => T | Promise<T>,
): Promise<T> {
  const { folder } = visit;
  const whole = async (workspace: Workspace): Promise<T> => {
    const [before, fresh] = [snapshotOf(folder, paths), paths.filter((path) => !existsSync(path))];
    let ours = before;
    const takeBack = (): void => {
      shift(folder, paths, ours, before);
      for (const path of fresh.filter(isFolder)) remove(path);
    };
    const forget = workspace.onExit(takeBack);
    // Work writes at its start or at its end, and takes its time between.
    const working = (async () => work(workspace))();
    ours = snapshotOf(folder, paths);
    const result = await working;
    ours = snapshotOf(folder, paths);
    const fault = await faultOf(check);
    if (fault) {
      takeBack();
      if ((await faultOf(check))?.message !== fault.message) throw fault;
      shift(folder, paths, before, ours);
    }
    recordStep(folder, step, before, ours);
    forget();
    return result;
  };
  return long ? cancellably(visit, whole) : visit.bench.inTurn(whole);
}

/** Changes a file's data, and keeps its comments and layout. `vet` sees the new text before it is written. */
export function editFile(path: string, change: (data: unknown) => unknown, vet?: (text: string) => unknown): void {
  const typed = existsSync(path) ? readText(path) : "";
  const text = editData(typed, path, change);
  vet?.(text);
  if (text !== typed) writeFileWhole(path, text);
}
