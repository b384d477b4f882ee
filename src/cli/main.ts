import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { packageVersion } from "../project/disk/package.ts";
import { codeOf, plainError } from "../project/disk/system-error.ts";
import { ZebrapressError } from "../base/errors.ts";
import { hearNotes } from "../base/text/notes.ts";
import { addArrange } from "./commands/arrange.ts";
import { addBook } from "./commands/book.ts";
import { addBuild } from "./commands/build.ts";
import { addCheck } from "./commands/check.ts";
import { addDev } from "./commands/dev.ts";
import { addExport } from "./commands/export.ts";
import { addFinish } from "./commands/finish.ts";
import { addInit } from "./commands/init.ts";
import { addList } from "./commands/list.ts";
import { addNew } from "./commands/new.ts";
import { addPreflight } from "./commands/preflight.ts";
import { addPreview } from "./commands/preview.ts";
import { addPuzzles } from "./commands/puzzles.ts";
import { addRestore } from "./commands/restore.ts";
import { addSite } from "./commands/site.ts";
import { addSolve } from "./commands/solve.ts";
import { addWorksheets } from "./commands/worksheets.ts";
import { V8_FLAGS } from "./node-flags.ts";
import { restoreFlags } from "./npm-flags.ts";

/** Each adds one command. They load their work lazily, so that `--help` and `solve` start at once. */
const COMMANDS: readonly ((program: Command) => void)[] = [
  addBuild,
  addPuzzles,
  addArrange,
  addRestore,
  addBook,
  addWorksheets,
  addSite,
  addDev,
  addPreview,
  addNew,
  addSolve,
  addFinish,
  addCheck,
  addExport,
  addList,
  addInit,
  addPreflight,
];

const EXAMPLES = `
Examples:
  zebrapress build                      puzzles, books and a site, in this folder
  zebrapress init                       a recipe and a theme of your own to start from
  zebrapress new --size 5x5 --grade medium
  zebrapress book --help                a command's flags and examples`;

/** The flag is the variable's twin, which is read where a browser would be installed. */
function addNoInstall(command: Command): void {
  command
    .option("--no-install", "never install or download a browser")
    .on("option:no-install", () => (process.env.ZEBRAPRESS_NO_INSTALL = "1"))
    .hook("preAction", () => void delete command.opts().install);
}

/** Says what went wrong, without a stack trace, and sets the exit code. */
function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  const known = error instanceof ZebrapressError ? error : plainError(error);
  process.exitCode = known?.exitCode ?? 1;
  if (process.env.ZEBRAPRESS_DEBUG) console.error(error);
  else if (known) console.error(`error: ${known.message}`);
  else
    console.error(
      `error: ${error instanceof Error ? error.message : String(error)}\n` +
        "Zebrapress did not expect this. Run the command again with ZEBRAPRESS_DEBUG=1 to see where it happened.",
    );
}

function watchOutput(): void {
  // A reader such as `head` may leave early: that is no fault. Work goes on without its messages.
  process.stdout.on("error", (error) => {
    if (codeOf(error) !== "EPIPE") report(Object.assign(error, { path: "standard output" }));
    process.exit();
  });
  process.stderr.on("error", () => {});
}

/** Runs a command. From an npm script, pass the environment, where npm has put the flags that it took. */
export async function runCommand(args: readonly string[], npmEnv?: NodeJS.ProcessEnv): Promise<void> {
  hearNotes((note) => console.error(note));
  const program = new Command("zebrapress")
    .description("Makes proved and graded zebra puzzles, a static archive of them, and PDF books.")
    .version(packageVersion())
    .addHelpText("after", EXAMPLES)
    .showHelpAfterError("`zebrapress --help` lists the commands.")
    .exitOverride();
  for (const add of COMMANDS) add(program);
  for (const command of program.commands.filter(({ options }) => options.some(({ long }) => long === "--browser")))
    addNoInstall(command);
  for (const command of program.commands)
    command.showHelpAfterError(`\`zebrapress ${command.name()} --help\` shows its flags, with examples.`);
  try {
    await program.parseAsync(npmEnv ? restoreFlags(program, args, npmEnv) : args, { from: "user" });
  } catch (error) {
    report(error);
  }
}

/** The same, in a process that is the command's own. */
export function main(args: readonly string[], npmEnv?: NodeJS.ProcessEnv): Promise<void> {
  watchOutput();
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
  return runCommand(args, npmEnv);
}
