import type { Command } from "commander";
import type { SolveFlags } from "../solve/describe.ts";

const EXAMPLES = `
Examples:
  zebrapress solve puzzle.yaml              its solution, grade and spare clues
  zebrapress solve puzzle.yaml --explain    and how to get there, step by step
  zebrapress solve many.jsonl --json        a line of JSON for each puzzle

A file holds one puzzle or several, as JSON, JSON Lines or YAML. The smallest is:
  categories:
    - { name: House, items: [1, 2] }
    - { name: Pet, items: [cat, dog] }
  clues:
    - { kind: before, items: [dog, cat] }
A floor plan has "plan", "people" and "clues".

The exit code is 1 unless every puzzle has exactly one solution, and no sentence that says other than its clue.`;

export function addSolve(program: Command): void {
  program
    .command("solve")
    .description("Solve, check and grade puzzle files")
    .argument("<file...>", "puzzles in .json, .jsonl or .yaml")
    .option("--json", "a line of JSON for each puzzle")
    .option("--explain", "add the worked solution")
    .option("--language <code>", "for the steps, and for clues with no text (default: the puzzle's own)")
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], flags: SolveFlags) => {
      const { solveFiles } = await import("../solve/run.ts");
      if (!(await solveFiles(process.cwd(), paths, flags))) process.exitCode = 1;
    });
}
