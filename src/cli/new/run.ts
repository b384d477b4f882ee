import { resolve } from "node:path";
import { fileText } from "../../project/collection/identity.ts";
import { checkReplaceable, PUZZLE_JSON } from "../../project/disk/overwrite.ts";
import { samePath, writeFileWhole } from "../../project/disk/write.ts";
import { workshopFor } from "../../project/revise/finish.ts";
import { FAMILY_TABLE } from "../../family/table.ts";
import { InputError } from "../../base/errors.ts";
import { formatSize } from "../../puzzle/size.ts";
import { plainText } from "../../export/text.ts";
import { say } from "../../words/language/say.ts";
import { commandLine } from "../command-line.ts";
import { newSeed } from "../flags.ts";
import { choose, usualAsker, type NewChoices, type NewFlags } from "./choices.ts";

/** The flags that make the same puzzle again. */
function commandFor({ size, theme, language, options, grade }: NewChoices, flags: NewFlags, seed: string): string {
  return commandLine("new", {
    size: formatSize(size),
    theme: flags.theme ?? theme.id,
    axis: flags.axis,
    encoding: flags.encoding,
    variant: options.variant,
    with: options.with,
    without: options.without,
    devices: options.devices,
    grade,
    language: language.code === "en" ? undefined : language.code,
    seed,
    pictures: flags.pictures,
    children: flags.children,
    "no-prompts": true,
  });
}

function checkOut(folder: string, { out, theme }: NewFlags): void {
  if (out === undefined) return;
  if (!/\.json$/i.test(out))
    throw new InputError(
      `A puzzle is saved as JSON, so --out cannot be "${out}".`,
      "End the name in .json. `zebrapress export` makes other formats from that file.",
    );
  if (theme !== undefined && samePath(resolve(folder, theme), resolve(folder, out)))
    throw new InputError(`Saving to ${out} would overwrite the theme.`, "Give --out another name.");
  checkReplaceable(resolve(folder, out), PUZZLE_JSON);
}

export async function runNew(folder: string, flags: NewFlags): Promise<void> {
  checkOut(folder, flags);
  const asking = flags.prompts && process.stdin.isTTY && process.stderr.isTTY;
  const choices = await choose(folder, flags, asking ? (await import("./prompts.ts")).terminalAsker : usualAsker);
  const [menu, { makerOf, prove }] = await Promise.all([FAMILY_TABLE[choices.family].menu(), workshopFor([choices])]);
  for (const note of menu.notesOn(choices.theme, choices.size, choices.options)) console.error(note);
  const seed = typeof flags.seed === "string" ? flags.seed : newSeed();
  const [puzzle] = makerOf(choices).compose([{ ...choices, seed, collection: "new", slot: 0 }]);
  prove(puzzle);
  if (flags.out !== undefined) writeFileWhole(resolve(folder, flags.out), fileText(puzzle));
  const [part, finished] = [
    await FAMILY_TABLE[choices.family].exports(),
    { stored: puzzle, phrasebook: choices.language },
  ];
  const text = plainText.write({ part, file: puzzle, finished: () => finished }, { answer: flags.answer });
  process.stdout.write(`${asking ? "\n" : ""}${text}\n${say(choices.language, "new.seed", { seed })}\n`);
  if (flags.out !== undefined) console.error(`Saved in ${flags.out}`);
  else if (asking) console.error(`\nTo save it: ${commandFor(choices, flags, seed)} --out puzzle.json`);
}
