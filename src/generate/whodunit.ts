import { indices } from "../base/arrays.ts";
import { below, pick, shuffled, type Random } from "../base/random.ts";
import { CULPRIT, categoryOf, itemAt, itemsOf, type Answer, type Clue, type Item, type Size } from "../puzzle/model.ts";
import { drawnPartsOf } from "../puzzle/shape.ts";
import { standingIn } from "./dealer.ts";
import type { Topic } from "./request.ts";

/**
 * A statement for each suspect, of which only the culprit's is false. All have one form, and name each suspect equally
 * often, so that nothing but logic sets the culprit's apart.
 */
export function drawStatements(size: Size, answer: Answer, topic: Topic, random: Random): Clue[] {
  const { positions, categories } = size;
  const standing = standingIn(size, answer);
  const turn = 1 + below(random, positions - 1);
  return Array.from({ length: positions }, (_, speaker) => {
    const [first, second] = shuffled(random, indices(categories)).map((category) => category + 1);
    const about = { self: speaker, other: (speaker + turn) % positions, things: below(random, positions) }[topic];
    const claimed = speaker === answer[CULPRIT] ? (about + 1 + below(random, positions - 1)) % positions : about;
    const subject = topic === "things" ? standing[itemAt(second, about)] : itemAt(0, about);
    const items = [subject, standing[itemAt(first, claimed)]];
    return { kind: "says", items: [itemAt(0, speaker)], clues: [{ kind: "same", items }] };
  });
}

/**
 * The last clue of an easier case: something of the culprit's that no other clue hands to a suspect. There is none unless
 * every suspect has such a thing, or the culprit would be the one whom the clues say least about.
 */
export function drawEvidence(size: Size, answer: Answer, clues: readonly Clue[], random: Random): Clue | undefined {
  const given = clues
    .flatMap(drawnPartsOf)
    .flatMap((part) => (part.kind === "same" && part.items.some((item) => categoryOf(item) === 0) ? part.items : []));
  // A motive leaves no traces.
  const traces = itemsOf(size).filter((item) => [1, 2].includes(categoryOf(item)) && !given.includes(item));
  const tracesOf = (position: number): Item[] => traces.filter((item) => answer[item] === position);
  if (itemsOf(size).some((item) => tracesOf(answer[item]).length === 0)) return undefined;
  return { kind: "same", items: [CULPRIT, pick(random, tracesOf(answer[CULPRIT]))] };
}
