// A plan in plain characters with all that is on it, and the key to its signs.
import { groupOfThing, planLists, type PlanGroup } from "../../book/plan/describe.ts";
import { cellsOf } from "../../puzzle/plan/floor.ts";
import { cellName } from "../../puzzle/plan/model.ts";
import { floorOf, type NamedFloor } from "../../puzzle/plan/stored.ts";
import { say, type Phrasebook } from "../../words/language/say.ts";
import type { ExportMap } from "../part.ts";
import { textMap } from "./text-map.ts";

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** A letter for each name: its own first, or a later one of its own, or any that is free. */
function lettersFor(names: readonly string[]): string[] {
  const choices = names.map((name) => [...(name.normalize("NFD").toLowerCase().match(/[a-z]/g) ?? [])]);
  const letters = choices.map(([first = ""], index) =>
    choices.findIndex(([other]) => other === first) === index ? first : "",
  );
  // The key gives every thing's cells too, so even the twenty-seventh is not lost.
  choices.forEach(
    (own, index) => (letters[index] ||= [...own, ...ALPHABET].find((letter) => !letters.includes(letter)) ?? "?"),
  );
  return letters;
}

const SIGNS: Readonly<Record<PlanGroup, (letter: string, index: number) => string>> = {
  areas: (_, index) => String(index + 1),
  open: (letter) => `(${letter})`,
  blocks: (letter) => `[${letter.toUpperCase()}]`,
  edge: (letter) => letter.toUpperCase(),
};

export function keyedMap(plan: NamedFloor, phrasebook: Phrasebook): Omit<ExportMap, "description"> {
  const floor = floorOf(plan);
  const signs = new Map<string, string>();
  const lists = planLists(plan, phrasebook).map(({ group, title, entries }) => {
    const letters = lettersFor(entries.map(({ name }) => name));
    const items = entries.map(({ name }, index) => {
      const sign = SIGNS[group](letters[index], index);
      signs.set(`${group} ${name}`, sign);
      return say(phrasebook, "export.plan.sign", { sign, name });
    });
    return { name: title, items, facts: entries.map(({ places }) => places) };
  });
  const marks = new Map(cellsOf(floor).map((cell) => [cellName(cell), String(floor.areaAt[cell] + 1)]));
  // Where a table stands on a rug, the table shows.
  for (const group of ["open", "blocks"])
    for (const { name, cells } of plan.things.filter((thing) => groupOfThing(thing) === group))
      for (const cell of cells) marks.set(cell, signs.get(`${group} ${name}`)!);
  const lines = textMap(plan, marks, (thing) => signs.get(`edge ${thing.name}`)!);
  return { lines, note: say(phrasebook, "export.plan.key"), key: lists };
}
