import { CULPRIT, itemsOf, type Answer } from "../../puzzle/model.ts";
import { logicOf, nameOf, type PuzzleFile } from "../../puzzle/stored.ts";
import { gridEncoding, placeVariable } from "./cnf.ts";
import { dimacsText } from "./dimacs-text.ts";

export function dimacsOf(file: PuzzleFile, answer?: Answer): string {
  const { size, clues } = logicOf(file);
  const items = size.suspects === undefined ? itemsOf(size) : [...itemsOf(size), CULPRIT];
  return dimacsText(gridEncoding(size), clues, {
    title: file.title ?? "A zebra puzzle",
    when: "its item stands at its position",
    variables: items.flatMap((item) =>
      Array.from({ length: size.positions }, (_, position): [number, string] => [
        placeVariable(size, item, position),
        `${nameOf(file.categories, item)} at position ${position + 1}`,
      ]),
    ),
    rules: "each category has one item at each position",
    answer: answer && items.map((item) => placeVariable(size, item, answer[item])),
  });
}
