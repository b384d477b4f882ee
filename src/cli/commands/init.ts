import type { Command } from "commander";

const EXAMPLES = `
Examples:
  zebrapress init                       start in this folder
  zebrapress init my-book               start in a new folder

It overwrites nothing.`;

export function addInit(program: Command): void {
  program
    .command("init")
    .description("Write a starter: a recipe, a theme, the site's settings, and schemas for your editor")
    .argument("[folder]", "where to write it", ".")
    .addHelpText("after", EXAMPLES)
    .action(async (folder: string) => {
      const { initFolder } = await import("../../project/init.ts");
      for (const { path, written } of initFolder(folder))
        console.log(written ? `Wrote ${path}` : `Kept  ${path} (it was there already)`);
      const where = folder === "." ? "" : ` in ${folder}`;
      console.error(`\nEdit the recipe if you like, then run \`zebrapress build\`${where}.`);
    });
}
