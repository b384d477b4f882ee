// The clues that a setter of a grid can put together by choosing.
import { CULPRIT_NAME, type NamedClue, type PuzzleFile } from "../../puzzle/stored.ts";
import { blankOf, type ClueForm, type FormBlank } from "./part.ts";

type GridForm = ClueForm<NamedClue>;

export function gridForms({ categories, culprit, ordered }: PuzzleFile): GridForm[] {
  const choices = [
    ...categories.flatMap(({ name, items }) =>
      items.map((label) => ({ value: `${name}:${label}`, label, group: name })),
    ),
    ...(culprit ? [{ value: CULPRIT_NAME, label: "the culprit", group: "Culprit" }] : []),
  ];
  const [a, b, c, d] = ["First", "Second", "Third", "Fourth"].map((nth): FormBlank => ({
    label: `${nth} item`,
    choices,
  }));
  const steps = blankOf(
    "How many places",
    categories[0].items.slice(1).map((_, index) => index + 1),
  );
  const ofItems = (name: string, kind: NamedClue["kind"], ...parts: GridForm["parts"]): GridForm => ({
    name,
    parts,
    clue: (items) => ({ kind, items: [...items] }),
  });
  const withGap = (name: string, kind: NamedClue["kind"], between: string): GridForm => ({
    name,
    parts: [a, "is", steps, between, b],
    clue: ([first, by, second]) => ({ kind, items: [first, second], by: Number(by) }),
  });
  const traits = categories.flatMap(({ name, traits = {} }) =>
    Object.keys(traits).map((label) => ({ value: `${name}:${label}`, label, group: name })),
  );
  const has: GridForm = {
    name: "Has a trait",
    parts: [a, "goes with one that is", { label: "Trait", choices: traits }],
    clue: ([item, trait]) => ({ kind: "has", items: [item], trait }),
  };
  return [
    ofItems("Goes with", "same", a, "goes with", b),
    ofItems("Does not go with", "different", a, "does not go with", b),
    ofItems("Either … or", "either", a, "goes with either", b, "or", c),
    ofItems("All different", "different", a, "and", b, "and", c, "are all different"),
    ofItems("One … and the other", "pairs", "Of", a, "and", b, "one goes with", c, "and the other with", d),
    ...((ordered ?? !culprit)
      ? [
          ofItems("Somewhere before", "before", a, "is somewhere before", b),
          withGap("So many places before", "offset", "before"),
          withGap("So many places apart", "apart", "away from"),
          ofItems("In this order", "before", a, "is before", b, "which is before", c),
          ofItems("At one end", "end", a, "is first or last"),
        ]
      : []),
    ...(traits.length > 0 ? [has] : []),
  ];
}
