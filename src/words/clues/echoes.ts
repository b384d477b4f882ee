const WORD = /[\p{sc=Han}\p{sc=Thai}]{1,2}|[\p{L}\p{N}\p{Sc}][\p{L}\p{N}’:-]*/gu;

/** What a repeat costs. A reader hears three words in a row far more than two. */
const [PAIR, TRIPLE] = [1, 6];
/** A sentence that repeats this much is worth wording again. */
export const LOUD = 6;

/** A run is a number with a digit in this base for each of its words. With more words than that, two runs could pass for one. */
const BASE = 1024;

/** The runs of words that a puzzle's clues have used so far. Each clue is drafted many times, so all is kept as numbers. */
export class Echoes {
  private readonly heard = new Map<number, number>();
  private readonly numbers = new Map<string, number>();
  private readonly wordsOf = new Map<string, number[]>();
  private readonly runsOf = new Map<string, number[]>();

  /** How much a sentence would repeat. A third use of a run is much worse than a second. */
  in(text: string): number {
    let total = 0;
    if (this.heard.size === 0) return total;
    for (const run of this.runsIn(text)) total += (run < BASE * BASE ? PAIR : TRIPLE) * (this.heard.get(run) ?? 0) ** 2;
    return total;
  }

  hear(text: string, times: 1 | -1): void {
    for (const run of this.runsIn(text)) this.heard.set(run, (this.heard.get(run) ?? 0) + times);
  }

  /** The words of what stands between two spaces, numbered from 1. */
  private wordsIn(piece: string): number[] {
    let words = this.wordsOf.get(piece);
    if (words) return words;
    const { numbers } = this;
    const numberOf = (word: string): number => numbers.get(word) ?? numbers.set(word, numbers.size + 1).size;
    this.wordsOf.set(piece, (words = piece.toLowerCase().match(WORD)?.map(numberOf) ?? []));
    return words;
  }

  private runsIn(text: string): number[] {
    let runs = this.runsOf.get(text);
    if (runs) return runs;
    this.runsOf.set(text, (runs = []));
    let [last, lastPair] = [0, 0];
    for (const piece of text.split(" "))
      for (const word of this.wordsIn(piece)) {
        const [pair, triple] = [last && last * BASE + word, lastPair && lastPair * BASE + word];
        if (pair && !runs.includes(pair)) runs.push(pair);
        if (triple && !runs.includes(triple)) runs.push(triple);
        [last, lastPair] = [word, pair];
      }
    return runs;
  }
}
