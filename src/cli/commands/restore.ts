import type { Command } from "commander";
import { LIMITS } from "../../base/limits.ts";
import { counted } from "../../base/report.ts";
import { wholeNumber } from "../flags.ts";

const EXAMPLES = `
Examples:
  zebrapress restore --collection club         undo the last change that took puzzles out
  zebrapress restore --collection club --list  show all such changes, by number
  zebrapress restore 2 --collection club

The puzzles come back with their edits and their numbers. Those that took their places are kept in turn.`;

export function addRestore(program: Command): void {
  program
    .command("restore")
    .description("Bring puzzles back from content/kept")
    .argument("[change]", "its number (default: the last)", wholeNumber("The change", 1, LIMITS.count))
    .option("--collection <name>", "needed where the folder has several")
    .option("--list", "show what can be brought back")
    .addHelpText("after", EXAMPLES)
    .action(async (change: number | undefined, { collection, list }: { collection?: string; list?: boolean }) => {
      const [{ restore }, { describeHistory, keptCollection }, { withWorkspace }, { terminalReporter }] =
        await Promise.all([
          import("../../project/revise/restore.ts"),
          import("../../project/collection/kept.ts"),
          import("../../project/workspace/workspace.ts"),
          import("../reporter.ts"),
        ]);
      await withWorkspace(process.cwd(), async (workspace) => {
        const name = keptCollection(workspace.folder, collection);
        if (list) return console.log(describeHistory(workspace.folder, name));
        const count = await restore(workspace, name, change, terminalReporter());
        console.log(`${counted(count, "puzzle")} back in content/puzzles/${name}`);
      });
    });
}
