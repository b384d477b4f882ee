// What passes between the workbench's page and its server. A call is answered in lines of JSON.
export const WORKBENCH_PATH = "/workbench/";

export interface Trouble {
  problem: string;
  remedy: string;
  /** What the file has now, where it changed after the user last saw it. */
  clash?: { theirs: unknown };
}

/** A stamp changes whenever the folder does. `since` is the one from before the call. */
export type AnswerLine<Result = unknown> =
  | { progress: { label: string; done: number; total: number } }
  | { note: string }
  | { trouble: Trouble }
  | { result: Result; since: string; stamp: string };
