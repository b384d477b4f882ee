import type { Command } from "commander";
import { LIMITS } from "../../base/limits.ts";
import { FORMAT_NAMES } from "../../export/format.ts";
import type { ExportFlags } from "../export.ts";
import { oneOf, wholeNumber } from "../flags.ts";

const EXAMPLES = `
Examples:
  zebrapress export puzzle.yaml --as markdown --answer --out puzzle.md
  zebrapress export puzzle.json --as html --br --header top.html --footer bottom.html
  zebrapress export puzzle.json --as html --template mine.html
  zebrapress export many.jsonl --number 12 --as dimacs > puzzle.cnf

A template, header or footer is HTML with Mustache tags, such as {{title}}, {{intro}},
{{categoryList}}, {{clueList}}, {{question}} and {{answerTable}}.`;

export function addExport(program: Command): void {
  program
    .command("export")
    .description("Write one puzzle as text, Markdown, HTML or DIMACS CNF")
    .argument("<file>", "a puzzle in .json, .jsonl or .yaml")
    .option("--as <format>", FORMAT_NAMES.join(", "), oneOf("--as", FORMAT_NAMES), "text")
    .option("--answer", "add the solution")
    .option("--out <file>", "where to write it; only an earlier export is replaced (default: print it)")
    .option("--number <n>", "which puzzle, where the file holds several", wholeNumber("--number", 1, LIMITS.count))
    .option("--language <code>", "for headings, and for what has no text (default: the puzzle's own)")
    .option("--template <file>", "HTML: your own template")
    .option("--header <file>", "HTML: goes above the puzzle")
    .option("--footer <file>", "HTML: goes below the puzzle")
    .option("--br", "HTML: lines that end in <br>, in place of lists")
    .addHelpText("after", EXAMPLES)
    .action(async (path: string, flags: ExportFlags) => {
      const { exportFile } = await import("../export.ts");
      const text = exportFile(process.cwd(), path, flags);
      if (flags.out === undefined) process.stdout.write(text);
      else console.error(`Saved in ${flags.out}`);
    });
}
