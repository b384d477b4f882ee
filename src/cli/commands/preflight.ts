import type { Command } from "commander";
import { BINDINGS, PAPERS, PRINTER_NAMES } from "../../book/printers.ts";
import { stockOf, type StockFlags } from "../../book/resolve.ts";
import { parseTrim } from "../../book/trims.ts";
import { parseSpine } from "../../book/volume.ts";
import type { FileOptions } from "../../publish/preflight/files.ts";
import { oneOf } from "../flags.ts";
import { addBinding, PAPER_HELP, PRINTER_HELP } from "../printing.ts";

const EXAMPLES = `
Examples:
  zebrapress preflight interior.pdf
  zebrapress preflight interior.pdf --cover cover.pdf --paper cream
  zebrapress preflight interior.pdf --trim 6x9 --printer lulu --binding coil --large-print

\`zebrapress book --edition print\` runs these checks itself. Use this command on a
file that you have edited since. It exits 1 if a file breaks a rule.`;

/** An office printer publishes no rules. */
const BOUND = BINDINGS.filter((binding) => binding !== "booklet");

export function addPreflight(program: Command): void {
  const command = program
    .command("preflight")
    .description("Check a finished book against a printer's published rules")
    .argument("<file>", "the interior, as a PDF")
    .option("--cover <file>", "its one-page cover, to check too")
    .option("--trim <size>", "such as 6x9 or a4 (default: the size of its first page)", parseTrim)
    .option("--paper <colour>", PAPER_HELP, oneOf("--paper", PAPERS))
    .option("--printer <name>", PRINTER_HELP, oneOf("--printer", PRINTER_NAMES))
    .option("--spine <width>", "in inches, or such as 12mm (default: the printer's formula)", parseSpine)
    .option("--large-print", "want type of 16 pt or more")
    .option("--clear-print", "want type of 18 pt or more");
  addBinding(command, BOUND)
    .addHelpText("after", EXAMPLES)
    .action(async (file: string, flags: Omit<FileOptions, keyof StockFlags> & StockFlags) => {
      const [{ preflightFiles }, { formatReport }] = await Promise.all([
        import("../../publish/preflight/files.ts"),
        import("../../publish/preflight/report.ts"),
      ]);
      const reports = await preflightFiles(file, { ...flags, ...stockOf(flags) });
      console.log(reports.map(formatReport).join("\n\n"));
      if (reports.some(({ failures }) => failures.length > 0)) process.exitCode = 1;
    });
}
