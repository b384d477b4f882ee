// A verdict on a puzzle of any family. Only the shape of a solution differs.
import { defined } from "../base/defined.ts";
import { counted } from "../base/report.ts";
import type { Difficulty, Rating } from "../puzzle/grade.ts";
import { MOST_COUNTED, type Analysis } from "./prove/proof.ts";

/** Items that go together, by their categories. On a floor plan: a `person`, with their `area` and perhaps `cell`. */
export type Known = Record<string, string>;

/** A line of `solve --json`. Clues are numbered from 1. */
export type VerdictWith<Solution> = (
  | { status: "unique"; solution: Solution; culprit?: string; grade: Rating; score: number; redundant: number[] }
  | {
      status: "ambiguous";
      count: number;
      examples: Solution[];
      /** In a whodunit, each example's culprit. */
      culprits?: string[];
      /** The reply to the closing question, if every solution gives the same. */
      settled?: string;
      /** What every solution agrees on, if anything. */
      known?: Known[];
    }
  | { status: "impossible"; conflict: number[] }
  | { status: "gave-up" }
) &
  Pick<Analysis<unknown>, "unfinished"> & {
    /** The clues that are false of the file's own `solution`, if any are. */
    solutionRuledOutBy?: number[];
  };

/** What a family knows of one file's answers. */
export interface Answers<Found, Fields> {
  /** An answer as the file would have it. */
  fieldsOf(answer: Found): Fields;
  replyIn(fields: Fields): string | undefined;
  /** What an answer says on the points that are settled. */
  knownIn(answer: Found, settled: readonly boolean[]): Known[];
  grade(): Difficulty;
  /** The indexes of the clues that are false of the file's own solution. */
  againstOwn(): number[];
}

interface AnswerFields {
  readonly solution: unknown;
  readonly culprit?: { readonly item?: string };
}

const numbered = (indexes: readonly number[]): number[] => indexes.map((index) => index + 1);

function findingsOf<Found, Fields extends AnswerFields>(
  analysis: Analysis<Found>,
  answers: Answers<Found, Fields>,
): VerdictWith<Fields["solution"]> {
  switch (analysis.status) {
    case "unique": {
      const [{ grade, score }, { solution, culprit }] = [answers.grade(), answers.fieldsOf(analysis.answer)];
      const redundant = numbered(analysis.redundant);
      return { status: "unique", solution, culprit: culprit?.item, grade, score, redundant };
    }
    case "ambiguous": {
      const examples = analysis.examples.map((answer) => answers.fieldsOf(answer));
      const known = answers.knownIn(analysis.examples[0], analysis.settledPoints);
      return {
        status: "ambiguous",
        count: analysis.count,
        examples: examples.map(({ solution }) => solution),
        culprits: examples[0].culprit && examples.flatMap(({ culprit }) => culprit?.item ?? []),
        settled: analysis.settled ? answers.replyIn(examples[0]) : undefined,
        known: known.length > 0 ? known : undefined,
      };
    }
    case "impossible":
      return { status: "impossible", conflict: numbered(analysis.conflict) };
    case "gave-up":
      return { status: "gave-up" };
  }
}

export function verdictFrom<Found, Fields extends AnswerFields>(
  analysis: Analysis<Found>,
  answers: Answers<Found, Fields>,
): VerdictWith<Fields["solution"]> {
  const against = answers.againstOwn();
  return defined({
    ...findingsOf(analysis, answers),
    unfinished: analysis.unfinished,
    solutionRuledOutBy: against.length > 0 ? numbered(against) : undefined,
  });
}

export const solutionsCounted = ({ count, unfinished }: { count: number; unfinished?: true }): string =>
  `${counted(count, "solution")}${unfinished || count >= MOST_COUNTED ? " or more" : ""}`;

export const knownText = (known: Known): string => Object.values(known).join(" – ");

export const SIMPLIFY = "Use fewer or simpler compound clues, or add a few that place items outright.";
