import { closest, distance } from "fastest-levenshtein";

const LISTED = 24;

/** The known name that a mistyped one most likely means, if any is near. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const wanted = typed.slice(0, 200).toLowerCase();
  const folded = known.map((name) => name.toLowerCase());
  const best = closest(wanted, folded);
  return distance(wanted, best) <= Math.max(2, wanted.length / 2) ? known[folded.indexOf(best)] : undefined;
}

/** The remedy for an unknown name: the nearest one, and the choices. */
export function suggest(typed: string, known: readonly string[]): string {
  const guess = nearest(typed, known);
  const choices = known.slice(0, LISTED).join(", ") + (known.length > LISTED ? ", …" : "");
  return `${guess === undefined ? "" : `Did you mean "${guess}"? `}The choices are: ${choices || "none"}.`;
}
