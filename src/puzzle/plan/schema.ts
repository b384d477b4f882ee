import { z } from "zod";
import { LIMITS } from "../../base/limits.ts";
import type { Schema } from "../../base/text/data.ts";
import { isRecord } from "../../base/text/document.ts";
import {
  cleaned,
  clueExtraFields,
  difficultySchema,
  ifItFits,
  label,
  listFields,
  originFields,
  phraseText,
  storyFields,
  text,
} from "../field-schemas.ts";
import { PLAN_FORMAT } from "./format.ts";
import { PLAN_KIND_NAMES } from "./kinds.ts";
import { WAYS } from "./model.ts";
import type { NamedPlanClue } from "./stored.ts";

const renamed = <T>(record: Record<string, T>, rename: (key: string) => string): Record<string, T> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [rename(key), value]));

/** A record whose keys are the user's names. Zod drops the key "__proto__", so that one passes with a space after it. */
const byName = <T>(schema: Schema<T>): Schema<Record<string, T>> =>
  z
    .preprocess(
      (value) => (isRecord(value) ? renamed(value, (key) => key.replace(/^__proto__$/, "$& ")) : value),
      z.record(z.string().min(1).max(LIMITS.nameLength), schema),
    )
    .transform((record) => renamed(record, (key) => cleaned(key).replaceAll("\n", " ")));

/** A list that may be typed as one text, with a separator between its entries. */
export const typedList = <T>(entry: Schema<T>, most: number, separator = /[,，、\n]/): Schema<T[]> =>
  z.preprocess(
    (value) => (typeof value === "string" ? value.split(separator).filter((part) => part.trim()) : value),
    z.array(entry).max(most),
  );

const cells = typedList(label, LIMITS.planSide ** 2, /[\s,，、;]+/);
const names = (most: number): Schema<string[]> => typedList(label, most);
const count = z.number().int().min(0);

export const placeSchema = z.strictObject({
  area: label.optional(),
  areaOf: label.optional().describe("The area where this person is."),
  on: label.optional().describe("Covered by such a thing."),
  beside: label.optional().describe("Next to such a thing in the same area, or with one on its own edge."),
  row: z.number().int().optional().describe("From 1, in the north."),
  column: label.optional().describe("From a, in the west."),
  wall: z.literal(true).optional(),
  corner: z.literal(true).optional(),
  cells: cells.optional().describe("Such as [a1, b2]."),
});

const planClueSchema: Schema<NamedPlanClue> = z.object({
  kind: z.enum(PLAN_KIND_NAMES),
  who: label.optional().describe("For at and compass: a person."),
  of: label.optional().describe("For compass: the other person."),
  way: z.enum(WAYS).optional().describe('For compass: where "who" is, as seen from "of".'),
  by: z.number().int().min(1).optional().describe("For compass: by exactly how many rows or columns."),
  where: placeSchema.optional().describe("For at and occupied: the cells that meet all of its keys."),
  is: count.optional().describe("For occupied: exactly how many people. For count: how many parts are true."),
  least: count.optional().describe("For occupied: at least how many people."),
  trait: label.optional().describe("For occupied: only people with this trait are counted."),
  clues: z
    .array(z.lazy(() => planClueSchema))
    .optional()
    .describe("For not, all, any, one, if and count: the parts."),
  text: text.describe("The sentence that readers see."),
  ...clueExtraFields,
});

export const thingSchema = z.object({
  name: label,
  cells,
  blocks: z.boolean().optional().describe("True where nobody can be on it."),
  side: z.enum(WAYS).optional().describe("For a door or window: the edge of its cells on which it lies."),
  picture: ifItFits(label).describe("Which drawing shows it. Without one, its name chooses."),
});

export const floorSchema = z.object({
  map: z
    .preprocess((rows) => rows, z.array(z.string()))
    .describe('A row of letters for each row of cells, from the north. "." is outside.'),
  areas: byName(label).describe("Each letter's area."),
  outdoors: ifItFits(names(LIMITS.planSide ** 2)).describe("The areas that are drawn as ground."),
  things: z.array(thingSchema).default([]),
});

/** People with no traits may be a bare list. */
const asPeople = (typed: unknown): unknown => (typed == null || isRecord(typed) ? typed : { items: typed });

export const peopleSchema = z.object({
  items: names(LIMITS.planSide).describe("Everyone's name, with the victim or prize."),
  traits: byName(names(LIMITS.planSide)).optional().describe("Named sets of people."),
  ...listFields,
});

export const planCulpritSchema = z.object({
  aloneWith: label.describe("The victim or prize. The one other person in that area is the culprit."),
  prize: ifItFits(z.boolean()).describe("True where that is an object."),
  item: ifItFits(label),
});

const words = phraseText.optional();
const speechSchema = z.object({
  areas: byName(z.object({ the: words, in: words })).optional(),
  things: byName(z.object({ a: words, the: words, on: words, beside: words })).optional(),
  traits: byName(z.object({ someone: words, nobody: words, one: words, many: words })).optional(),
  people: byName(phraseText).optional(),
});

/** The shape of a floor plan's file. `planIn` also checks that its map, names and clues fit together. */
export const planFileSchema = z.object({
  format: z.literal(PLAN_FORMAT).default(PLAN_FORMAT),
  ...originFields,
  ...storyFields,
  plan: floorSchema,
  people: z.preprocess(asPeople, peopleSchema),
  culprit: planCulpritSchema.optional(),
  speech: ifItFits(speechSchema).describe('Words for the names, such as areas: { lawn: { in: "on the lawn" } }.'),
  clues: z.array(planClueSchema).max(LIMITS.clues),
  solution: ifItFits(byName(label)).describe("Each person's cell."),
  difficulty: ifItFits(difficultySchema),
});
