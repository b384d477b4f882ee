import { LIMITS } from "../base/limits.ts";
import type { Path } from "../base/text/document.ts";
import { quoted } from "../base/text/issues.ts";
import { itemFinder } from "./names.ts";
import { forEachItem } from "./optional-fields.ts";
import type { Remarks } from "./remarks.ts";
import type { Category } from "./stored.ts";
import { defined } from "../base/defined.ts";

function checkNames(categories: readonly Category[], { refuse }: Remarks): void {
  const [axis] = categories;
  const quotes = "Put quotes around an item that has a comma.";
  categories.forEach(({ name, items }, i) => {
    const path = ["categories", i];
    if (name.includes(":"))
      refuse([...path, "name"], `the category ${quoted(name)} has a colon in its name`, "Leave the colon out.");
    if (categories.findIndex((other) => other.name === name) < i)
      refuse([...path, "name"], `two categories are called ${quoted(name)}`, "Rename one of them.");
    const again = items.findIndex((item, index) => items.indexOf(item) < index);
    if (again >= 0)
      refuse(
        [...path, "items", again],
        `${name} has ${quoted(items[again])} twice`,
        `Give each item its own name. ${quotes}`,
      );
    if (items.length !== axis.items.length) {
      const problem = `${name} has ${items.length} items, but ${axis.name} has ${axis.items.length}`;
      refuse([...path, "items"], problem, `Give every category the same number of items. ${quotes}`);
    }
  });
}

function checkValues({ name, items, values }: Category, path: Path, { refuse }: Remarks): void {
  if (!values) return;
  if (values.length !== items.length)
    refuse(
      path,
      `${name} has ${items.length} items, but ${values.length} under "values"`,
      "Give one value for each item.",
    );
  const fall = values.findIndex((value, i) => i > 0 && value <= values[i - 1]);
  if (fall > 0)
    refuse(
      [...path, fall],
      `the values of ${name} do not rise: ${values[fall]} comes after ${values[fall - 1]}`,
      "List the items and their values from the least to the most, with no value twice.",
    );
}

/** Each trait's items, as their category spells and orders them. */
function spelledTraits(category: Category, path: Path, { refuse }: Remarks): Category["traits"] {
  const { name, items } = category;
  const traits = Object.entries(category.traits ?? {});
  if (traits.length > LIMITS.traits)
    refuse(path, `${name} has ${traits.length} traits`, `The limit is ${LIMITS.traits}.`);
  const find = itemFinder([category]);
  const spelled = traits.map(([trait, typed]): [string, string[]] => {
    const names = typed.map((member, i) => {
      const found = find(member);
      if ("name" in found) return found.name;
      return refuse([...path, trait, i], `in the trait ${quoted(trait)} of ${name}, ${found.problem}`, found.remedy);
    });
    return [trait, items.filter((item) => names.includes(`${name}:${item}`))];
  });
  return spelled.length > 0 ? Object.fromEntries(spelled) : undefined;
}

export function spelledCategories(categories: readonly Category[], remarks: Remarks): Category[] {
  checkNames(categories, remarks);
  return categories.map((category, i) => {
    checkValues(category, ["categories", i, "values"], remarks);
    const traits = category.traits && spelledTraits(category, ["categories", i, "traits"], remarks);
    return defined({ ...category, ...forEachItem(category, ["categories", i], remarks), traits });
  });
}
