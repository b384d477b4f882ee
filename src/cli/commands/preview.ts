import type { Command } from "commander";
import { portOption } from "../port.ts";

const EXAMPLES = `
Examples:
  zebrapress preview                    serve dist
  zebrapress preview --out ../pages --port 8080

Only this computer can reach it. A site that was built with --base is served under that path.`;

export function addPreview(program: Command): void {
  program
    .command("preview")
    .description("Serve the built site on this computer")
    .option("--out <dir>", "the folder that the site was built in (default: dist)")
    .addOption(portOption())
    .addHelpText("after", EXAMPLES)
    .action(async (options: { out?: string; port?: number }) => {
      const { previewSite } = await import("../../publish/site/preview.ts");
      console.log((await previewSite(process.cwd(), options)).url);
      console.error("The site is at that address until you press Ctrl-C.");
    });
}
