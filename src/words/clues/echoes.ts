/** What a repeat costs. A reader hears three words in a row far more than two. */
const [PAIR, TRIPLE] = [1, 6];
/** A sentence that repeats this much is worth wording again. */
export const LOUD = 6;

/** What a character does to a word. Han and Thai have no spaces, so every two of their letters count as a word. */
const [ENDS, STARTS, GOES_ON, UNSPACED] = [1, 2, 3, 4];
const roles = new Uint8Array(1 << 16);
const lowerCase = new Uint16Array(1 << 16);

function roleOf(code: number): number {
  const letter = String.fromCharCode(code);
  lowerCase[code] = letter.toLowerCase().charCodeAt(0);
  if (/[\p{sc=Han}\p{sc=Thai}]/u.test(letter)) return UNSPACED;
  return /[\p{L}\p{N}\p{Sc}]/u.test(letter) ? STARTS : /[’:-]/.test(letter) ? GOES_ON : ENDS;
}

const mixed = (hash: number, next: number): number => Math.imul(hash ^ (hash >>> 15) ^ next, 0x2c1b3c6d);

/** A sentence's distinct runs of two and three words, each as a hash. That of three words is odd. */
export function runsIn(text: string): number[] {
  const runs: number[] = [];
  let [last, lastPair, words] = [0, 0, 0];
  for (let at = 0; at < text.length;) {
    const first = text.charCodeAt(at++);
    const role = (roles[first] ||= roleOf(first));
    if (role === ENDS || role === GOES_ON) continue;
    let word = mixed(1, lowerCase[first]);
    for (const end = role === UNSPACED ? Math.min(at + 1, text.length) : text.length; at < end; at++) {
      const code = text.charCodeAt(at);
      const next = (roles[code] ||= roleOf(code));
      if (role === UNSPACED ? next !== UNSPACED : next === ENDS) break;
      word = mixed(word, lowerCase[code]);
    }
    const pair = mixed(mixed(last, 2), word);
    // Small whole numbers are the quickest keys.
    if (words > 0 && !runs.includes((pair >> 2) & ~1)) runs.push((pair >> 2) & ~1);
    const triple = (mixed(mixed(lastPair, 3), word) >> 2) | 1;
    if (words++ > 1 && !runs.includes(triple)) runs.push(triple);
    last = word;
    lastPair = pair;
  }
  return runs;
}

/** The runs of words that a puzzle's clues have used so far. */
export class Echoes {
  private readonly heard = new Map<number, number>();

  /** How much a sentence would repeat. A third use of a run is much worse than a second. */
  in(runs: readonly number[]): number {
    let total = 0;
    for (const run of runs) {
      const uses = this.heard.get(run) ?? 0;
      total += (run & 1 ? TRIPLE : PAIR) * uses * uses;
    }
    return total;
  }

  hear(runs: readonly number[], times: 1 | -1): void {
    for (const run of runs) this.heard.set(run, (this.heard.get(run) ?? 0) + times);
  }
}
