// Who is in a plan's case, as pages and exports show them.
import { cardOf, cellNamed } from "../../puzzle/plan/model.ts";
import { floorOf, planLogicOf, type NamedPlanClue, type StoredPlan } from "../../puzzle/plan/stored.ts";
import { portraitsOf } from "../../draw/portraits/cast.ts";

export interface NumberedClue {
  readonly number: number;
  readonly text: string;
}

export interface PersonCard {
  readonly name: string;
  readonly picture?: string;

  /** The line of character, which is no evidence. */
  readonly line?: string;
  /** Those of theirs that some clue speaks of. */
  readonly traits: readonly string[];
  readonly clues: readonly NumberedClue[];
  /** It is the victim's or the prize's. */
  readonly isVictim: boolean;
}

/** A prize is listed as "the cup", and heads its card as "The cup". */
const asHeading = (name: string): string => name.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());

const traitsIn = ({ trait, clues = [] }: NamedPlanClue): string[] => [trait ?? [], ...clues.map(traitsIn)].flat();

/** A card for each person, and the clues that are on nobody's. */
export function personCards(stored: StoredPlan): { cards: PersonCard[]; forAll: NumberedClue[] } {
  const { people, culprit, clues } = stored;
  const owners = planLogicOf(stored).clues.map(cardOf);
  const used = [...new Set(clues.flatMap(traitsIn))];
  const cluesOf = (person?: number): NumberedClue[] =>
    clues.flatMap(({ text }, index) => (owners[index] === person ? { number: index + 1, text } : []));
  const pictures = portraitsOf(stored);
  const cards = people.items.map((name, person) => ({
    name: asHeading(name),
    picture: pictures[person],
    line: people.cards?.[person] || undefined,
    traits: used.filter((trait) => people.traits?.[trait]?.includes(name)),
    clues: cluesOf(person),
    isVictim: name === culprit?.aloneWith,
  }));
  return { cards, forAll: cluesOf(undefined) };
}

/** Everyone's cell and area, in the order of the cards. */
export function whereabouts({ plan, people, solution }: StoredPlan): { name: string; cell: string; area: string }[] {
  const floor = floorOf(plan);
  return people.items.map((name) => ({
    name: asHeading(name),
    cell: solution[name],
    area: floor.areas[floor.areaAt[cellNamed(solution[name])]],
  }));
}
