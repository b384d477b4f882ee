// The clues that a setter of a floor plan can put together by choosing.
import { columnName, WAYS, type Way } from "../../puzzle/plan/model.ts";
import type { NamedPlace, NamedPlanClue, PlanFile } from "../../puzzle/plan/stored.ts";
import { blankOf, type ClueForm, type FormBlank } from "./part.ts";

function placesIn({ plan: { map, areas, things }, people }: PlanFile): FormBlank {
  const place = (group: string, label: string, where: NamedPlace): FormBlank["choices"][number] => ({
    value: JSON.stringify(where),
    label,
    group,
  });
  const names = (some: typeof things): string[] => [...new Set(some.map(({ name }) => name))];
  return {
    label: "Where",
    choices: [
      ...[...new Set(Object.values(areas))].map((area) => place("Areas", `in: ${area}`, { area })),
      ...names(things.filter(({ blocks, side }) => !blocks && !side)).map((on) => place("Things", `on: ${on}`, { on })),
      ...names(things).map((beside) => place("Things", `beside: ${beside}`, { beside })),
      ...people.items.map((areaOf) => place("Company", `with ${areaOf}`, { areaOf })),
      place("Walls", "in a corner", { corner: true }),
      place("Walls", "by a wall", { wall: true }),
      ...map.map((_, index) => place("Lines", `in row ${index + 1}`, { row: index + 1 })),
      ...[...map[0]].map((_, index) => place("Lines", `in column ${columnName(index)}`, { column: columnName(index) })),
    ],
  };
}

export function planForms(file: PlanFile): ClueForm<NamedPlanClue>[] {
  const { items } = file.people;
  const [person, place] = [blankOf("Who", items), placesIn(file)];
  const at = (who: string, where: string): NamedPlanClue => ({
    kind: "at",
    who,
    where: JSON.parse(where) as NamedPlace,
  });
  return [
    { name: "Was there", parts: [person, "was", place], clue: ([who, where]) => at(who, where) },
    {
      name: "Was not there",
      parts: [person, "was not", place],
      clue: ([who, where]) => ({ kind: "not", clues: [at(who, where)] }),
    },
    {
      name: "Either … or",
      parts: [person, "was either", place, "or", { ...place, label: "Or where" }],
      clue: ([who, ...places]) => ({ kind: "any", clues: places.map((where) => at(who, where)) }),
    },
    {
      name: "Was alone",
      parts: [person, "was alone"],
      clue: ([areaOf]) => ({ kind: "occupied", where: { areaOf }, is: 1 }),
    },
    {
      name: "North, south, east or west",
      parts: [person, "was further", blankOf("Which way", WAYS), "than", { ...person, label: "Than whom" }],
      clue: ([who, way, of]) => ({ kind: "compass", who, of, way: way as Way }),
    },
    {
      name: "How many were there",
      parts: ["Exactly", blankOf("How many", [...items.keys()]), "were", place],
      clue: ([is, where]) => ({ kind: "occupied", where: JSON.parse(where) as NamedPlace, is: Number(is) }),
    },
  ];
}
