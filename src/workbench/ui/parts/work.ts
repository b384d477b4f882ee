// What is being done, and what there is to say of it.
import { signal } from "@preact/signals";
import type { Trouble } from "../../protocol.ts";
import { ask, troubleIn, type CallName, type InputOf, type Progress, type ResultOf } from "./ask.ts";

export const underWay = signal<{ label: string; progress?: Progress; cancel(): void } | undefined>(undefined);
export const notices = signal<readonly (string | Trouble)[]>([]);
/** The fields that hold something which is not saved yet. */
export const unsaved = signal<readonly { flush(): Promise<boolean> }[]>([]);

export const tell = (notice: string | Trouble): void => void (notices.value = [...notices.value, notice]);

/** A command's advice on undoing is for the terminal. The workbench has a button. */
const isForTerminal = (note: string): boolean => note.includes("`zebrapress restore");

let queue: Promise<unknown> = Promise.resolve();

/** Does one job after the last, and after all that was typed, with its progress shown. A failure is told, and gives no result. */
export function perform<Name extends CallName>(
  label: string,
  name: Name,
  input: InputOf<Name>,
): Promise<ResultOf<Name> | undefined> {
  const done = queue.then(async () => {
    await Promise.all(unsaved.value.map((field) => field.flush()));
    const stop = new AbortController();
    const job = { label, cancel: () => stop.abort() };
    [underWay.value, notices.value] = [job, []];
    try {
      return await ask(name, input, {
        signal: stop.signal,
        onProgress: (progress) => (underWay.value = { ...job, progress }),
        onNote: (note) => isForTerminal(note) || tell(note),
      });
    } catch (error) {
      return void tell(stop.signal.aborted ? "That was cancelled." : troubleIn(error));
    } finally {
      underWay.value = undefined;
    }
  });
  queue = done;
  return done;
}
