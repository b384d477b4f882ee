import { isCancel, multiselect, select } from "@clack/prompts";
import type { Asker } from "./choices.ts";

const INTERRUPTED = 130;

/** Nothing has been written by the time of a question, so leaving needs no clearing up. */
function answered<T>(answer: T | symbol): T {
  if (isCancel(answer)) process.exit(INTERRUPTED);
  return answer as T;
}

/** Asks with the arrow keys, on standard error, so that the puzzle can be piped. */
export const terminalAsker: Asker = {
  async one(message, choices, usual) {
    const options = choices.map(({ label, hint }, value) => ({ value, label, hint }));
    const initialValue = choices.findIndex(({ value }) => value === usual);
    const index = answered<number>(
      await select({ message, options, initialValue, maxItems: 10, output: process.stderr }),
    );
    return choices[index].value;
  },
  async some(message, names) {
    const options = names.map((value) => ({ value }));
    const prompt = { message: `${message} (Space switches one on)`, options, required: false, output: process.stderr };
    return answered<string[]>(await multiselect(prompt));
  },
};
