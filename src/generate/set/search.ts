// Finds clues to add to a setter's own: it adds until the puzzle can be solved, strips, and then tries small changes.
import { below, shuffled, type Random } from "../../base/random.ts";
import { RATINGS, type Grade, type Rating } from "../../puzzle/grade.ts";
import type { ClueDraw, OpenDraft } from "./part.ts";

/** After so many draws that add nothing, what is left cannot be told beside these clues. */
const MOST_MISSES = 150;
/** The search ends after `enough` changes if it has the grade by then, and starts afresh at each `patience` if not. */
const CHANGES = { enough: 60, patience: 30, most: 900 };

export interface Completion<Clue, Found> {
  readonly answer: Found;
  readonly added: readonly Clue[];
  readonly grade: Rating;
  /** A wrong grade outweighs all else. Then come the setter's clues that are left with nothing to do. */
  readonly cost: number;
}

const WRONG_GRADE = 1000;

const withoutWhatIfs = (grade: Grade): Grade => (grade === "expert" ? "hard" : grade);

class ClueSearch<Clue, Found> {
  readonly #draft: OpenDraft<Clue, Found, unknown>;
  readonly #grade: Grade;
  readonly #random: Random;
  readonly #answer: Found;
  readonly #draw: ClueDraw<Clue>;

  constructor(draft: OpenDraft<Clue, Found, unknown>, answer: Found, grade: Grade, random: Random) {
    [this.#draft, this.#answer, this.#grade, this.#random] = [draft, answer, grade, random];
    this.#draw = draft.dealer(answer, grade, random);
  }

  /** From some clues to start with. A "what if" is dear, so it is tried only on what a hard puzzle needs. */
  completed(start: readonly Clue[]): Completion<Clue, Found> | undefined {
    const [draft, wanted] = [this.#draft, this.#grade];
    const cheap = withoutWhatIfs(wanted);
    const grown = this.#grown(start, cheap);
    if (!grown) return undefined;
    const added = [...new Set([cheap, wanted])].reduce((clues, grade) => this.#stripped(clues, grade), grown);
    const all = [...draft.clues, ...added];
    const grade = draft.gradeOf(all);
    const away = Math.abs(RATINGS.indexOf(grade) - RATINGS.indexOf(wanted));
    const isIdle = (_: Clue, index: number): boolean => draft.openAt(wanted, all.toSpliced(index, 1)) === 0;
    const cost = away > 0 ? away * WRONG_GRADE : 10 * draft.clues.filter(isIdle).length + 5 * draft.blemishes(all);
    return { answer: this.#answer, added, grade, cost: cost + (away > 0 ? 0 : added.length) };
  }

  #open(added: readonly Clue[], grade: Grade): number {
    return this.#draft.openAt(grade, [...this.#draft.clues, ...added]);
  }

  #grown(start: readonly Clue[], grade: Grade): Clue[] | undefined {
    const added = [...start];
    for (let [open, misses] = [this.#open(added, grade), 0]; open > 0; misses++) {
      if (misses > MOST_MISSES) return undefined;
      const clue = this.#draw([...this.#draft.clues, ...added]);
      const left = clue ? this.#open([...added, clue], grade) : open;
      if (left >= open) continue;
      added.push(clue!);
      [open, misses] = [left, 0];
    }
    return added;
  }

  #stripped(added: readonly Clue[], grade: Grade): Clue[] {
    return shuffled(this.#random, added).reduce(
      (kept, clue) => {
        const fewer = kept.filter((other) => other !== clue);
        return this.#open(fewer, grade) === 0 ? fewer : kept;
      },
      [...added],
    );
  }
}

/** The best that is found, which may be of another grade. There is none if the draft has no answer. */
export function bestCompletion<Clue, Found>(
  draft: OpenDraft<Clue, Found, unknown>,
  grade: Grade,
  random: Random,
): Completion<Clue, Found> | undefined {
  let search: ClueSearch<Clue, Found> | undefined;
  let [best, current]: (Completion<Clue, Found> | undefined)[] = [];
  for (let change = 0; change < (best?.grade === grade ? CHANGES.enough : CHANGES.most); change++) {
    if (!search || (change % CHANGES.patience === 0 && current?.grade !== grade)) {
      const answer = draft.anyAnswer(random);
      if (!answer) return undefined;
      [search, current] = [new ClueSearch(draft, answer, grade, random), undefined];
    }
    const next = search.completed(shuffled(random, current?.added ?? []).slice(1 + below(random, 3)));
    if (next && next.cost <= (current?.cost ?? Infinity)) current = next;
    if (current && current.cost < (best?.cost ?? Infinity)) best = current;
    // More clues only make a puzzle easier.
    if (best?.added.length === 0) break;
  }
  return best;
}

/** Some clues that are true of one answer, each of which takes a solver further. The strongest comes first. */
export function helpfulClues<Clue, Found>(
  draft: OpenDraft<Clue, Found, unknown>,
  grade: Grade,
  count: number,
  random: Random,
): Clue[] {
  const answer = draft.anyAnswer(random);
  if (!answer) return [];
  const [draw, level] = [draft.dealer(answer, grade, random), withoutWhatIfs(grade)];
  const open = draft.openAt(level, draft.clues);
  const drawn = Array.from({ length: 12 * count }, () => draw(draft.clues) ?? []).flat() as Clue[];
  const helping = [...new Map(drawn.map((clue) => [JSON.stringify(clue), clue])).values()]
    .map((clue) => ({ clue, left: draft.openAt(level, [...draft.clues, clue]) }))
    .filter(({ left }) => left < open)
    .sort((a, b) => a.left - b.left);
  // From strong to gentle, evenly.
  const step = Math.max(1, helping.length / count);
  return helping.slice(0, count).map((_, index) => helping[Math.floor(index * step)].clue);
}
