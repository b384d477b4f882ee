import type { Command } from "commander";
import { InputError } from "../../base/errors.ts";
import { addFamily, oneOf } from "../flags.ts";
import type { ListFlags, Listable } from "../list.ts";

const LISTABLE: readonly Listable[] = ["themes", "languages", "trims"];

const EXAMPLES = `
Examples:
  zebrapress list themes                with each one's largest size, variants and optional categories
  zebrapress list themes --language zh
  zebrapress list languages
  zebrapress list trims --json
  zebrapress list pictures cat          the built-in pictures that suit a word
  zebrapress list puzzles --collection club`;

export function addList(program: Command): void {
  const command = program
    .command("list")
    .description(
      "List the themes, languages or trims, your own included, the pictures, or a collection's running order",
    )
    .argument(
      "[what]",
      `${LISTABLE.join(", ")} (default: all three), pictures or puzzles`,
      oneOf("What to list", [...LISTABLE, "pictures", "puzzles"]),
    )
    .argument("[words...]", "for pictures: what to search for");
  addFamily(command, "only the themes of this family: grid, or plan for the settings of floor plans")
    .option("--language <code>", "only the themes of this language")
    .option("--collection <name>", "whose puzzles to list")
    .option("--json", "one line of JSON for each entry; for puzzles, one array")
    .addHelpText("after", EXAMPLES)
    .action(
      async (what: Listable | "puzzles" | undefined, words: string[], flags: ListFlags & { collection?: string }) => {
        if (words.length > 0 && what !== "pictures")
          throw new InputError(`Only pictures can be searched, so "${words[0]}" is too much.`, "Leave it out.");
        if (what === "puzzles" || (what === undefined && flags.collection !== undefined))
          return console.log(await (await import("../list-puzzles.ts")).puzzleListing(process.cwd(), flags));
        if (flags.collection !== undefined)
          throw new InputError(`--collection is not for ${what}.`, "Use it with `zebrapress list puzzles`.");
        const { listing } = await import("../list.ts");
        const lists = (what ? [what] : LISTABLE).map((one) => listing(process.cwd(), one, { ...flags, words }));
        console.log((await Promise.all(lists)).join(flags.json ? "\n" : "\n\n"));
      },
    );
}
