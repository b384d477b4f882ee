import type { Command } from "commander";
import { parseGrade } from "../../puzzle/grade.ts";
import type { FinishFlags } from "../finish.ts";
import { parseSeed } from "../flags.ts";

const EXAMPLES = `
Examples:
  zebrapress finish draft.yaml --grade medium --out done.yaml
  zebrapress finish draft.yaml --grade hard --seed 2 --out other.yaml

Your own clues, words and comments stay. With a "solution", the new clues lead to it; with none, an answer is chosen.`;

export function addFinish(program: Command): void {
  program
    .command("finish")
    .description("Add clues to a draft until it has one answer")
    .argument("<file>", "a puzzle in .json or .yaml")
    .option("--grade <grade>", "beginner, easy, medium, hard or expert (default: easy)", parseGrade)
    .option("--out <file>", "where to write it, as .json or .yaml (default: standard output)")
    .option("--seed <seed>", "another number or word gives other clues", parseSeed)
    .option("--language <code>", "for the new clues (default: the puzzle's own)")
    .addHelpText("after", EXAMPLES)
    .action(async (path: string, flags: FinishFlags) => {
      await (await import("../finish.ts")).runFinish(process.cwd(), path, flags);
    });
}
