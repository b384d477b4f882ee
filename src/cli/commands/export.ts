import type { Command } from "commander";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { counted } from "../../base/report.ts";
import { parseWidth } from "../../book/volume.ts";
import { CUTTING_FORMATS, FORMAT_NAMES, isCuttingFormat } from "../../export/format.ts";
import type { ExportFlags } from "../export.ts";
import { oneOf, wholeNumber } from "../flags.ts";

const EXAMPLES = `
Examples:
  zebrapress export puzzle.json --as svg --width 85mm --answer --out monday.svg
  zebrapress export --collection whodunits --as docx --answer --out newsletter
  zebrapress export puzzle.yaml --as markdown --answer --out puzzle.md
  zebrapress export puzzle.json --as html --br --header top.html --footer bottom.html
  zebrapress export puzzle.json --as html --template mine.html
  zebrapress export many.jsonl --number 12 --as dimacs > puzzle.cnf

A template, header or footer is HTML with Mustache tags, such as {{title}}, {{intro}},
{{rules}}, {{categoryList}}, {{clueList}}, {{question}} and {{answerTable}}.`;

const FORMATS = [...FORMAT_NAMES, ...CUTTING_FORMATS];

async function run(path: string | undefined, flags: ExportFlags): Promise<void> {
  if ((path === undefined) === (flags.collection === undefined))
    throw new InputError(
      path === undefined ? "There is no puzzle file to export." : "A puzzle file and --collection are both given.",
      "Name either a file, or a collection with --collection.",
    );
  const { checkFlags, exportFile } = await import("../export.ts");
  const { as, out } = flags;
  checkFlags(flags);
  if (path !== undefined && !isCuttingFormat(as)) {
    const text = await exportFile(process.cwd(), path, { ...flags, as });
    if (out === undefined) process.stdout.write(text);
    else console.error(`Saved in ${out}`);
    return;
  }
  const [{ exportToFiles }, { terminalReporter }] = await Promise.all([
    import("../export-many.ts"),
    import("../reporter.ts"),
  ]);
  const files = await exportToFiles(process.cwd(), path, flags, terminalReporter());
  console.error(
    files.length > 2 ? `Saved ${counted(files.length, "file")} in ${out}` : `Saved in ${files.join(" and ")}`,
  );
}

export function addExport(program: Command): void {
  program
    .command("export")
    .description("Write a puzzle as text, or with its grid as a picture, a PDF or a Word file")
    .argument("[file]", "a puzzle in .json, .jsonl or .yaml")
    .option("--collection <name>", "each of its puzzles, into the folder that --out names")
    .option("--as <format>", FORMATS.join(", "), oneOf("--as", FORMATS), "text")
    .option("--answer", "add the solution; in svg, png, pdf and docx it is a second file, NAME-answer")
    .option("--out <file>", "where to write it; only an earlier export is replaced (default: print a text)")
    .option("--number <n>", "which puzzle, where the file holds several", wholeNumber("--number", 1, LIMITS.count))
    .option("--language <code>", "for headings, and for what has no text (default: the puzzle's own)")
    .option("--width <length>", "svg, png, pdf, docx: such as 85mm (default: 6.5in)", parseWidth)
    .option("--no-table", "svg, png, pdf, docx: leave out the table to fill in")
    .option("--grid-only", "svg, png, pdf, docx: the grid alone, with no words")
    .option("--dpi <n>", "PNG: its resolution (default: 300)", wholeNumber("--dpi", 36, 1200))
    .option("--no-colour", "pictures in one ink")
    .option("--browser <path>", "the Chrome, Chromium or Edge that prints a PDF or draws an SVG of yours")
    .option("--template <file>", "HTML: your own template")
    .option("--header <file>", "HTML: goes above the puzzle")
    .option("--footer <file>", "HTML: goes below the puzzle")
    .option("--br", "HTML: lines that end in <br>, in place of lists")
    .addHelpText("after", EXAMPLES)
    .action(run);
}
