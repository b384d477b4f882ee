// A setting as its file has it.
import { z } from "zod";
import { suggest } from "../../base/suggest.ts";
import type { Schema } from "../../base/text/data.ts";
import { isRecord, type Path } from "../../base/text/document.ts";
import { label } from "../../puzzle/field-schemas.ts";
import { spelledFloor } from "../../puzzle/plan/parse-floor.ts";
import { EXTRAS, HAIR_COLOURS, HAIR_STYLES, SKINS } from "../../puzzle/plan/portrait.ts";
import { floorSchema, thingSchema, typedList } from "../../puzzle/plan/schema.ts";
import type { NamedFloor } from "../../puzzle/plan/stored.ts";
import { asRows } from "../../puzzle/plan/tidy.ts";
import { templateSchema, textSchema } from "../language/template.ts";
import { titlesSchema } from "../language/titles.ts";
import { MOST_STORIES } from "../theme/story-schema.ts";
import { MOST_ITEMS, nameKey } from "../theme/theme.ts";
import { themeCoverSchema } from "../theme/cover.ts";
import { STANDS, THING_CELLS } from "./furniture.ts";

export const AREA_SIZES = ["small", "medium", "large", "corridor"] as const;
const LOOKS = [...HAIR_STYLES, ...HAIR_COLOURS, ...SKINS, ...EXTRAS] as const;
const AMERICAN_LOOKS = new Map(Object.entries({ gray: "grey", mustache: "moustache" }));

const MOST_LISTED = 200;
const MOST_IN_AN_AREA = 20;
/** The culprit's area holds two, and the other suspects need somewhere to be. */
const FEWEST_AREAS = 2;

/** A bare text stands for a group that has only this key. */
const orBare = <T>(key: string, schema: Schema<T>): Schema<T> =>
  z.preprocess((value) => (typeof value === "object" ? value : { [key]: String(value) }), schema);

const namedList = <T extends { name: string }>(entry: Schema<T>, most = MOST_LISTED): Schema<T[]> =>
  typedList(entry, most).superRefine((entries, context) => {
    const again = entries.map(({ name }) => nameKey(name)).findIndex((key, i, keys) => keys.indexOf(key) < i);
    if (again < 0) return;
    const message = `"${entries[again].name}" is listed twice.\nRemove or rename one.`;
    context.addIssue({ code: "custom", path: [again], message });
  });

const flag = z.boolean().optional();
const phrase = label.optional();
const amount = z.number().int().min(0).max(MOST_IN_AN_AREA).optional();
const withThing = label.refine(
  (text) => /\{(it(\.\w+)*)?\}/.test(text),
  'Put {} where the thing goes, as in "sitting on {}".',
);

const areaThingSchema = z
  .object({ name: label, least: amount, most: amount })
  .strict()
  .refine(({ least = 0, most = least }) => least <= most, '"least" cannot be more than "most".');

export const areaSchema = z
  .object({
    name: label,
    size: z.enum(AREA_SIZES).optional(),
    outdoors: flag.describe("True where it is open ground."),
    outbuilding: flag.describe("True where it is entered from out of doors, as a shed is."),
    private: flag.describe("True where nobody walks through it to get elsewhere."),
    always: flag.describe("True puts it on every floor."),
    windows: flag.describe("False for a cellar."),
    nextTo: typedList(label, MOST_LISTED).optional().describe("Areas that it opens onto, where the floor has them."),
    things: namedList(orBare("name", areaThingSchema)).optional().describe("The first of them is always there."),
    the: phrase.describe('Such as "the lawn".'),
    in: phrase.describe('Such as "on the lawn".'),
  })
  .strict();
export type AreaFile = z.infer<typeof areaSchema>;

export const thingFields = z
  .object({
    name: label,
    picture: phrase.describe("Which drawing shows it. Without one, its name chooses."),
    blocks: flag.describe("True where nobody can be on it."),
    cells: z
      .preprocess((value) => (value === 1 ? "one" : value === 2 ? "two" : value), z.enum(THING_CELLS).optional())
      .describe("How many cells it covers."),
    stands: z.enum(STANDS).optional().describe("Where in its area it is put. A bed stands with its end to a wall."),
    nextTo: typedList(label, MOST_LISTED).optional().describe("Things that it is put beside, where its area has one."),
    most: amount.describe("In one area."),
    a: phrase,
    the: phrase,
    on: withThing.optional().describe('Such as "lying in {}".'),
    beside: withThing.optional(),
  })
  .strict();

const pictured = z.object({ name: label, picture: phrase }).strict();

const openingFields = pictured.extend({ the: phrase });

const lookWord = label.transform((typed, context) => {
  const word = LOOKS.find((look) => look === (AMERICAN_LOOKS.get(nameKey(typed)) ?? nameKey(typed)));
  if (!word) context.addIssue({ code: "custom", message: `no portrait is "${typed}".\n${suggest(typed, LOOKS)}` });
  return word ?? z.NEVER;
});

export const personFields = pictured.extend({
  look: typedList(lookWord, LOOKS.length, /[\s,，、]+/)
    .optional()
    .describe(`Any of: ${LOOKS.join(", ")}.`),
  card: textSchema.optional().describe("A line of character."),
});
export type SettingPerson = z.infer<typeof personFields>;

