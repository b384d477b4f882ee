// Finds whom or what a sheet's lists are about.
import { commaListOf, type Columns } from "../language/columns-schema.ts";
import { fillSlots } from "../language/slots.ts";
import type { Words } from "../language/template.ts";
import { isCalled, nameKey, type ThemeCategory } from "../theme/theme.ts";
import { formOf, hasCapitals, isHeaded, labelsOf } from "./usage.ts";

export interface ListLead {
  /** The column whose items stand for them. */
  column?: ThemeCategory;
  /** What to call them. */
  words?: Words;
  /** They are people or creatures, who can have and do things. */
  kind?: Columns["people"][number];
}

function ofKind(column: ThemeCategory, kind: NonNullable<ListLead["kind"]>): ListLead {
  const heading = commaListOf(kind.for).find((word) => isCalled(word, column.name)) ?? "";
  const words = Object.entries(kind.words).map(([slot, word]) => [slot, fillSlots(word, { heading })]);
  return { column, kind, words: Object.fromEntries(words) };
}

export function leadOf(categories: readonly ThemeCategory[], columns: Columns | undefined): ListLead {
  const worded = categories.filter((column) => formOf(column) === "words");
  const first = worded.find((column) => column === categories[0] && !column.is);
  const things = { column: first, words: columns?.things };
  if (!columns) return things;
  // A bare "Name" may be a dog's or a country's.
  const [anyone] = columns.people;
  const doubted = categories.some((column) => isHeaded(column, columns.notPeople));
  for (const column of worded) {
    const kind = columns.people.find((known) => !known.creatures && isHeaded(column, known.for));
    if (kind && !(doubted && kind === anyone)) return ofKind(column, kind);
  }
  if (!first) return things;
  const creatures = columns.people.find((known) => known.creatures && isHeaded(first, known.for));
  if (creatures) return ofKind(first, creatures);
  const known = labelsOf(first).filter((label) =>
    commaListOf(columns.givenNames).includes(nameKey(label).split(" ")[0]),
  );
  return hasCapitals(first) && known.length > 1 && !doubted ? ofKind(first, anyone) : things;
}
