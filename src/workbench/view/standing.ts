import { counted } from "../../base/report.ts";
import { knownText, SIMPLIFY, solutionsCounted } from "../../solve/any-verdict.ts";
import type { AnyVerdict } from "../../solve/part.ts";

/** A verdict on a draft, in the words that the page shows. Clues are numbered from 1. */
export interface Standing {
  status: AnyVerdict["status"];
  headline: string;
  /** What every answer agrees on. */
  settled: string[];
  spare: number[];
  clashing: number[];
  /** The clues that rule out the answer which the file gives. */
  againstSolution: number[];
}

function answerLines({ solution, culprit }: Extract<AnyVerdict, { status: "unique" }>): string[] {
  const rows = Array.isArray(solution) ? solution : Object.entries(solution);
  return [...rows.map((row) => row.join(" – ")), ...(culprit ? [`The culprit is ${culprit}.`] : [])];
}

export function standingOf(verdict: AnyVerdict): Standing {
  const { status, solutionRuledOutBy: againstSolution = [] } = verdict;
  const bare = { status, settled: [], spare: [], clashing: [], againstSolution };
  switch (verdict.status) {
    case "unique":
      return {
        ...bare,
        headline: `One answer, graded ${verdict.grade}`,
        settled: answerLines(verdict),
        spare: verdict.redundant,
      };
    case "ambiguous":
      return {
        ...bare,
        headline: solutionsCounted(verdict).replace("solution", "answer"),
        settled: (verdict.known ?? []).map(knownText),
      };
    case "impossible": {
      const { conflict } = verdict;
      const cause =
        conflict.length > 1
          ? `${counted(conflict.length, "clue")} clash`
          : conflict.length > 0
            ? "a clue can never hold"
            : "nobody can be placed so";
      return { ...bare, headline: `No answer: ${cause}`, clashing: conflict };
    }
    case "gave-up":
      return { ...bare, headline: `Too tangled to prove. ${SIMPLIFY}` };
  }
}