const STORY_SLOTS = ["count", "victim", "prize"];
export const storyFields = z
  .object({
    title: templateSchema([]).optional(),
    text: templateSchema(STORY_SLOTS),
    victim: orBare("name", personFields).optional().describe("The person that the culprit was alone with."),
    prize: orBare("name", pictured).optional().describe("Or the object."),
    question: templateSchema(STORY_SLOTS).optional(),
    answer: templateSchema(["who", ...STORY_SLOTS], ["who"]).optional(),
    needs: typedList(label, MOST_LISTED).optional().describe("Areas that the text names."),
  })
  .strict();
export type PlanStory = z.infer<typeof storyFields>;

const storySchema = storyFields.refine(
  ({ victim, prize }) => !victim || !prize,
  'A story has a "victim" or a "prize", and not both. Remove one.',
);

class Refusal extends Error {}

/** A floor as a puzzle's file has it, checked in the same way. */
const ownPlanSchema = floorSchema
  .extend({ map: z.preprocess(asRows, floorSchema.shape.map), things: z.array(thingSchema.strict()).default([]) })
  .strict()
  .transform((plan, context): NamedFloor => {
    const refuse = (path: Path, problem: string, remedy: string): never => {
      context.addIssue({ code: "custom", path: path.slice(1), message: `${problem}.\n${remedy}`, fatal: true });
      throw new Refusal();
    };
    try {
      const floor = spelledFloor(plan, { refuse, note: (_, ...remark) => refuse(...remark) });
      if (new Set(Object.values(floor.areas)).size < FEWEST_AREAS)
        refuse(["plan", "map"], "the plan has only one area", "Divide it, so that two people can be alone together.");
      return floor;
    } catch (error) {
      if (error instanceof Refusal) return z.NEVER;
      throw error;
    }
  });

export const settingFields = z
  .object({
    family: z.literal("plan"),
    name: label.optional(),
    description: textSchema.optional(),
    cover: themeCoverSchema.optional(),
    language: label.optional(),
    areas: namedList(orBare("name", areaSchema)).optional(),
    things: namedList(orBare("name", thingFields)).optional(),
    door: orBare("name", openingFields).optional(),
    gate: orBare("name", openingFields).optional(),
    window: orBare("name", openingFields).optional(),
    people: namedList(orBare("name", personFields), MOST_ITEMS).optional(),
    extras: namedList(orBare("name", personFields)).optional().describe('They are cast where "people" are too few.'),
    stories: z
      .preprocess(
        (value) => (Array.isArray(value) ? value : [value]),
        z.array(orBare("text", storySchema)).max(MOST_STORIES),
      )
      .optional(),
    titles: titlesSchema.optional(),
    plans: z
      .preprocess((value) => (isRecord(value) ? [value] : value), z.array(ownPlanSchema).min(1).max(MOST_LISTED))
      .optional()
      .describe("Floors of your own, which are used in place of generated ones."),
  })
  .strict();
export type SettingFile = z.infer<typeof settingFields>;

/** Every area's name, and every thing's, wherever the file first gives it. */
export function namesIn({ areas = [], things = [], plans = [] }: SettingFile): { areas: string[]; things: string[] } {
  return {
    areas: [...plans.flatMap((plan) => Object.values(plan.areas)), ...areas.map(({ name }) => name)],
    things: [...plans.flatMap((plan) => plan.things), ...things, ...areas.flatMap((area) => area.things ?? [])].map(
      ({ name }) => name,
    ),
  };
}

function checkNames(file: SettingFile, context: z.RefinementCtx): void {
  const refuse = (path: Path, problem: string, remedy: string): void =>
    context.addIssue({ code: "custom", path: [...path], message: `${problem}\n${remedy}` });
  const { areas, things } = namesIn(file);
  const checkKnown = (typed: readonly string[] = [], known: readonly string[], what: string, ...path: Path): void =>
    typed.forEach((name, i) => {
      if (!known.some((other) => nameKey(other) === nameKey(name)))
        refuse([...path, i], `there is no ${what} "${name}".`, suggest(name, [...new Set(known)]));
    });
  if (areas.length < FEWEST_AREAS)
    refuse(
      ["areas"],
      `a setting needs at least ${FEWEST_AREAS} areas.`,
      'List some, as in "areas: [hall, kitchen, study]", or draw a floor under "plans".',
    );
  file.areas?.forEach(({ nextTo }, i) => checkKnown(nextTo, areas, "area", "areas", i, "nextTo"));
  file.things?.forEach(({ nextTo }, i) => checkKnown(nextTo, things, "thing", "things", i, "nextTo"));
  file.stories?.forEach(({ needs }, i) => checkKnown(needs, areas, "area", "stories", i, "needs"));
}

export const settingSchema: Schema<SettingFile> = settingFields.superRefine(checkNames);

/** A setting that adds to a built-in one. */
export const settingExtensionSchema = settingFields.extend({ extends: label }).partial({ family: true }).strict();
export type SettingExtension = z.infer<typeof settingExtensionSchema>;
