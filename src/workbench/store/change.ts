// Every change that the workbench makes goes through here.
import { existsSync } from "node:fs";
import { editData } from "../../base/text/edit.ts";
import { readText } from "../../project/disk/read.ts";
import { writeFileWhole } from "../../project/disk/write.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { cancellably, type Visit } from "../bench.ts";
import { changedBetween, putBack, recordStep, snapshotOf } from "./history.ts";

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

/** Makes a change that can be undone. If it brings a fault that was not there before, it is taken back. */
export function alter<T>(
  visit: Visit,
  { paths, check, long, ...step }: Alteration,
  work: (workspace: Workspace) => T | Promise<T>,
): Promise<T> {
  const { folder } = visit;
  const whole = async (workspace: Workspace): Promise<T> => {
    const before = snapshotOf(folder, paths);
    const takeBack = (): void => {
      const changed = changedBetween(before, snapshotOf(folder, paths));
      putBack(folder, new Map(changed.map((path) => [path, before.get(path)])));
    };
    const forget = workspace.onExit(takeBack);
    const result = await work(workspace);
    const [after, fault] = [snapshotOf(folder, paths), await faultOf(check)];
    if (fault) {
      takeBack();
      if ((await faultOf(check))?.message !== fault.message) throw fault;
      putBack(folder, new Map(changedBetween(before, after).map((path) => [path, after.get(path)])));
    }
    recordStep(folder, step, before, after);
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
