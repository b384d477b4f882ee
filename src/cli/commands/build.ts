import { Option, type Command } from "commander";
import type { BuildOptions } from "../../publish/build.ts";
import { counted } from "../../base/report.ts";
import { InputError } from "../../base/errors.ts";
import { addFamily, parseJobs } from "../flags.ts";

const EXAMPLES = `
Examples:
  zebrapress build                      an empty folder gets the built-in collections
  zebrapress build --site https://example.org --base /club/

Puzzles that exist are kept as they are. It ends by saying what the site makes public.`;

export function addBuild(program: Command): void {
  const command = program
    .command("build")
    .description("Generate the missing collections, print their books and build the site into dist");
  addFamily(command, "generate only the missing collections of this family: grid or plan")
    .option("--base <path>", "the path that the site is served under, such as /club/")
    .option("--site <url>", "the site's address, for canonical links, the sitemap and the feed")
    .option("--jobs <n>", "how many cores generate puzzles (default: all)", parseJobs)
    .option("--browser <path>", "the Chrome, Chromium or Edge to print with")
    .addOption(new Option("--seed [seed]").hideHelp())
    .addHelpText("after", EXAMPLES)
    .action(async ({ seed, ...options }: BuildOptions & { seed?: string | true }) => {
      if (seed !== undefined)
        throw new InputError(
          "`build` takes no seed, since it keeps the puzzles that exist.",
          `Run \`zebrapress puzzles --seed${seed === true ? "" : ` ${seed}`}\` first, then build.`,
        );
      const [{ build }, { terminalReporter }] = await Promise.all([
        import("../../publish/build.ts"),
        import("../reporter.ts"),
      ]);
      const { collections, summary } = await build(process.cwd(), options, terminalReporter());
      const total = collections.reduce((sum, { puzzles }) => sum + puzzles.length, 0);
      console.log(`${counted(total, "puzzle")} in ${counted(collections.length, "collection")}.`);
      console.log(
        "The site is in dist, with any books that it offers in dist/books. See it with `zebrapress preview`.",
      );
      console.log(summary.join("\n"));
    });
}
