import type { Command } from "commander";
import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { InputError } from "../base/errors.ts";
import { DEVICES, parseDevice, type Device } from "../puzzle/devices.ts";
import { FAMILY_NAMES } from "../puzzle/family.ts";
import { parseGrade, type Grade } from "../puzzle/grade.ts";
import { LIMITS } from "../base/limits.ts";
import type { Size } from "../puzzle/model.ts";
import { parseAnySize } from "../puzzle/size.ts";
import { suggest } from "../base/suggest.ts";

/** A parser for a flag that takes a whole number, such as `wholeNumber("--port", 0, 65535)`. */
export function wholeNumber(flag: string, least: number, most: number): (text: string) => number {
  return (text) => {
    const plain = text.trim().replace(/(?<=\d)[,_](?=\d{3}(\D|$))/g, "");
    const number = /^\d+(e\d+)?$/i.test(plain) ? Number(plain) : NaN;
    if (number >= least && number <= most) return number;
    throw new InputError(
      `${flag} cannot be "${text.slice(0, 40)}".`,
      `Give a whole number from ${least} to ${most.toLocaleString("en-GB")}.`,
    );
  };
}

/** A parser for a flag that takes one of a few words. */
export function oneOf<T extends string>(flag: string, choices: readonly T[]): (text: string) => T {
  return (text) => {
    const choice = choices.find((known) => known === text.trim().toLowerCase());
    if (choice === undefined) throw new InputError(`${flag} cannot be "${text}".`, suggest(text, choices));
    return choice;
  };
}

export const addFamily = (
  command: Command,
  description = "grid (default), or plan for floor-plan mysteries",
): Command => command.option("--family <family>", description, oneOf("--family", FAMILY_NAMES));

export const parseCount = wholeNumber("--count", 1, LIMITS.count);
export const parseJobs = wholeNumber("--jobs", 1, 256);

/** Reads `a,b`. A repeated flag adds to its earlier values. */
export function parseList(text: string, earlier: readonly string[] = []): string[] {
  const entries = text.split(",").map((entry) => entry.trim());
  if (!entries.some(Boolean)) throw new InputError(`The list "${text}" is empty.`, "Put commas between its entries.");
  return [...new Set([...earlier, ...entries.filter(Boolean)])];
}

export const parseSizes = (text: string, earlier: readonly Size[] = []): Size[] => [
  ...earlier,
  ...parseList(text).map(parseAnySize),
];

export const parseGrades = (text: string, earlier: readonly Grade[] = []): Grade[] => [
  ...earlier,
  ...parseList(text).map(parseGrade),
];

const parseDevices = (text: string, earlier: readonly Device[] = []): Device[] =>
  parseList(text, earlier).map(parseDevice);

export const addDevices = (command: Command): Command =>
  command.option("--devices <devices>", `more to reason with: ${DEVICES.join(", ")}`, parseDevices);

/** A seed is text, so 007 and 7 differ. */
export function parseSeed(text: string): string {
  const seed = text.trim().normalize("NFC");
  if (seed === "" || seed.length > LIMITS.textLength)
    throw new InputError(
      seed === "" ? "The seed is empty." : `The seed is longer than ${LIMITS.textLength} characters.`,
      "Give a number or a word, such as --seed 42.",
    );
  return seed;
}

export const newSeed = (): string => String(randomInt(100_000_000, 1_000_000_000));

/** The seed of a `--seed [seed]` flag. Given bare, it picks one and prints it, so that the run can be repeated. */
export function seedFrom(flag: string | true | undefined): string | undefined {
  if (flag !== true) return flag;
  const seed = newSeed();
  console.log(`Seed: ${seed}`);
  return seed;
}

/** A list of themes, unless the text is the name of one file with a comma in it. */
export const parseThemes = (text: string, earlier: readonly string[] = []): string[] =>
  existsSync(text) ? [...earlier, text] : parseList(text, earlier);

/** The choices within a theme, which every command that makes puzzles offers. */
export const addThemeChoices = (command: Command): Command =>
  command
    .option("--axis <column>", "the spreadsheet's column whose items stand in order")
    .option("--encoding <name>", "of a list that is not Unicode, such as windows-1250")
    .option("--pictures", "give a picture to each word of a list that has one")
    .option("--children", "the words, pictures and layout of a young child's book")
    .option("--variant <name>", "a variant of the theme")
    .option("--with <categories>", "optional categories or columns to have in", parseList)
    .option("--without <categories>", "categories to leave out", parseList);
