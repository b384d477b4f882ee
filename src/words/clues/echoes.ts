const WORD = /[\p{sc=Han}\p{sc=Thai}]{1,2}|[\p{L}\p{N}\p{Sc}][\p{L}\p{N}’:-]*/gu;

/** What a repeat costs, by the number of its words. A reader hears three in a row far more than two. */
const COSTS = [
  [2, 1],
  [3, 6],
];
/** A sentence that repeats this much is worth wording again. */
export const LOUD = 6;

function runsIn(text: string): Map<string, number> {
  const words = text.toLowerCase().match(WORD) ?? [];
  const runs = new Map<string, number>();
  for (const [length, cost] of COSTS)
    for (let i = length; i <= words.length; i++) runs.set(words.slice(i - length, i).join(" "), cost);
  return runs;
}

/** The runs of words that a puzzle's clues have used so far. */
export class Echoes {
  private readonly heard = new Map<string, number>();

  /** How much a sentence would repeat. A third use of a run is much worse than a second. */
  in(text: string): number {
    let total = 0;
    if (this.heard.size > 0) for (const [run, cost] of runsIn(text)) total += cost * (this.heard.get(run) ?? 0) ** 2;
    return total;
  }

  hear(text: string, times = 1): void {
    for (const run of runsIn(text).keys()) this.heard.set(run, (this.heard.get(run) ?? 0) + times);
  }

  forget(text: string): void {
    this.hear(text, -1);
  }
}
