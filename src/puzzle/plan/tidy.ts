// Evens out how people type a floor plan, so that the schema has one shape to check.
import { LIMITS } from "../../base/limits.ts";
import { nearest, suggest } from "../../base/suggest.ts";
import { truthTyped } from "../../base/text/data.ts";
import { isRecord, type Path } from "../../base/text/document.ts";
import { quoted } from "../../base/text/issues.ts";
import { formatIn, kindIn, limiter, tidiedClues, typedFields, type Typed } from "../as-typed.ts";
import { isScalar } from "../field-schemas.ts";
import { clueAt, type Remarks } from "../remarks.ts";
import { EXTRA_KEYS } from "../mystery/mystery.ts";
import { PLAN_FORMAT } from "./format.ts";
import { PLAN_KINDS } from "./kinds.ts";
import { WAYS } from "./model.ts";
import { floorSchema, peopleSchema, placeSchema, planCulpritSchema, planFileSchema, thingSchema } from "./schema.ts";

const keysOf = ({ shape }: { shape: object }): string[] => Object.keys(shape);
const PLACE_KEYS = keysOf(placeSchema);
const CLUE_KEYS = Object.values(PLAN_KINDS).flatMap(({ needs, may = [] }): string[] => [...needs, ...may]);

/** The keys that may be left out, and whose loss would change the answer without a word. */
const WEIGHTY = ["culprit", "things", "traits", "blocks", "side", "trait", "by"];

/** Where a key belongs that is often indented wrongly. */
const HOMES = new Map([
  ...["map", "areas", "things"].map((key) => [key, 'under "plan"'] as const),
  ...["people", "culprit", "clues"].map((key) => [key, "at the top of the puzzle"] as const),
  ["traits", 'under "people", beside "items"'],
  ["alonewith", 'under "culprit"'],
  ["victim", 'under "culprit", as "aloneWith"'],
]);

const bare = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, "");

/** `Area_Of` is `areaOf`, and `cell` is `cells`. A key that is spelled as ours wins over one that is not. */
function withKeys(record: Typed, known: readonly string[]): Typed {
  const entries = Object.entries(record);
  const ours = (key: string): string => known.find((own) => bare(own) === bare(key).replace(/^cell$/, "cells")) ?? key;
  return Object.fromEntries([
    ...entries.map(([key, value]) => [ours(key), value]),
    ...entries.filter(([key]) => known.includes(key)),
  ]);
}

const straysIn = (record: Typed, known: readonly string[]): string[] =>
  Object.keys(record).filter((key) => !known.includes(key) && record[key] != null);

/** Refuses a key that looks like a slip for one that decides the answer. */
function checkForSlip(record: Typed, key: string, known: readonly string[], path: Path, { refuse }: Remarks): void {
  const missing = known.filter((own) => WEIGHTY.includes(own) && record[own] == null && own[0] === bare(key)[0]);
  const guess = nearest(key, missing);
  if (guess) refuse([...path, key], `there is no key ${quoted(key)}`, `Did you mean "${guess}"?`);
}

/** One group of keys. A key that we do not know may be another program's, unless it looks misplaced or misspelt. */
function tidiedGroup(typed: unknown, known: readonly string[], path: Path, remarks: Remarks): unknown {
  if (!isRecord(typed)) return typed;
  const record = withKeys(typed, known);
  for (const key of straysIn(record, known)) {
    const home = HOMES.get(bare(key));
    if (home) remarks.refuse([...path, key], `${quoted(key)} is in the wrong place`, `Put it ${home}.`);
    checkForSlip(record, key, known, path, remarks);
    if (path.length > 0)
      remarks.note(key, [...path, key], `there is no key ${quoted(key)}, so it is ignored`, suggest(key, known));
  }
  return record;
}

/** `N` is north. */
const asWay = (typed: unknown): unknown =>
  WAYS.find((way) => typeof typed === "string" && way[0] === typed.toLowerCase()) ?? typed;

/** A map may be a list of rows, a block of lines, or one line with a gap after each row. A row may be a list. */
export function asRows(map: unknown): unknown {
  if (Array.isArray(map)) return map.map((row) => (Array.isArray(row) && row.every(isScalar) ? row.join(" ") : row));
  if (typeof map !== "string") return map;
  const text = map.trim();
  return text.split(/[\r\n]/.test(text) ? /[\r\n]+/ : text.includes("/") ? "/" : /[\s,]+/).filter((row) => row.trim());
}

