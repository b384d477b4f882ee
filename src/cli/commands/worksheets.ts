import type { Command } from "commander";
import { parseGrade } from "../../puzzle/grade.ts";
import { LIMITS } from "../../base/limits.ts";
import { parseSize } from "../../puzzle/size.ts";
import { addThemeChoices, parseSeed, wholeNumber } from "../flags.ts";
import type { WorksheetFlags } from "../worksheets.ts";
import { TRIM_HELP, sayWritten, trimName } from "./book.ts";

const EXAMPLES = `
Examples:
  zebrapress worksheets --theme houses --size 4x3 --grade easy --count 28
  zebrapress worksheets --theme words.csv --size 4x3 --names class.txt --trim a4 --out monday.pdf
  zebrapress worksheets puzzle.json     one puzzle as a handout

In a class set, each pupil has the same items but other clues and another answer.
The teacher's key follows on pages of its own.`;

export function addWorksheets(program: Command): void {
  const command = program
    .command("worksheets")
    .description("Print a class set with a different puzzle for each pupil, or one puzzle as a handout")
    .argument("[file]", "a puzzle file to print, in place of a class set")
    .option("--theme <name|file>", "a theme, or your own .csv, .xlsx or .yaml (default: houses)")
    .option("--size <size>", "positions x categories (default: 5x4)", parseSize)
    .option("--grade <grade>", "beginner, easy (default), medium, hard or expert", parseGrade)
    .option("--count <n>", "how many sheets (default: one a name, or 30)", wholeNumber("--count", 1, LIMITS.worksheets))
    .option("--names <file>", "the pupils: one a line, or a spreadsheet with a Name column");
  addThemeChoices(command)
    .option("--language <code>", "such as en, zh or th")
    .option("--seed [seed]", "a number or word (default: a new one, which it prints)", parseSeed)
    .option("--title <text>", "at the top of every page, such as the class and the topic")
    .option("--trim <size>", TRIM_HELP, trimName)
    .option("--large-print", "all type at 16 pt or more")
    .option("--key", "add the answers (default for a class set)")
    .option("--no-key", "leave the answers out (default for a handout)")
    .option("--out <file>", "where to write the PDF (default: in this folder)")
    .option("--browser <path>", "the Chrome, Chromium or Edge to print with")
    .addHelpText("after", EXAMPLES)
    .action(async (path: string | undefined, flags: WorksheetFlags) => {
      const { runWorksheets } = await import("../worksheets.ts");
      const { file, pages } = await runWorksheets(process.cwd(), path, flags);
      sayWritten(file, pages);
    });
}
