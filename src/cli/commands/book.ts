import { join } from "node:path";
import type { Command } from "commander";
import { DESIGN_NAMES, MOST_TO_A_PAGE } from "../../book/interior.ts";
import { PAPERS, PRINTER_NAMES } from "../../book/printers.ts";
import { parseTrim } from "../../book/trims.ts";
import { parseSpine } from "../../book/volume.ts";
import type { PrintBookOptions } from "../../publish/print/book.ts";
import { Failures, checkNamesApart } from "../../publish/print/failures.ts";
import type { Reporter } from "../../base/report.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { InputError } from "../../base/errors.ts";
import { oneOf, wholeNumber } from "../flags.ts";
import { addBinding, PAPER_HELP, PRINTER_HELP, sayWritten, TRIM_HELP } from "../printing.ts";

type Flags = PrintBookOptions & { collection?: string };

const EXAMPLES = `
Examples:
  zebrapress book                       every collection in Letter and A4, into dist/books
  zebrapress book --collection classic-houses --trim a4 --solutions
  zebrapress book --collection first-steps --large-print --out large.pdf
  zebrapress book --collection logic-grids --trim 6x9 --edition print --cover

It uses the puzzles that exist. Flags override the recipe's "book:", which also holds the
title page, chapters, your own pages and fonts, and the cover's design.`;

async function print(workspace: Workspace, { collection, ...options }: Flags, reporter: Reporter): Promise<void> {
  const { loadCollection, loadCollections } = await import("../../project/collection/load.ts");
  const collections =
    collection === undefined
      ? await loadCollections(workspace, reporter)
      : [await loadCollection(workspace, collection, reporter)];
  if (collections.length === 0) throw (await import("../../project/collection/folders.ts")).noPuzzlesYet();
  const { repeatNotes } = await import("../../project/collection/repeats.ts");
  // Repeats matter to a shop, and a booklet comes off an office printer.
  const folded = collections.every(({ book }) => (options.binding ?? book.binding) === "booklet");
  for (const note of folded ? [] : await repeatNotes(workspace, collection)) reporter.note(note);

  const isShelf =
    collection === undefined && Object.keys(options).every((flag) => flag === "site" || flag === "browser");
  let shelfFailure: Error | undefined;
  if (isShelf) {
    const [{ buildShelf }, { shelfFolder }] = await Promise.all([
      import("../../publish/print/shelf.ts"),
      import("../../project/shelf.ts"),
    ]);
    const { books, failure } = await buildShelf(workspace, collections, reporter, options);
    for (const { file, pages } of books) sayWritten(join(shelfFolder(workspace.folder), file), pages);
    shelfFailure = failure;
  }
  const { printBook } = await import("../../publish/print/book.ts");
  const failures = new Failures(collections);
  // The shelf has no book that the site is not to offer.
  for (const each of collections.filter(({ publish }) => !isShelf || publish !== "all"))
    try {
      checkNamesApart(each, collections);
      const { file, cover, pages, reports } = await printBook(workspace, each, options, reporter);
      for (const report of reports)
        console.log((await import("../../publish/preflight/preflight.ts")).formatReport(report));
      sayWritten(file, pages);
      if (cover) sayWritten(cover);
    } catch (error) {
      failures.add(each.name, error);
    }
  const failure = shelfFailure ?? failures.asOne();
  if (failure) throw failure;
}

export function addBook(program: Command): void {
  const command = program
    .command("book")
    .description("Print a collection as a PDF book, for the screen or for a printer")
    .option("--collection <name>", "only this collection (default: all)")
    .option("--trim <size>", TRIM_HELP, (text) => parseTrim(text).name)
    .option(
      "--edition <name>",
      "screen (default), or print: the interior alone",
      oneOf("--edition", ["screen", "print"]),
    )
    .option("--large-print", "all type at 16 pt or more")
    .option("--no-large-print", "ordinary type, whatever the recipe says")
    .option("--clear-print", "large print at 18 pt: sans serif, flush left, no turned text")
    .option(
      "--design <name>",
      `of the pages: ${DESIGN_NAMES.join(", ")} (default: zebra)`,
      oneOf("--design", DESIGN_NAMES),
    )
    .option("--per-page <count>", "the most puzzles on a page", wholeNumber("--per-page", 1, MOST_TO_A_PAGE))
    .option("--staircase", "every puzzle has its staircase, on a facing page if need be")
    .option("--no-staircase", "a staircase only where there is room (default)")
    .option("--hints", "a section of hints (default)")
    .option("--no-hints", "no section of hints")
    .option("--solutions", "a section of worked solutions")
    .option("--no-solutions", "no worked solutions (default)")
    .option("--site <url>", "the archive's address: each puzzle gets a QR code for its page")
    .option("--only <numbers>", "just these puzzles' pages, such as 12,30-32 (written to press)")
    .option("--out <file>", "where to write the book (default: in dist/books, or in press for a printer)")
    .option("--cover [file]", "also write the wrap-around cover of the print edition (default: in press)")
    .option("--paper <colour>", PAPER_HELP, oneOf("--paper", PAPERS))
    .option("--printer <name>", PRINTER_HELP, oneOf("--printer", PRINTER_NAMES))
    .option("--spine <width>", "the spine's width, such as 0.45 (inches) or 12mm", parseSpine);
  addBinding(command)
    .option("--listing [folder]", "also write the front cover and sample pages for a shop (default: in press)")
    .option("--browser <path>", "the Chrome, Chromium or Edge to print with")
    .addHelpText("after", EXAMPLES)
    .action(async (flags: Flags) => {
      if (flags.only !== undefined)
        flags.collection = (await import("../../project/collection/folders.ts")).chosenCollection(
          process.cwd(),
          flags.collection,
        );
      if (
        flags.collection === undefined &&
        [flags.out, flags.cover, flags.listing].some((path) => typeof path === "string")
      )
        throw new InputError("--out, --cover and --listing are for one book.", "Say which with --collection.");
      const [{ withWorkspace }, { terminalReporter }] = await Promise.all([
        import("../../project/workspace/workspace.ts"),
        import("../reporter.ts"),
      ]);
      await withWorkspace(process.cwd(), (workspace) => print(workspace, flags, terminalReporter()));
    });
}
