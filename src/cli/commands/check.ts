import type { Command } from "commander";
import type { CheckFlags } from "../check/run.ts";
import { parseList, parseThemes } from "../flags.ts";

const EXAMPLES = `
Examples:
  zebrapress check                            every collection in this folder
  zebrapress check puzzle.yaml                does each sentence say what its clue says?
  zebrapress check --collection club --vouch  you have read its unchecked sentences, and they are right
  zebrapress check --theme bee                every item in every phrase, and what reads badly
  zebrapress check --language fr              what a language file still lacks, and how its clues read

The exit code is 1 if a sentence says other than its clue.`;

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("Proofread puzzle files, a collection, a theme or a language")
    .argument("[file...]", "puzzles in .json, .jsonl or .yaml")
    .option("--collection <names>", "the collections to proofread", parseList)
    .option("--theme <names>", "the themes, or files of lists, to proofread", parseThemes)
    .option("--language <code>", "of a theme, or of a file that names none; alone, the language to proofread")
    .option("--vouch", "record that the unchecked sentences are right, until they or their clues change")
    .option("--vouch-for <names>", "the same, for sentences with these names of your own for items", parseList)
    .option("--json", "a line of JSON for each puzzle or theme")
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], flags: CheckFlags) => {
      const { runCheck } = await import("../check/run.ts");
      if (!(await runCheck(process.cwd(), paths, flags))) process.exitCode = 1;
    });
}
