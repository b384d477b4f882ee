import type { Command } from "commander";
import { parseSheet } from "../../book/trims.ts";
import { LIMITS } from "../../base/limits.ts";
import {
  addDevices,
  addFamily,
  addThemeChoices,
  parseGrades,
  parseList,
  parseSeed,
  parseSizes,
  wholeNumber,
} from "../flags.ts";
import { TRIM_HELP, sayWritten } from "../printing.ts";
import type { WorksheetFlags } from "../worksheets.ts";

const EXAMPLES = `
Examples:
  zebrapress worksheets --theme houses --size 4x3 --grade easy --count 28
  zebrapress worksheets --theme words.csv --size 4x3 --names class.txt --trim a4 --out monday.pdf
  zebrapress worksheets --grade beginner,easy --size 3x2,4x3 --names class.csv --key-out key.pdf
  zebrapress worksheets --family plan --size 5x5 --count 28
  zebrapress worksheets puzzle.json     one puzzle as a handout

In a class set, each pupil has the same items or story, but other clues and another answer.
The teacher's key follows on pages of its own.`;

export function addWorksheets(program: Command): void {
  const command = program
    .command("worksheets")
    .description("Print a class set with a different puzzle for each pupil, or one puzzle as a handout")
    .argument("[file]", "a puzzle file to print, in place of a class set")
    .option("--theme <name|file>", "a theme, or your own .csv, .xlsx or .yaml (default: houses)")
    .option("--size <sizes>", "positions x categories (default: 5x4, or all your lists); or one a grade", parseSizes)
    .option(
      "--grade <grades>",
      "beginner, easy (default), medium, hard or expert; several go round in turn",
      parseGrades,
    )
    .option("--count <n>", "how many sheets (default: one a name, or 30)", wholeNumber("--count", 1, LIMITS.worksheets))
    .option("--names <file>", "the pupils: one a line, or a spreadsheet with Name and Level columns")
    .option("--name-columns <columns>", "its columns that make up a name, by heading or letter", parseList)
    .option("--level-column <column>", "its column of levels, by heading or letter, or none")
    .option("--same", "one puzzle for the whole class, or one for each level");
  addDevices(addThemeChoices(addFamily(command)))
    .option("--language <code>", "such as en, de, es, zh or th")
    .option("--seed [seed]", "a number or word (default: a new one, which it prints)", parseSeed)
    .option("--title <text>", "at the top of every page, such as the class and the topic")
    .option("--trim <size>", `legal, ${TRIM_HELP}`, (text) => parseSheet(text).name)
    .option("--large-print", "all type at 16 pt or more")
    .option("--colour", "pictures in colour (default: one ink)")
    .option("--key", "add the answers (default for a class set)")
    .option("--no-key", "leave the answers out (default for a handout)")
    .option("--solutions", "add worked solutions to the key")
    .option("--key-out <file>", "write the key as a PDF of its own")
    .option("--out <file>", "where to write the PDF (default: in this folder)")
    .option("--browser <path>", "the Chrome, Chromium or Edge to print with")
    .addHelpText("after", EXAMPLES)
    .action(async (path: string | undefined, flags: WorksheetFlags) => {
      const { runWorksheets } = await import("../worksheets.ts");
      for (const { file, pages } of await runWorksheets(process.cwd(), path, flags)) sayWritten(file, pages);
    });
}
