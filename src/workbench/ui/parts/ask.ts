// Calls to the server.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Call } from "../../bench.ts";
import type { CALLS } from "../../calls.ts";
import { WORKBENCH_PATH, type AnswerLine, type Trouble } from "../../protocol.ts";

export type CallName = keyof typeof CALLS;
export type InputOf<Name extends CallName> = (typeof CALLS)[Name] extends Call<infer Input, unknown> ? Input : never;
export type ResultOf<Name extends CallName> = (typeof CALLS)[Name] extends Call<never, infer Result> ? Result : never;
export type Progress = Extract<AnswerLine, { progress: unknown }>["progress"];

export class Refusal extends Error {
  readonly trouble: Trouble;

  constructor(trouble: Trouble) {
    super(trouble.problem);
    this.trouble = trouble;
  }
}

const GONE: Trouble = {
  problem: "The workbench's server does not answer.",
  remedy: "Run `zebrapress dev` again, and keep this page open.",
};

export const troubleIn = (error: unknown): Trouble => (error instanceof Refusal ? error.trouble : GONE);

/** The folder's stamp, as last heard. All that is shown follows it. */
const stamp = signal("");
export const connection = signal<Trouble | undefined>(undefined);

export interface Listening {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  onNote?(note: string): void;
}

async function* linesOf(response: Response): AsyncGenerator<AnswerLine> {
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop()!;
    for (const line of lines) yield JSON.parse(line) as AnswerLine;
  }
}

async function answerTo(
  name: string,
  input: unknown,
  listening: Listening,
): Promise<{ result: unknown; since: string }> {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(input) };
  const response = await fetch(`${WORKBENCH_PATH}calls/${name}`, { ...request, signal: listening.signal });
  for await (const line of linesOf(response)) {
    if ("progress" in line) listening.onProgress?.(line.progress);
    else if ("note" in line) listening.onNote?.(line.note);
    else if ("trouble" in line) throw new Refusal(line.trouble);
    else {
      stamp.value = line.stamp;
      return line;
    }
  }
  throw new Refusal(GONE);
}

export const ask = async <Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
  listening: Listening = {},
): Promise<ResultOf<Name>> => (await answerTo(name, input, listening)).result as ResultOf<Name>;

const LOOKING_MS = 1000;

/** Notices changes that an editor, a command or another tab makes. */
export function watchFolder(): void {
  const looked = document.hidden ? Promise.resolve() : ask("look", {}).then(() => (connection.value = undefined));
  void looked.catch((error) => (connection.value = troubleIn(error))).then(() => setTimeout(watchFolder, LOOKING_MS));
}

export interface Answer<Result> {
  /** The last that came, which stays while the next is awaited. */
  value?: Result;
  trouble?: Trouble;
  progress?: Progress;
  /** The answer to the present input has not come yet. */
  awaited: boolean;
}

/** A call's answer, kept up with the folder. With no input, nothing is asked. It first waits for `rest` milliseconds. */
export function useAnswer<Name extends CallName>(
  name: Name,
  input: InputOf<Name> | undefined,
  rest = 0,
): Answer<ResultOf<Name>> {
  const [state, setState] = useState<Omit<Answer<ResultOf<Name>>, "awaited"> & { key?: string; since?: string }>({});
  const [key, now] = [JSON.stringify(input), stamp.value];
  useEffect(() => {
    if (key === undefined || (state.key === key && state.since === now)) return undefined;
    const stop = new AbortController();
    const onProgress = (progress: Progress): void => setState((last) => ({ ...last, progress }));
    const timer = setTimeout(() => {
      answerTo(name, input, { signal: stop.signal, onProgress }).then(
        ({ result, since }) => setState({ key, since, value: (result ?? undefined) as ResultOf<Name> }),
        (error) => stop.signal.aborted || setState({ key, since: now, trouble: troubleIn(error) }),
      );
    }, rest);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key, now, state.since]);
  return key === undefined ? { awaited: false } : { ...state, awaited: state.key !== key };
}
