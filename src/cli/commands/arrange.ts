import type { Command } from "commander";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { counted } from "../../base/report.ts";
import type { Arrangement } from "../../project/revise/arrange.ts";
import { parseList, wholeNumber } from "../flags.ts";

interface Flags {
  collection?: string;
  move?: string;
  drop?: string[];
  retitle?: string;
  place?: string;
  sort?: boolean;
  to?: number;
  at?: number;
  title?: string;
}

const EXAMPLES = `
Examples:
  zebrapress arrange --collection club  write its running order, to edit by hand
  zebrapress arrange --collection club --move 12 --to 3
  zebrapress arrange --collection club --drop 5,9
  zebrapress arrange --collection club --retitle 7 --title "The Last Slice"
  zebrapress arrange --collection club --place mine.yaml --at 1

A puzzle is given by its number or its id, as \`zebrapress list puzzles\` shows them.
\`zebrapress puzzles --replace 37,52\` swaps puzzles for new ones.`;

/** Each of these belongs to one change. */
const COMPANIONS = [
  ["to", "move"],
  ["title", "retitle"],
  ["at", "place"],
] as const;

function changeOf(flags: Flags): Arrangement {
  const { move, drop, retitle, place, sort, to, at, title } = flags;
  const asked = Object.entries({ move, drop, retitle, place, sort }).filter(([, value]) => value !== undefined);
  if (asked.length > 1)
    throw new InputError(
      `--${asked[0][0]} and --${asked[1][0]} cannot go together.`,
      "Make one change at a time, since each may change the numbers.",
    );
  for (const [companion, change] of COMPANIONS)
    if (flags[companion] !== undefined && flags[change] === undefined)
      throw new InputError(`--${companion} goes only with --${change}.`, `Add --${change}, or leave it out.`);
  if (move !== undefined) {
    if (to !== undefined) return { kind: "move", puzzle: move, to };
    throw new InputError("--move needs the puzzle's new number.", `Add it, as in --move ${move} --to 1.`);
  }
  if (retitle !== undefined) {
    if (title !== undefined) return { kind: "retitle", puzzle: retitle, title };
    throw new InputError("--retitle needs the new title.", 'Add it, as in --title "The Last Slice".');
  }
  if (drop) return { kind: "drop", puzzles: drop };
  return place === undefined ? { kind: sort ? "sort" : "keep" } : { kind: "place", file: place, at };
}

export function addArrange(program: Command): void {
  program
    .command("arrange")
    .description("Change a collection's running order: move, drop, retitle or place a puzzle")
    .option("--collection <name>", "needed where the folder has several")
    .option("--move <puzzle>", "move this puzzle…")
    .option("--to <number>", "…to this number", wholeNumber("--to", 1, LIMITS.count))
    .option("--drop <puzzles>", "take these out, such as 5,9", parseList)
    .option("--retitle <puzzle>", "give this puzzle…")
    .option("--title <text>", "…this title")
    .option("--place <file>", "put a puzzle file of your own…")
    .option("--at <number>", "…at this number (default: last)", wholeNumber("--at", 1, LIMITS.count))
    .option("--sort", "put them all by grade and size again")
    .addHelpText("after", EXAMPLES)
    .action(async (flags: Flags) => {
      const change = changeOf(flags);
      const [{ arrange }, { chosenCollection }, { RUNNING_ORDER }, { withWorkspace }, { terminalReporter }] =
        await Promise.all([
          import("../../project/revise/arrange.ts"),
          import("../../project/collection/folders.ts"),
          import("../../project/collection/running-order.ts"),
          import("../../project/workspace/workspace.ts"),
          import("../reporter.ts"),
        ]);
      await withWorkspace(process.cwd(), async (workspace) => {
        const name = chosenCollection(workspace.folder, flags.collection);
        const count = await arrange(workspace, name, change, terminalReporter());
        console.log(`${counted(count, "puzzle")} in content/puzzles/${name}/${RUNNING_ORDER}`);
      });
    });
}
