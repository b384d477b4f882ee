// How the answer that a file gives stands with the one that its clues lead to.
import { literal } from "../base/text/literal.ts";

interface Claimed {
  readonly solution?: object;
  readonly culprit?: { readonly item?: string };
}

/** Whether a file's own `solution` or `culprit` is another than the one that its clues lead to. */
export const claimsOtherwise = (file: Claimed, { solution, culprit }: Claimed): boolean =>
  (file.solution !== undefined && JSON.stringify(file.solution) !== JSON.stringify(solution)) ||
  (file.culprit?.item !== undefined && file.culprit.item !== culprit?.item);

/** Whether a sentence has a label as whole words. */
export function names(sentence: string, label: string): boolean {
  const escaped = literal(label);
  return new RegExp(`(?<![\\p{sc=Latin}\\d])${escaped}(?![\\p{sc=Latin}\\d])`, "iu").test(sentence);
}

/**
 * A file's `answer` sentence, unless it was written for another answer. It fits if the file's own solution is right.
 * It does not if that is wrong, or, where the file gives none, if it names one of the `choices` and not the `reply`.
 */
export function ownSentence(
  file: Claimed & { readonly answer?: string },
  solved: Claimed,
  reply?: string,
  choices: readonly string[] = [],
): string | undefined {
  const { answer } = file;
  if (answer === undefined || claimsOtherwise(file, solved)) return undefined;
  if (file.solution || reply === undefined) return answer;
  return names(answer, reply) || !choices.some((choice) => names(answer, choice)) ? answer : undefined;
}
