import type { Command } from "commander";
import { oneOf } from "../flags.ts";
import type { ListFlags, Listable } from "../list.ts";

const LISTABLE: readonly Listable[] = ["themes", "languages", "trims"];

const EXAMPLES = `
Examples:
  zebrapress list themes                with each one's largest size, variants and optional categories
  zebrapress list themes --language zh
  zebrapress list languages
  zebrapress list trims --json`;

export function addList(program: Command): void {
  program
    .command("list")
    .description("List the themes, languages or trims, your own included")
    .argument("[what]", `${LISTABLE.join(", ")} (default: all three)`, oneOf("What to list", LISTABLE))
    .option("--language <code>", "only the themes of this language")
    .option("--json", "one line of JSON for each entry")
    .addHelpText("after", EXAMPLES)
    .action(async (what: Listable | undefined, flags: ListFlags) => {
      const { listing } = await import("../list.ts");
      console.log(
        (what ? [what] : LISTABLE).map((one) => listing(process.cwd(), one, flags)).join(flags.json ? "\n" : "\n\n"),
      );
    });
}
