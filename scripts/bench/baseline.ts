// The usual way to make a zebra puzzle, as a yardstick: a SAT solver alone, with no grading and no words.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import Logic from "logic-solver";
import { below, pick, randomFrom, shuffled, type Random } from "../../src/base/random.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { cpuMsOf } from "./measure.ts";

type Test = (p: number, q: number) => boolean;

const TESTS: readonly Test[] = [
  (p, q) => p === q,
  (p, q) => p !== q,
  (p, q) => p < q,
  (p, q) => p + 1 === q,
  (p, q) => Math.abs(p - q) === 1,
  (p, q) => Math.abs(p - q) === 2,
];

/** Adds true clues until no other answer is left, then drops each one that it can. Returns how many are left. */
function plainPuzzle(positions: number, categories: number, random: Random): number {
  const places = [...Array(positions).keys()];
  const answer = Array.from({ length: categories }, () => shuffled(random, places)).flat();
  const cell = (item: number, place: number): string => `c${item}at${place}`;
  const solver = new Logic.Solver();
  answer.forEach((_, item) => {
    const [first, place] = [item - (item % positions), item % positions];
    solver.require(Logic.exactlyOne(places.map((p) => cell(item, p))));
    solver.require(Logic.exactlyOne(places.map((index) => cell(first + index, place))));
  });
  solver.require(Logic.or(answer.map((place, item) => `-${cell(item, place)}`)));

  const settles = (clues: readonly string[]): boolean => solver.solveAssuming(Logic.and([...clues])) === null;
  const clues: string[] = [];
  while (clues.length === 0 || !settles(clues)) {
    const test = pick(random, TESTS);
    let [a, b] = [0, 0];
    while (a === b || !test(answer[a], answer[b]))
      [a, b] = [below(random, answer.length), below(random, answer.length)];
    const name = `clue${clues.length}`;
    for (const p of places)
      solver.require(
        Logic.or([`-${name}`, `-${cell(a, p)}`, ...places.filter((q) => test(p, q)).map((q) => cell(b, q))]),
      );
    clues.push(name);
  }
  return shuffled(random, clues).reduce((kept, clue) => {
    const rest = kept.filter((other) => other !== clue);
    return settles(rest) ? rest : kept;
  }, clues).length;
}

/** Milliseconds of CPU a puzzle, once warm. */
export function baselineCost(side: number, count: number): number {
  const random = randomFrom("baseline");
  for (let i = 0; i < 5; i++) plainPuzzle(side, side, random);
  const total = cpuMsOf(() => {
    for (let i = 0; i < count; i++) plainPuzzle(side, side, random);
  });
  return total / count;
}

/** Another baseline is a script that takes positions, categories and a count, and prints JSON with `cpuMsPerPuzzle`. */
export function scriptCost(path: string, side: number, count: number): number {
  const args = [resolve(process.env.INIT_CWD ?? ".", path), side, side, count].map(String);
  const printed = execFileSync(process.execPath, args, { cwd: PACKAGE_ROOT, encoding: "utf8" });
  return (JSON.parse(printed) as { cpuMsPerPuzzle: number }).cpuMsPerPuzzle;
}
