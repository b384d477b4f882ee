import type { Path } from "../../base/text/document.ts";
import { quoted } from "../../base/text/issues.ts";
import { checkLength, trueParts, type RefuseField } from "../clue-checks.ts";
import { folded, lookUp, type Lookup } from "../names.ts";
import { clueAt, type Remarks } from "../remarks.ts";
import { PLAN_KINDS } from "./kinds.ts";
import { columnName } from "./model.ts";
import { cellIn } from "./parse-floor.ts";
import { areasOf, columnsIn, type NamedPlace, type NamedPlanClue, type PlanFile } from "./stored.ts";
import { defined } from "../../base/defined.ts";

type Names = Pick<PlanFile, "plan" | "people">;
type Finder = (typed: string) => Lookup;

const EXAMPLES: Partial<Record<keyof NamedPlanClue, string>> = {
  who: "who: Ann",
  of: "of: Ben",
  way: "way: north",
  where: "where: { area: hall }",
};

function findersOf({ plan, people }: Names): Record<"person" | "trait" | "area" | "thing" | "cell" | "column", Finder> {
  const among =
    (noun: string, known: readonly string[]): Finder =>
    (typed) =>
      lookUp(typed, known, noun);
  const columns = Array.from({ length: columnsIn(plan.map) }, (_, column) => columnName(column));
  return {
    person: among("person", people.items),
    trait: among("trait", Object.keys(people.traits ?? {})),
    area: among("area", areasOf(plan)),
    thing: among("thing", [...new Set(plan.things.map(({ name }) => name))]),
    cell: (typed) => cellIn(plan.map, typed),
    column(typed) {
      const name = columns.find((letter, i) => [letter, String(i + 1)].includes(folded(typed)));
      const remedy = `The columns run from a to ${columns.at(-1)}.`;
      return name ? { name } : { problem: `there is no column ${quoted(typed)}`, remedy };
    },
  };
}

function checkFields(clue: NamedPlanClue, refuse: RefuseField): void {
  const { kind, is, least, clues = [] } = clue;
  const { needs, parts } = PLAN_KINDS[kind];
  if (parts) checkLength(kind, "clues", clues.length, parts, refuse);
  for (const key of needs)
    if (clue[key] === undefined) refuse([], `"${kind}" has no "${key}"`, `Add it, such as "${EXAMPLES[key]}".`);
  if (kind === "count") trueParts(clue, refuse);
  if (kind === "occupied" && (is === undefined) === (least === undefined))
    refuse(
      is === undefined ? [] : ["least"],
      `"occupied" has ${is === undefined ? 'neither "is" nor "least"' : 'both "is" and "least"'}`,
      'Give one of them: "is" for exactly that many people, or "least" for that many or more.',
    );
}

/** Checks each clue against its kind and the plan, and spells every name in it as its list does. */
export function spelledPlanClues(clues: readonly NamedPlanClue[], names: Names, remarks: Remarks): NamedPlanClue[] {
  const [find, rows] = [findersOf(names), names.plan.map.length];

  function spelled(clue: NamedPlanClue, path: Path): NamedPlanClue {
    const refuse: RefuseField = (field, problem, remedy) =>
      remarks.refuse([...path, ...field], `in ${clueAt(path)}, ${problem}`, remedy);
    const named = (finder: Finder, typed: string | undefined, ...field: Path): string | undefined => {
      const found = typed === undefined ? undefined : finder(typed);
      return found && ("name" in found ? found.name : refuse(field, found.problem, found.remedy));
    };
    const place = (where: NamedPlace): NamedPlace => {
      const { row, cells } = where;
      if (row !== undefined && (row < 1 || row > rows))
        refuse(["where", "row"], `there is no row ${row}`, `The rows run from 1 to ${rows}.`);
      if (cells?.length === 0)
        refuse(["where", "cells"], "the place is empty", 'List one or more under "cells", such as [a1, b2].');
      return defined({
        ...where,
        area: named(find.area, where.area, "where", "area"),
        areaOf: named(find.person, where.areaOf, "where", "areaOf"),
        on: named(find.thing, where.on, "where", "on"),
        beside: named(find.thing, where.beside, "where", "beside"),
        column: named(find.column, where.column, "where", "column"),
        cells: cells && [...new Set(cells.map((cell, i) => named(find.cell, cell, "where", "cells", i)!))],
      });
    };
    checkFields(clue, refuse);
    return defined({
      ...clue,
      who: named(find.person, clue.who, "who"),
      of: named(find.person, clue.of, "of"),
      where: clue.where && place(clue.where),
      trait: named(find.trait, clue.trait, "trait"),
      clues: clue.clues?.map((part, i) => spelled(part, [...path, "clues", i])),
    });
  }
  return clues.map((clue, i) => spelled(clue, ["clues", i]));
}
