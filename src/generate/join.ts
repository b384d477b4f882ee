import { categoryOf, itemsIn, type Answer, type Clue, type Item } from "../puzzle/model.ts";
import { isFact, shapeOf, strongest, subjectsOf, type Plain, type Shape } from "../puzzle/shape.ts";

export interface Joining {
  /** The shapes that can follow a fact about the same subject. */
  readonly shapes: readonly Shape[];
  readonly most: number;
  readonly withheld: readonly (readonly [Item, Item])[];
}

const names = (items: readonly Item[], a: Item, b: Item): boolean => items.includes(a) && items.includes(b);

/** The item that a fact adds to a clue about the same subject, if the two would read as one thought. */
function addedBy(fact: Plain, main: Plain, answer: Answer): Item | undefined {
  const subject = subjectsOf(main).find((item) => fact.items.includes(item));
  const added = fact.items.find((item) => item !== subject);
  if (subject === undefined || added === undefined) return undefined;
  // Beside a trait, a fact about the same list would leave one item in a roundabout way.
  if (main.kind === "has" && main.category === categoryOf(added)) return undefined;
  if (fact.kind === "same") return added;
  // Solvers take those whom one sentence sets apart for different people, so the answer must bear them out.
  if (main.items.some((item) => answer[item] === answer[added])) return undefined;
  // "Neither … nor" has room for two, and one subject in front of three denials is a list.
  return shapeOf(main) === "neither" ? undefined : added;
}

/** Whether a clue names two items together, or offers a choice that their match would settle. */
function touches({ kind, items }: Plain, a: Item, b: Item): boolean {
  const inLine = (one: Item, other: Item): boolean =>
    items.includes(one) && items.some((item) => categoryOf(item) === categoryOf(other));
  const raises = kind === "either" || kind === "pairs" || kind === "different";
  return names(items, a, b) || (raises && (inLine(a, b) || inLine(b, a)));
}

/**
 * Joins facts to other clues about the same subject, as in "The baker, who isn't Ann, came before the vet".
 * The fact is the first part. Every part was needed, so it still is.
 */
export function joinClues(drawn: readonly Clue[], answer: Answer, { shapes, most, withheld }: Joining): Clue[] {
  const plain = drawn.map(strongest);
  const free = new Set(drawn.keys());
  const joined: Clue[] = [];
  const fits = (fact: number, main: number): boolean => {
    const added = addedBy(plain[fact], plain[main], answer);
    if (added === undefined || !shapes.includes(shapeOf(plain[main]))) return false;
    const matches = plain[fact].kind === "same" && plain[main].kind === "same";
    return plain[main].items.every(
      (item) =>
        plain[fact].items.includes(item) ||
        !(
          withheld.some((pair) => names(pair, item, added)) ||
          joined.some((clue) => names(itemsIn(clue), item, added)) ||
          plain.some((other) => (matches ? touches(other, item, added) : names(other.items, item, added)))
        ),
    );
  };
  // A fact goes first with a richer clue, and only then with another fact.
  for (const withFact of [false, true])
    for (const fact of free) {
      if (joined.length >= most || !isFact(plain[fact])) continue;
      const main = [...free].find((other) => other !== fact && isFact(plain[other]) === withFact && fits(fact, other));
      if (main === undefined) continue;
      joined.push({ kind: "all", clues: [drawn[fact], drawn[main]] });
      free.delete(fact);
      free.delete(main);
    }
  return [...joined, ...[...free].map((index) => drawn[index])];
}
