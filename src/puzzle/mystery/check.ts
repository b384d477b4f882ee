// A chapter's check. Each case gives each of its suspects a code number, and the right suspects' numbers make a total.
import { below, randomFrom, type Random } from "../../base/random.ts";

/** What a puzzle's question may be answered with, and the one that is right. */
export interface Reply {
  readonly choices: readonly string[];
  readonly answer: string;
}

export interface ChapterCheck {
  /** For each case in order: its choices, each with a number of three digits. */
  cases: { id: string; codes: { name: string; code: number }[] }[];
  total: number;
}

const [LOWEST, SPAN] = [100, 900];
const PATIENCE = 300;

/**
 * One case's numbers, which all differ, so that no one wrong answer gives the total. No two differ by an amount that is
 * `used` in another case, so that no two wrong answers cancel out. Only a very long chapter runs out of such numbers.
 */
function codesFor(count: number, used: Set<number>, random: Random): number[] {
  const codes: number[] = [];
  for (let tries = 0; codes.length < count; tries++) {
    const code = LOWEST + below(random, SPAN);
    if (codes.includes(code)) continue;
    if (tries < PATIENCE && codes.some((other) => used.has(Math.abs(other - code)))) continue;
    codes.push(code);
    tries = 0;
  }
  for (const code of codes) for (const other of codes) used.add(Math.abs(other - code));
  return codes;
}

/** The numbers come from the cases' ids and not from their answers, so they tell nothing by themselves. */
export function checkFor(cases: readonly (Reply & { readonly id: string })[]): ChapterCheck {
  const [used, random] = [new Set<number>(), randomFrom("check", ...cases.map(({ id }) => id))];
  const coded = cases.map(({ id, choices }) => ({
    id,
    codes: codesFor(choices.length, used, random).map((code, index) => ({ name: choices[index], code })),
  }));
  const right = coded.map(({ codes }, index) => codes.find(({ name }) => name === cases[index].answer)!.code);
  return { cases: coded, total: right.reduce((sum, code) => sum + code, 0) };
}
