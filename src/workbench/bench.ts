import { realpathSync } from "node:fs";
import type { z } from "zod";
import { kept } from "../base/maps.ts";
import type { Reporter } from "../base/report.ts";
import type { Schema } from "../base/text/data.ts";
import { CheckError } from "../base/errors.ts";
import { keyOf } from "../project/disk/digests.ts";
import { withWorkspace, type Workspace } from "../project/workspace/workspace.ts";
import { WORKBENCH_PATH } from "./protocol.ts";

/** A file that the page may fetch. */
export interface Offered {
  readonly name: string;
  bytes(): Uint8Array;
}

/** The workbench of one folder. */
export class Bench {
  readonly folder: string;
  /** By their addresses. No other file is served, so no address can name one. */
  readonly offered = new Map<string, Offered>();
  #turn: Promise<unknown> = Promise.resolve();
  readonly #states = new Map<unknown, unknown>();

  constructor(folder: string) {
    this.folder = realpathSync(folder);
  }

  /** Returns the file's address. */
  offer(key: unknown, file: Offered): string {
    const address = `${WORKBENCH_PATH}files/${keyOf(key).replace(/\W/g, "")}/${encodeURIComponent(file.name)}`;
    this.offered.set(address, file);
    return address;
  }

  /** Holds the folder, after the workbench's own earlier work. Waiting at the lock would be slower, and in no order. */
  inTurn<T>(work: (workspace: Workspace) => Promise<T>): Promise<T> {
    const done = this.#turn.then(() => withWorkspace(this.folder, work));
    this.#turn = done.catch(() => {});
    return done;
  }

  /** What `make` gave when it was first asked for. */
  state<T>(make: (bench: Bench) => T): T {
    return kept(this.#states, make, () => make(this)) as T;
  }
}

/** One call from the page. `signal` tells that the user has cancelled it, or has left. */
export interface Visit {
  readonly bench: Bench;
  readonly folder: string;
  readonly reporter: Reporter;
  readonly signal: AbortSignal;
}

export interface Call<Input, Result> {
  readonly schema: Schema<unknown>;
  run(visit: Visit, input: Input): Promise<Result>;
}

export const call = <S extends z.ZodTypeAny, Result>(
  schema: S,
  run: (visit: Visit, input: z.output<S>) => Result | Promise<Result>,
): Call<z.output<S>, Result> => ({ schema, run: async (visit, input) => run(visit, input) });

/** Long work in the folder. Cancelling ends its hold on the folder, after which it can write nothing. */
export function cancellably<T>({ bench, signal }: Visit, work: (workspace: Workspace) => Promise<T>): Promise<T> {
  return bench.inTurn(
    (workspace) =>
      new Promise<T>((resolve, reject) => {
        const cancel = (): void => reject(new CheckError("That was cancelled.", "Start it again when you like."));
        if (signal.aborted) return cancel();
        signal.addEventListener("abort", cancel);
        work(workspace).then(resolve, reject);
      }),
  );
}
