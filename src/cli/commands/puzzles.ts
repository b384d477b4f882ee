import type { Command } from "commander";
import { counted } from "../../base/report.ts";
import type { Grade } from "../../puzzle/grade.ts";
import type { Size } from "../../puzzle/model.ts";
import { formatSize } from "../../puzzle/size.ts";
import {
  addThemeChoices,
  parseCount,
  parseGrades,
  parseJobs,
  parseSeed,
  parseSizes,
  parseThemes,
  seedFrom,
} from "../flags.ts";

interface Flags {
  collection?: string;
  size?: Size[];
  grade?: Grade[];
  count?: number;
  theme?: string[];
  axis?: string;
  variant?: string;
  with?: string[];
  without?: string[];
  language?: string;
  seed?: string | true;
  jobs?: number;
}

const EXAMPLES = `
Examples:
  zebrapress puzzles                    regenerate every collection from its recipe
  zebrapress puzzles --seed 42          the same, from another seed
  zebrapress puzzles --collection club --size 4x3,5x4 --grade easy,medium --count 40
  zebrapress puzzles --collection year-5 --theme class.csv --axis Time --size 4x3

Flags override a collection's recipe, or stand in for one. Files that you added to a
collection stay in it, and a puzzle that you edited is copied to content/kept.`;

export function addPuzzles(program: Command): void {
  const command = program
    .command("puzzles")
    .description("Generate collections of puzzles into content/puzzles")
    .option("--collection <name>", "only this collection; it needs no recipe")
    .option("--size <sizes>", "positions x categories, such as 4x3,5x5", parseSizes)
    .option("--grade <grades>", "beginner, easy, medium, hard, expert (default: all that the size allows)", parseGrades)
    .option("--count <n>", "the total, spread evenly over sizes and grades", parseCount)
    .option("--theme <name|file>", "themes or files, used in turn (default: all that are large enough)", parseThemes);
  addThemeChoices(command)
    .option("--language <code>", "such as en, zh or th")
    .option("--seed [seed]", "a number or word; alone, it picks a new seed and prints it", parseSeed)
    .option("--jobs <n>", "how many cores to use (default: all)", parseJobs)
    .addHelpText("after", EXAMPLES)
    .action(async ({ collection, jobs, size, grade, theme, seed, ...rest }: Flags) => {
      const [{ makePuzzles }, { terminalReporter }] = await Promise.all([
        import("../../project/collection/make.ts"),
        import("../reporter.ts"),
      ]);
      const overrides = { ...rest, sizes: size?.map(formatSize), grades: grade, themes: theme, seed: seedFrom(seed) };
      for (const { name, count } of await makePuzzles(
        process.cwd(),
        { collection, jobs, overrides },
        terminalReporter(),
      ))
        console.log(`${counted(count, "puzzle")} in content/puzzles/${name}`);
    });
}
