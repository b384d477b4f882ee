import { giveNote } from "../base/text/notes.ts";
import type { Device } from "../puzzle/devices.ts";
import type { Grade } from "../puzzle/grade.ts";
import { CULPRIT, type Item, type Size, type Style } from "../puzzle/model.ts";
import { DEVICE_SHAPES, shapesOf, type Shape } from "../puzzle/shape.ts";
import { hasClue } from "../puzzle/stored.ts";
import type { Cast } from "../words/theme/cast.ts";
import type { Kit } from "./devices.ts";

/** Whom a statement is about: its speaker, another suspect, or whoever had some item. */
export type Topic = "self" | "other" | "things";

/** What the generator needs to know of an order and its cast. It has no words. */
export interface ClueRequest {
  readonly size: Size;
  readonly grade: Grade;
  readonly style: Style;
  /** The shapes of clue that can be worded. */
  readonly shapes: readonly Shape[];
  /** Those that can share a sentence with a fact about their subject. */
  readonly joinable?: readonly Shape[];
  /** Categories that order clues must not name. */
  readonly selfOrdered?: readonly number[];
  /** No clue names the asked item beside an item of the categories sought. */
  readonly question?: { readonly asked: Item; readonly sought: readonly number[] };
  /** The axis is a list of names like any other. */
  readonly unordered?: boolean;
  /** For a child who has just learnt to read. */
  readonly early?: boolean;
  readonly devices?: readonly Device[];
  readonly kit?: Kit;
  /** Whom a whodunit's suspects can speak of. */
  readonly topics?: readonly Topic[];
}

function kitOf({ categories, measures, devices }: Cast, { positions }: Size): Kit {
  const traits = categories.flatMap((own, category) =>
    Object.keys(own.traits ?? {}).map((trait) => hasClue(categories, 0, category, trait)),
  );
  const on = measures.findLastIndex(Boolean);
  const summed = categories.findLastIndex(({ values }) => values);
  return {
    traits: traits.filter(({ members }) => members.length < positions),
    second: on > 0 && devices.includes("second-order") ? on : undefined,
    summed: summed < 0 ? undefined : { on: summed, values: categories[summed].values! },
  };
}

/** The kinds of sum that can be said truly of a cast's amounts. */
function sumsIn({ categories, measures }: Cast, { summed }: Kit): readonly Shape[] {
  // On the axis, a margin is an offset.
  const sums = summed ? measures[summed.on]!.sums.filter((shape) => shape !== "margin" || summed.on > 0) : [];
  const { name } = categories[measures.findLastIndex(Boolean)] ?? {};
  if (sums.length === 0 && name !== undefined)
    giveNote(
      `No clue adds up "${name}", since its items are not amounts that can be added. To have sums, write them in one unit.`,
    );
  return sums;
}

export function requestFor(cast: Cast, size: Size, grade: Grade): ClueRequest {
  const { style, script, selfOrdered, asked, sought, devices } = cast;
  const kit = kitOf(cast, size);
  const wanted = devices.flatMap((device) => (device === "sums" ? sumsIn(cast, kit) : shapesOf(device)));
  const early = script.early && (grade === "beginner" || grade === "easy");
  // Rank, sums and counts are each said in a sentence of their own.
  const joinable = early || script.wellJoined.length === 0 ? [] : [...script.wellJoined, "has" as const];
  return {
    size,
    grade,
    style,
    selfOrdered,
    devices,
    kit,
    early,
    joinable,
    shapes: [...script.shapes, ...DEVICE_SHAPES.filter((shape) => wanted.includes(shape))],
    question: asked === CULPRIT ? undefined : { asked, sought },
    unordered: !script.ordered,
    topics: [
      "other",
      ...(size.categories > 1 ? ["things" as const] : []),
      ...(script.words.me ? (["self", "self"] as const) : []),
    ],
  };
}
