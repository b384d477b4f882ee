import { BLOCKED_SIGN, textMap } from "../../export/plan/text-map.ts";
import { textTable } from "../../export/table.ts";
import { fittingPlanSentence } from "../../puzzle/plan/answer.ts";
import { openCells } from "../../puzzle/plan/floor.ts";
import { OUTSIDE, cellNamed, columnName, columnOf, rowOf } from "../../puzzle/plan/model.ts";
import { planOutline } from "../../puzzle/plan/outline.ts";
import { floorOf, placementOf, type PlanFile, type StoredPlan } from "../../puzzle/plan/stored.ts";
import { wordPlanPlainly } from "../../words/plan/finish.ts";
import type { VerdictWords } from "./words.ts";

type Cells = StoredPlan["solution"];

/** What stands for each person on the map: initials if those differ, and else numbers. The victim or prize is @. */
function signsOf({ people: { items }, culprit }: PlanFile): string[] {
  const initials = items.map((name) => (name === culprit?.aloneWith ? "@" : name[0].toUpperCase()));
  const serve = new Set(initials).size === items.length && initials.every((sign) => /^[@\p{sc=Latin}]$/u.test(sign));
  return serve ? initials : items.map((_, person) => `${person + 1}`);
}

function shown(file: PlanFile, solution: Cells, other = solution): string {
  const [floor, signs] = [floorOf(file.plan), signsOf(file)];
  const { items } = file.people;
  const star = (name: string): string => (solution[name] === other[name] ? "" : "*");
  const map = textMap(file.plan, new Map(items.map((name, person) => [solution[name], signs[person] + star(name)])));
  const rows = items.map((name, person) => [
    signs[person],
    name,
    `${solution[name]} ${star(name)}`.trim(),
    floor.areas[floor.areaAt[cellNamed(solution[name])]],
  ]);
  const key = map.includes(BLOCKED_SIGN) ? `\n   ${BLOCKED_SIGN} is blocked` : "";
  return `${map}${key}\n\n${textTable({ head: ["", "Who", "Cell", "Area"], rows })}`;
}

function breachIn({ plan, people, culprit, solution }: PlanFile): string | undefined {
  if (!solution) return undefined;
  const [floor, placement, { items }] = [floorOf(plan), placementOf({ people, solution }), people];
  const open = openCells(floor);
  const stray = items.find((_, person) => !open.includes(placement[person]));
  if (stray !== undefined) {
    const why = floor.areaAt[cellNamed(solution[stray])] === OUTSIDE ? "outside" : "blocked";
    return `${stray} is at ${solution[stray]}, which is ${why}`;
  }
  const lines = placement.map((cell) => [`row ${rowOf(cell) + 1}`, `column ${columnName(columnOf(cell))}`]);
  for (const line of lines.flat()) {
    const [first, second] = items.filter((_, person) => lines[person].includes(line));
    if (second !== undefined) return `${first} and ${second} share ${line}`;
  }
  if (!culprit) return undefined;
  const area = floor.areaAt[cellNamed(solution[culprit.aloneWith])];
  const others = placement.filter((cell) => floor.areaAt[cell] === area).length - 1;
  return others === 1 ? undefined : `${culprit.aloneWith} is with ${others || "no"} others, and must be with just one`;
}

export const planVerdictWords: VerdictWords<PlanFile, Cells> = {
  placed: "people",
  solutionShape: "a cell for each person",
  within: "for",
  size: planOutline.size,
  clueTexts: (file, language) => wordPlanPlainly(file, language).clues.map(({ text }) => text),
  shown,
  breachIn,

  differences: ({ people }, first, second) =>
    people.items.flatMap((name) => (first[name] === second[name] ? [] : [[name, [first[name], second[name]]]])),

  closing(file, solution, item) {
    const found = { solution, culprit: file.culprit && { ...file.culprit, item } };
    return { sentence: fittingPlanSentence(file, found), reply: item };
  },

  adviceOn({ culprit }, conflict) {
    const alone = culprit ? ` The area of ${culprit.aloneWith} must hold just one other.` : "";
    const rules = `Everyone needs a cell that is not blocked, in a row and a column of their own.${alone}`;
    return conflict.length > 0 ? rules : `${rules} This plan has no room for that.`;
  },
};
