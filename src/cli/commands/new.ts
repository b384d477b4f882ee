import type { Command } from "commander";
import { parseGrade } from "../../puzzle/grade.ts";
import { parseAnySize } from "../../puzzle/size.ts";
import { addDevices, addFamily, addThemeChoices, parseSeed } from "../flags.ts";
import type { NewFlags } from "../new/choices.ts";

const EXAMPLES = `
Examples:
  zebrapress new                        asks for each choice
  zebrapress new --size 5x5 --theme houses --grade medium --seed 42 --out puzzle.json
  zebrapress new --size 4x5 --theme nests --variant mythical --with smoothie --grade easy
  zebrapress new --family plan --size 7x7 --grade medium
  zebrapress new --theme class.csv --axis Time --size 4x3 --grade easy --no-answer

On a terminal it asks for the choices that no flag has made. Otherwise it asks nothing,
and makes an easy 5x4 puzzle about a row of houses unless the flags say otherwise.`;

export function addNew(program: Command): void {
  const command = program
    .command("new")
    .description("Make one puzzle, by prompts or flags, and print it")
    .option("--size <size>", "positions x categories, such as 5x4; for a floor plan, such as 9x9", parseAnySize)
    .option("--theme <name|file>", "a theme, or your own .csv, .xlsx or .yaml");
  addDevices(addThemeChoices(addFamily(command)))
    .option("--grade <grade>", "beginner, easy, medium, hard or expert", parseGrade)
    .option("--language <code>", "such as en, de, es, zh or th")
    .option("--seed [seed]", "a number or word (default: a new one)", parseSeed)
    .option("--out <file>", "also save the puzzle, as .json")
    .option("--no-answer", "do not print the solution")
    .option("--no-prompts", "ask nothing, even on a terminal")
    .addHelpText("after", EXAMPLES)
    .action(async (flags: NewFlags) => {
      const { runNew } = await import("../new/run.ts");
      await runNew(process.cwd(), flags);
    });
}
