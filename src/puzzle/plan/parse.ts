import type { ZodRawShape } from "zod";
import { LIMITS } from "../../base/limits.ts";
import { checkData } from "../../base/text/data.ts";
import type { Document, Path } from "../../base/text/document.ts";
import { quoted, valueAt } from "../../base/text/issues.ts";
import { text } from "../field-schemas.ts";
import { bestMatches, lookUp } from "../names.ts";
import { forEachItem, withOptionalFields } from "../optional-fields.ts";
import { remarksOn, setAside, type Remarks } from "../remarks.ts";
import { spelledPlanClues } from "./parse-clues.ts";
import { cellIn, spelledFloor } from "./parse-floor.ts";
import { floorSchema, peopleSchema, planCulpritSchema, planFileSchema } from "./schema.ts";
import { columnsIn, type NamedFloor, type People, type PlanFile, type PlanSpeech } from "./stored.ts";
import { tidiedPlan } from "./tidy.ts";
import { defined } from "../../base/defined.ts";

/** Checks a floor plan from anywhere, and spells every name and cell in it in one way. */
export function planIn(document: Document): PlanFile {
  const remarks = remarksOn(document);
  const file = checkedFields({ ...document, value: tidiedPlan(document.value, remarks) }, remarks);
  const plan = spelledFloor(file.plan, remarks);
  const people = spelledPeople(file.people, plan, remarks);
  return defined({
    ...file,
    plan,
    people,
    culprit: file.culprit && spelledCulprit(people, file.culprit, remarks),
    speech: file.speech && spelledSpeech(plan, people, file.speech),
    clues: spelledPlanClues(file.clues, { plan, people }, remarks),
    solution: file.solution && spelledSolution(plan, people, file.solution, remarks),
  });
}

function checkedFields(document: Document, remarks: Remarks): PlanFile {
  const mended = <T extends object>(read: T, { shape }: { shape: ZodRawShape }, ...path: Path): T =>
    withOptionalFields(read, valueAt(document.value, path), shape, path, remarks);
  const file = mended(checkData(document, planFileSchema), planFileSchema);
  return {
    ...file,
    plan: mended(file.plan, floorSchema, "plan"),
    people: mended(file.people, peopleSchema, "people"),
    culprit: file.culprit && mended(file.culprit, planCulpritSchema, "culprit"),
    clues: file.clues.map((clue, i) => mended(clue, { shape: { text } }, "clues", i)),
  };
}

function checkPeople(items: readonly string[], { map }: NamedFloor, { refuse }: Remarks): void {
  const path = ["people", "items"];
  if (items.length === 0) refuse(path, "there are no people", "List their names.");
  const again = items.findIndex((name, i) => items.indexOf(name) < i);
  if (again >= 0) refuse([...path, again], `two people are called ${quoted(items[again])}`, "Rename one of them.");
  const [lines, name] = columnsIn(map) < map.length ? [columnsIn(map), "columns"] : [map.length, "rows"];
  if (items.length > lines)
    refuse(
      path,
      `there are ${items.length} people, but the plan has only ${lines} ${name}`,
      `No two share a row or a column, so list at most ${lines} or make the plan larger.`,
    );
}

function spelledPeople(people: People, plan: NamedFloor, remarks: Remarks): People {
  const { items } = people;
  checkPeople(items, plan, remarks);
  const typed = Object.entries(people.traits ?? {});
  if (typed.length > LIMITS.traits)
    remarks.refuse(["people", "traits"], `there are ${typed.length} traits`, `The limit is ${LIMITS.traits}.`);
  const traits = typed.map(([trait, members]): [string, string[]] => {
    const names = members.map((member, i) => {
      const [found, path] = [lookUp(member, items, "person"), ["people", "traits", trait, i]];
      if ("name" in found) return found.name;
      return remarks.refuse(path, `in the trait ${quoted(trait)}, ${found.problem}`, found.remedy);
    });
    return [trait, items.filter((name) => names.includes(name))];
  });
  return defined({
    items,
    traits: traits.length > 0 ? Object.fromEntries(traits) : undefined,
    ...forEachItem({ name: '"people"', ...people }, ["people"], remarks),
  });
}

function spelledCulprit(
  { items }: People,
  { aloneWith, prize, item }: NonNullable<PlanFile["culprit"]>,
  remarks: Remarks,
): PlanFile["culprit"] {
  const [victim, path] = [lookUp(aloneWith, items, "person"), ["culprit", "aloneWith"]];
  if ("problem" in victim)
    return remarks.refuse(path, victim.problem, `List the victim or prize under "people" too. ${victim.remedy}`);
  const suspects = items.filter((name) => name !== victim.name);
  if (suspects.length === 0) remarks.refuse(path, "there are no suspects", 'List them under "people".');
  const found = item === undefined ? undefined : lookUp(item, suspects, "suspect");
  const suspect =
    found && ("name" in found ? found.name : setAside(remarks, ["culprit", "item"], found.problem, found.remedy));
  return defined({ aloneWith: victim.name, prize: prize || undefined, item: suspect });
}

/** Words for a name that the plan lacks do no harm, and stay. */
function spelledSpeech({ areas, things }: NamedFloor, { items, traits = {} }: People, speech: PlanSpeech): PlanSpeech {
  const spelled = <T>(words: Record<string, T> | undefined, known: string[]): Record<string, T> | undefined => {
    const nameOf = (typed: string): string => bestMatches(typed, known, String)[0] ?? typed;
    return words && Object.fromEntries(Object.entries(words).map(([typed, value]) => [nameOf(typed), value]));
  };
  const thingNames = things.map(({ name }) => name);
  return defined({
    ...speech,
    areas: spelled(speech.areas, Object.values(areas)),
    things: spelled(speech.things, thingNames),
    traits: spelled(speech.traits, Object.keys(traits)),
    people: spelled(speech.people, items),
  });
}

/** The file's solution in the people's order, if it gives each of them a cell. It may still be wrong. */
function spelledSolution(
  { map }: NamedFloor,
  { items }: People,
  typed: Record<string, string>,
  remarks: Remarks,
): PlanFile["solution"] {
  const cells = new Map<string, string>();
  for (const [name, cell] of Object.entries(typed)) {
    const [person, place] = [lookUp(name, items, "person"), cellIn(map, cell)];
    const ignore = ({ problem, remedy }: { problem: string; remedy: string }): undefined =>
      setAside(remarks, ["solution", name], `in "solution", ${problem}`, remedy);
    if ("problem" in person) return ignore(person);
    if ("problem" in place) return ignore(place);
    cells.set(person.name, place.name);
  }
  const lost = items.find((name) => !cells.has(name));
  if (lost === undefined) return Object.fromEntries(items.map((name) => [name, cells.get(name)!]));
  return setAside(remarks, ["solution"], `"solution" has no cell for ${quoted(lost)}`, "Give everyone a cell.");
}
