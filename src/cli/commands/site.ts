import { existsSync } from "node:fs";
import { relative } from "node:path";
import type { Command } from "commander";
import { counted } from "../../base/report.ts";
import { checkEnding } from "../../project/disk/endings.ts";
import type { SiteOptions } from "../../publish/site/site.ts";

const EXAMPLES = `
Examples:
  zebrapress site                       the archive, in dist
  zebrapress site --site https://example.org
  zebrapress site --base /club/ --site https://example.github.io --out ../pages

It uses the puzzles and books that exist, and the settings in content/site.yaml.
Files that you added to the output folder stay in it.`;

export function addSite(program: Command): void {
  program
    .command("site")
    .description("Build the archive: a static site of every collection")
    .option("--out <dir>", "a new or empty folder, or one that this command made (default: dist)")
    .option("--base <path>", "the path that the site will stand under, such as /club/")
    .option("--site <url>", "its public address, for the sitemap, the feed and link previews")
    .addHelpText("after", EXAMPLES)
    .action(async (options: SiteOptions) => {
      const [{ buildSite }, { withWorkspace }, { terminalReporter }] = await Promise.all([
        import("../../publish/site/site.ts"),
        import("../../project/workspace/workspace.ts"),
        import("../reporter.ts"),
      ]);
      const folder = process.cwd();
      if (options.out !== undefined && !existsSync(options.out)) checkEnding(options.out, "--out", "a folder");
      const { out, puzzles, books, summary } = await withWorkspace(folder, (workspace) =>
        buildSite(workspace, options, terminalReporter()),
      );
      console.log(`A site of ${counted(puzzles, "puzzle")} and ${counted(books, "book")} in ${relative(folder, out)}`);
      console.log(summary.join("\n"));
    });
}
