import { Command, CommanderError } from "commander";
import { packageVersion } from "../files/package.ts";
import { ZebrapressError } from "../puzzle/errors.ts";

/** Each adds one command. They load their work lazily, so that `--help` and `solve` start at once. */
const COMMANDS: readonly ((program: Command) => void)[] = [];

export async function main(args: readonly string[]): Promise<void> {
  const program = new Command("zebrapress")
    .description("Makes proved and graded zebra puzzles, a static archive of them, and PDF books.")
    .version(packageVersion())
    .exitOverride();
  for (const add of COMMANDS) add(program);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else if (error instanceof ZebrapressError) {
      console.error(`error: ${error.message}`);
      process.exitCode = error.exitCode;
    } else throw error;
  }
}
