export interface Progress {
  advance(by?: number): void;
  done(): void;
}

/** Where long work says how it is going. */
export interface Reporter {
  note(message: string): void;
  progress(label: string, total: number): Progress;
}

export const silent: Reporter = {
  note: () => {},
  progress: () => ({ advance: () => {}, done: () => {} }),
};

/** A count with its noun, for messages: "1 puzzle", "6,000 puzzles". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en-GB")} ${noun}${count === 1 ? "" : "s"}`;
