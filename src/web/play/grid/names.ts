import { CULPRIT, categoryOf, onAxis, type Item } from "../../../puzzle/model.ts";
import { labelOf } from "../../../puzzle/stored.ts";
import type { GridSubject } from "./subject.ts";

/** An item's label, with its category where the label alone would not tell: "House 2", but "cat". */
export function itemName({ stored: { categories, ordered = true }, text }: GridSubject, item: Item): string {
  if (item === CULPRIT) return text("culprit.name");
  const label = labelOf(categories, item);
  const shared = categories.filter(({ items }) => items.includes(label)).length > 1;
  return (ordered && onAxis(item)) || shared
    ? text("item", { category: categories[categoryOf(item)].name, item: label })
    : label;
}
