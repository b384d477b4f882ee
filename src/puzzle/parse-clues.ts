import { LIMITS } from "../base/limits.ts";
import { suggest } from "../base/suggest.ts";
import type { Path } from "../base/text/document.ts";
import { quoted } from "../base/text/issues.ts";
import { checkLength, trueParts, type RefuseField } from "./clue-checks.ts";
import { KINDS, type Field } from "./kinds.ts";
import { categoryNamed, itemFinder, type Lookup } from "./names.ts";
import { clueAt, type Remarks } from "./remarks.ts";
import { hasDecimals } from "./schema.ts";
import { CULPRIT_NAME, valuesOf, type Category, type NamedClue } from "./stored.ts";
import { defined } from "../base/defined.ts";

/** The puzzle that a clue belongs to, and a way to refuse one of the clue's fields. */
interface Context {
  readonly categories: readonly Category[];
  readonly refuse: RefuseField;
}

const NAME_THE_SUSPECTS =
  'Name the suspects\' category at the top of the puzzle, as in "culprit: { category: Suspect }".';

function checkHasValues(category: Category, { refuse }: Context): void {
  const values = valuesOf(category);
  const remedy = `Give ${category.name} "values", or put a category that has them under "on".`;
  if (!values) refuse(["on"], `"sum" needs values, and the items of ${category.name} are not plain numbers`, remedy);
  if (values?.some((value) => Math.abs(value) > LIMITS.value || !hasDecimals(value, LIMITS.valueDecimals)))
    refuse(
      ["on"],
      `the numbers of ${category.name} are past the limit for a sum`,
      `The limit is ${LIMITS.value}, with ${LIMITS.valueDecimals} decimal places. Give it "values" in another unit.`,
    );
}

/** Each field of a clue whose kind takes it: checked, spelled out and filled in. */
const READ: { readonly [Key in Field]: (clue: NamedClue, context: Context) => NamedClue[Key] } = {
  by({ kind, by }, { refuse }) {
    if (by === undefined)
      return refuse([], `"${kind}" has no "by"`, 'Add the number of positions, such as "by: 1" for neighbours.');
    if (kind === "apart" && by < 0)
      refuse(["by"], '"apart" has a negative "by"', 'Drop the sign, or use "offset" for a direction.');
    return by;
  },
  on({ kind, on }, context) {
    const { categories, refuse } = context;
    const category = on === undefined ? categories[0] : categoryNamed(categories, on);
    if (!category)
      return refuse(
        ["on"],
        `there is no category ${quoted(on)}`,
        suggest(
          on ?? "",
          categories.map(({ name }) => name),
        ),
      );
    if (kind === "sum") checkHasValues(category, context);
    return category === categories[0] ? undefined : category.name;
  },
  trait({ trait }, { categories, refuse }) {
    if (trait === undefined)
      return refuse([], '"has" has no "trait"', 'Add one, such as "trait: Suspect:left-handed".');
    const traits = categories.map(({ name, traits = {} }) => ({ name, items: Object.keys(traits) }));
    const found = itemFinder(traits, "trait")(trait);
    if ("name" in found) return found.name;
    const none = traits.every(({ items }) => items.length === 0);
    const remedy = none ? 'List it on its category, as in "traits: { left-handed: [Ash, Cole] }".' : found.remedy;
    return refuse(["trait"], found.problem, remedy);
  },
  times({ items = [], times = items.map(() => 1) }, { refuse }) {
    if (times.length !== items.length)
      refuse(
        ["times"],
        `"sum" has ${items.length} under "items", but ${times.length} under "times"`,
        "Give one factor for each item.",
      );
    return times;
  },
  is: (clue, { refuse }) => (clue.kind === "count" ? trueParts(clue, refuse) : (clue.is ?? 0)),
};

/** As `itemFinder`, for a puzzle that may have a culprit. An item of that name then needs its category before it. */
export function nameFinder(categories: readonly Category[], whodunit: boolean): (typed: string) => Lookup {
  const find = itemFinder(categories);
  return (typed) => {
    const isCulprit = typed.toLowerCase() === CULPRIT_NAME;
    const found = whodunit && isCulprit ? { name: CULPRIT_NAME } : find(typed);
    return isCulprit && "problem" in found ? { problem: "there is no culprit", remedy: NAME_THE_SUSPECTS } : found;
  };
}

/** Checks each clue against its kind, and spells out every name in it. */
export function spelledClues(
  clues: readonly NamedClue[],
  categories: readonly Category[],
  whodunit: boolean,
  remarks: Remarks,
): NamedClue[] {
  const find = nameFinder(categories, whodunit);
  function spelled(clue: NamedClue, path: Path): NamedClue {
    const refuse: RefuseField = (field, problem, remedy) =>
      remarks.refuse([...path, ...field], `in ${clueAt(path)}, ${problem}`, remedy);
    const { kind, text, from, gap, cipher } = clue;
    const facts = KINDS[kind];
    checkLength(kind, "items", clue.items?.length ?? 0, facts.items ?? [0, 0], refuse);
    checkLength(kind, "clues", clue.clues?.length ?? 0, facts.parts ?? [0, 0], refuse);
    if (kind === "says" && !whodunit)
      refuse(["kind"], '"says" needs a culprit, and the puzzle has none', NAME_THE_SUSPECTS);
    const fields = Object.fromEntries(facts.fields.map((field) => [field, READ[field](clue, { categories, refuse })]));
    const items = clue.items?.map((typed, i) => {
      const found = find(typed);
      return "name" in found ? found.name : refuse(["items", i], found.problem, found.remedy);
    });
    const parts = clue.clues?.map((part, i) => spelled(part, [...path, "clues", i]));
    return defined({ kind, items, ...fields, clues: parts, text, from, gap, cipher });
  }
  return clues.map((clue, i) => spelled(clue, ["clues", i]));
}
