import type { Command } from "commander";
import { portOption } from "../port.ts";

const EXAMPLES = `
Examples:
  zebrapress dev                        the workbench, and the site as you edit it
  zebrapress dev --port 8080

It publishes nothing. Opening the site makes any missing puzzles. Only this computer can reach it.`;

export function addDev(program: Command): void {
  program
    .command("dev")
    .description("Open the workbench, and serve the site on this computer")
    .addOption(portOption())
    .addHelpText("after", EXAMPLES)
    .action(async ({ port }: { port?: number }) => {
      const [{ serveWorkbench }, { terminalReporter }] = await Promise.all([
        import("../../workbench/serve.ts"),
        import("../reporter.ts"),
      ]);
      const { site, workbench } = await serveWorkbench(process.cwd(), port, terminalReporter());
      console.log(site);
      console.error(`The site is at that address, and the workbench at ${workbench}\nPress Ctrl-C to stop.`);
    });
}