function tidiedFloor(typed: unknown, remarks: Remarks): unknown {
  const plan = tidiedGroup(typed, keysOf(floorSchema), ["plan"], remarks);
  if (!isRecord(plan)) return plan;
  const limited = limiter(remarks);
  const thing = (entry: unknown, path: Path): unknown => {
    const record = tidiedGroup(entry, keysOf(thingSchema), path, remarks);
    return isRecord(record) ? { ...record, side: asWay(record.side) } : record;
  };
  const things = isRecord(plan.things) && "name" in plan.things ? [plan.things] : plan.things;
  return {
    ...plan,
    map: limited(asRows(plan.map), ["plan", "map"], LIMITS.planSide, "rows in the map", (row) => row),
    things: limited(things, ["plan", "things"], LIMITS.things, "things", thing),
  };
}

function tidiedPlace(typed: unknown, path: Path, { refuse }: Remarks): unknown {
  if (typed == null) return typed;
  const complain = (at: Path, problem: string, remedy: string): never =>
    refuse([...path, ...at], `in ${clueAt(path)}, ${problem}`, remedy);
  if (!isRecord(typed))
    return complain([], `"where" is ${quoted(typed)}`, "Write a place, such as { area: hall } or { cells: [a1] }.");
  const place = withKeys(typed, PLACE_KEYS);
  for (const [key, value] of Object.entries(place)) {
    if (!PLACE_KEYS.includes(key)) complain([key], `a place has no key ${quoted(key)}`, suggest(key, PLACE_KEYS));
    if (value === null) complain([key], `"${key}" has no value`, "Give it one, or remove it.");
    if (key !== "wall" && key !== "corner") continue;
    place[key] = truthTyped(value) ?? value;
    if (place[key] === false)
      complain([key], `"${key}" can only be true`, 'To say the opposite, put the clue inside one of the kind "not".');
  }
  if (Object.keys(place).length === 0)
    complain([], "the place is empty", `Give "where" one or more of: ${PLACE_KEYS.join(", ")}.`);
  return place;
}

function tidiedClue(clue: Typed, path: Path, remarks: Remarks): Typed {
  const kind = kindIn(clue);
  const facts = Object.entries(PLAN_KINDS).find(([known]) => known === kind)?.[1];
  if (!facts) return clue;
  const taken = ["kind", ...facts.needs, ...(facts.may ?? []), "text"];
  for (const key of straysIn(clue, [...taken, ...EXTRA_KEYS]).filter((key) => key === key.trim().toLowerCase())) {
    const problem = `in ${clueAt(path)}, "${kind}" has no use for ${quoted(key)}`;
    const fields = `Its fields are ${taken.join(", ")}.`;
    if (taken.includes("where") && PLACE_KEYS.some((own) => bare(own) === bare(key)))
      remarks.refuse([...path, key], problem, 'Put it under "where", as in "where: { area: hall }".');
    if (CLUE_KEYS.includes(key)) remarks.refuse([...path, key], problem, `Remove it. ${fields}`);
    checkForSlip(clue, key, taken, path, remarks);
    const guess = nearest(key, taken);
    remarks.note(key, [...path, key], `${problem}, so that is ignored`, guess ? `Did you mean "${guess}"?` : fields);
  }
  return { ...clue, way: asWay(clue.way), where: tidiedPlace(clue.where, [...path, "where"], remarks) };
}

export function tidiedPlan(value: unknown, remarks: Remarks): Typed {
  const file = tidiedGroup(typedFields(value, remarks), keysOf(planFileSchema), [], remarks) as Typed;
  if (file.format != null && formatIn(file) !== PLAN_FORMAT)
    remarks.refuse(["format"], `a floor plan cannot be in format ${quoted(file.format)}`, 'Write "format: 3".');
  if (file.culprit != null && !isRecord(file.culprit)) {
    const remedy = 'Name the victim or prize, as in "culprit: { aloneWith: Vera }". The clues then find the culprit.';
    remarks.refuse(["culprit"], `"culprit" is ${quoted(file.culprit)}`, remedy);
  }
  return {
    ...file,
    format: PLAN_FORMAT,
    plan: tidiedFloor(file.plan, remarks),
    people: isRecord(file.people) ? tidiedGroup(file.people, keysOf(peopleSchema), ["people"], remarks) : file.people,
    culprit: tidiedGroup(file.culprit, keysOf(planCulpritSchema), ["culprit"], remarks),
    clues: tidiedClues(file.clues, remarks, (clue, path) => tidiedClue(clue, path, remarks)),
  };
}
