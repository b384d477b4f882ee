import { LIMITS } from "../../base/limits.ts";
import { counted } from "../../base/report.ts";
import { FEWEST_ITEMS, MOST_ITEMS, nameKey, type ThemeCategory, type ThemeItem } from "../theme/theme.ts";
import { ListError, tooLarge } from "./list-error.ts";
import { isBlank } from "./rows.ts";

const SLOT = "{item}";
const LONGEST_PHRASE = 200;

/** A heading is a name, perhaps with a colon and a phrase after it: `Word: spelt {item}`. */
export function headingParts(heading: string): { name: string; phrase?: string } {
  const [, name, phrase] = /^([^:：]*)[:：](.*[{}].*)$/.exec(heading.slice(0, LONGEST_PHRASE)) ?? [];
  if (phrase === undefined || heading.length > LONGEST_PHRASE) return { name: heading.replace(/ ?:$/, "") };
  return {
    name: name.trim(),
    phrase: phrase.trim().replace(/\{ ?(a )?item ?\}/i, (slot) => (/^\{ ?a /i.test(slot) ? "{a item}" : SLOT)),
  };
}

/** A column's cells without those that stand for nothing. Among +, × and ÷, a dash is an item. */
export const withoutBlanks = ([heading, ...cells]: readonly string[]): string[] =>
  cells.some((cell) => /[\p{L}\p{N}]/u.test(cell)) || cells.every(isBlank)
    ? [heading, ...cells.map((cell) => (isBlank(cell) ? "" : cell))]
    : [heading, ...cells];

const passOver = (name: string): string => `To leave the column out, use --without "${name}".`;

function checkHeading(name: string, phrase: string | undefined, cell: string, source: string): void {
  if (name.includes(":"))
    throw new ListError(
      "colon",
      { cell, slot: SLOT },
      `${source}, cell ${cell}: the name "${name}" has a colon in it.`,
      `Take the colon out, or follow it with a phrase that has ${SLOT} in it, as in "Word: spelt ${SLOT}".`,
    );
  if (phrase?.split(" / ").some((part) => !/^[^{}]*\{(a )?item\}[^{}]*$/.test(part)))
    throw new ListError(
      "slot",
      { cell, slot: SLOT },
      `${source}, cell ${cell}: the phrase "${phrase}" must have ${SLOT} once, and no other braces.`,
      `Write it as in "Word: spelt ${SLOT}".`,
    );
}

/** A category from a heading and the cells below it, unless they are all empty. Its `is` is the heading's phrase. */
export function readColumn(
  [heading, ...cells]: readonly string[],
  cellOf: (entry: number) => string,
  source: string,
): ThemeCategory | undefined {
  const at = (entry: number): string => `${source}, cell ${cellOf(entry)}`;
  const { name, phrase } = headingParts(heading);
  const entries = new Map<string, number>();
  const items: ThemeItem[] = [];
  let last = 0;
  for (const [entry, item] of [name, ...cells].entries()) {
    if (item.length > LIMITS.nameLength)
      throw new ListError(
        "long",
        { cell: cellOf(entry), most: LIMITS.nameLength },
        `${at(entry)}: "${item.slice(0, 30)}…" is too long for a grid.`,
        `Shorten it to ${LIMITS.nameLength} characters or fewer.`,
      );
    if (entry === 0 || !item) continue;
    if (!name)
      throw new ListError(
        "unnamed",
        { cell: cellOf(0) },
        `${at(0)}: the column with "${item}" in it has no name.`,
        "Type its name in that cell, or clear the column.",
      );
    const earlier = entries.get(nameKey(item));
    if (earlier !== undefined)
      throw new ListError(
        "repeat",
        { cell: cellOf(entry), item, name },
        `${at(entry)}: "${item}" is already in the column "${name}", in cell ${cellOf(earlier)}.`,
        `Remove one, or tell them apart, for example with an initial. ${passOver(name)}`,
      );
    entries.set(nameKey(item), entry);
    items.push({ name: item, cell: cellOf(entry) });
    last = entry;
  }
  if (items.length === 0) return undefined;
  checkHeading(name, phrase, cellOf(0), source);
  if (items.length < FEWEST_ITEMS)
    throw new ListError(
      "short",
      { cell: cellOf(last + 1), name, least: FEWEST_ITEMS },
      `${at(last + 1)}: the column "${name}" ends after ${counted(items.length, "item")}, and a puzzle needs at least ${FEWEST_ITEMS}.`,
      `Add ${FEWEST_ITEMS - items.length} more from that cell down, or remove the column. ${passOver(name)}`,
    );
  if (items.length > MOST_ITEMS) throw tooLarge(`${at(last)}: the column "${name}" has over ${MOST_ITEMS} items.`);
  return { name, items, cell: cellOf(0), nextCell: cellOf(last + 1), ...(phrase && { is: [phrase] }) };
}
