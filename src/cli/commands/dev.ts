import type { Command } from "commander";
import { portOption } from "../port.ts";

const EXAMPLES = `
Examples:
  zebrapress dev                        the site, which follows your edits
  zebrapress dev --port 8080

It makes the missing puzzles first, and publishes nothing. Only this computer can reach it.`;

export function addDev(program: Command): void {
  program
    .command("dev")
    .description("Serve the site on this computer, and show each edit as you save it")
    .addOption(portOption())
    .addHelpText("after", EXAMPLES)
    .action(async ({ port }: { port?: number }) => {
      const [{ serveLive }, { terminalReporter }] = await Promise.all([
        import("../../publish/integration/dev.ts"),
        import("../reporter.ts"),
      ]);
      console.log(await serveLive(process.cwd(), port, terminalReporter()));
      console.error("The site is at that address until you press Ctrl-C.");
    });
}
