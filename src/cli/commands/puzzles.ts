import type { Command } from "commander";
import { InputError } from "../../base/errors.ts";
import { counted, type Reporter } from "../../base/report.ts";
import type { PuzzlesOptions } from "../../project/revise/make.ts";
import type { Device } from "../../puzzle/devices.ts";
import type { FamilyName } from "../../puzzle/family.ts";
import type { Grade } from "../../puzzle/grade.ts";
import type { Size } from "../../puzzle/model.ts";
import { formatSize } from "../../puzzle/size.ts";
import {
  addDevices,
  addFamily,
  addThemeChoices,
  parseCount,
  parseGrades,
  parseJobs,
  parseList,
  parseSeed,
  parseSizes,
  parseThemes,
  seedFrom,
} from "../flags.ts";

interface Flags {
  collection?: string;
  family?: FamilyName;
  size?: Size[];
  grade?: Grade[];
  count?: number;
  theme?: string[];
  axis?: string;
  variant?: string;
  with?: string[];
  without?: string[];
  language?: string;
  seed?: string | true;
  devices?: Device[];
  encoding?: string;
  pictures?: boolean;
  jobs?: number;
  fresh?: boolean;
  reword?: boolean;
  replace?: string[];
}

const EXAMPLES = `
Examples:
  zebrapress puzzles                    make whatever the recipes ask for and lack
  zebrapress puzzles --seed 42          make every collection anew, from another seed
  zebrapress puzzles --collection club --size 4x3,5x4 --grade easy,medium --count 40
  zebrapress puzzles --collection year-5 --theme class.csv --axis Time --size 4x3
  zebrapress puzzles --collection cases --family plan --size 6x6,9x9 --count 40
  zebrapress puzzles --collection club --replace 37,52
  zebrapress puzzles --reword           carry a correction in a theme or list into the puzzles

Flags override a collection's recipe, or stand in for one. A stored puzzle keeps its words,
its edits and its number, unless you give --fresh, --replace, a smaller count or another seed.
Whatever leaves goes to content/kept, and \`zebrapress restore\` brings it back.`;

async function rewordAll(collection: string | undefined, reporter: Reporter): Promise<void> {
  const [{ rewordCollection }, { chosenCollection, listCollections, noPuzzlesYet }, { withWorkspace }] =
    await Promise.all([
      import("../../project/revise/reword.ts"),
      import("../../project/collection/folders.ts"),
      import("../../project/workspace/workspace.ts"),
    ]);
  await withWorkspace(process.cwd(), async (workspace) => {
    const { folder } = workspace;
    const names = collection === undefined ? listCollections(folder) : [chosenCollection(folder, collection)];
    if (names.length === 0) throw noPuzzlesYet();
    for (const name of names)
      console.log(
        `${counted(await rewordCollection(workspace, name, reporter), "puzzle")} reworded in content/puzzles/${name}`,
      );
  });
}

async function swap(
  collection: string | undefined,
  typed: string[],
  options: PuzzlesOptions,
  reporter: Reporter,
): Promise<void> {
  const [{ replacePuzzles }, { chosenCollection }, { withWorkspace }] = await Promise.all([
    import("../../project/revise/replace.ts"),
    import("../../project/collection/folders.ts"),
    import("../../project/workspace/workspace.ts"),
  ]);
  const swapped = await withWorkspace(process.cwd(), (workspace) =>
    replacePuzzles(workspace, chosenCollection(workspace.folder, collection), typed, options, reporter),
  );
  for (const [number, { name, title }] of swapped) console.log(`Number ${number} is now ${name}: ${title}`);
}

export function addPuzzles(program: Command): void {
  const command = program
    .command("puzzles")
    .description("Generate collections of puzzles into content/puzzles")
    .option("--collection <name>", "only this collection; it needs no recipe")
    .option("--size <sizes>", "positions x categories, such as 4x3,5x5; for floor plans, such as 9x9", parseSizes)
    .option("--grade <grades>", "beginner, easy, medium, hard, expert (default: all that the size allows)", parseGrades)
    .option("--count <n>", "the total, spread evenly over sizes and grades", parseCount)
    .option("--theme <name|file>", "themes or files, used in turn (default: the built-in ones that fit)", parseThemes);
  addDevices(addThemeChoices(addFamily(command)))
    .option("--language <code>", "such as en, en-US, de, es, zh or th")
    .option("--seed [seed]", "a number or word; alone, it picks a new seed and prints it", parseSeed)
    .option("--replace <numbers>", "new puzzles of the same size and grade at these numbers, such as 37,52", parseList)
    .option("--fresh", "make every puzzle anew, and give up the running order")
    .option("--reword", "bring the puzzles' words in line with their themes; logic, numbers and your edits stay")
    .option("--jobs <n>", "how many cores to use (default: all)", parseJobs)
    .addHelpText("after", EXAMPLES)
    .action(async ({ collection, jobs, fresh, reword, replace, size, grade, theme, seed, ...rest }: Flags) => {
      const [other] =
        Object.entries({ fresh, replace, size, grade, theme, seed, ...rest }).find(
          ([, value]) => value !== undefined,
        ) ?? [];
      if (reword && other)
        throw new InputError(`--reword cannot go with --${other}.`, "Run the two one after the other.");
      const [stray] =
        Object.entries({ family: rest.family, size, grade, count: rest.count, fresh }).find(
          ([, value]) => value !== undefined,
        ) ?? [];
      if (replace && stray)
        throw new InputError(
          `--replace cannot go with --${stray}.`,
          "Leave it out: each new puzzle has the family, size and grade of the one that it replaces, and no other changes.",
        );
      const { terminalReporter } = await import("../reporter.ts");
      if (reword) return rewordAll(collection, terminalReporter());
      const overrides = { ...rest, sizes: size?.map(formatSize), grades: grade, themes: theme, seed: seedFrom(seed) };
      if (replace) return swap(collection, replace, { jobs, overrides }, terminalReporter());
      const { makePuzzles } = await import("../../project/revise/make.ts");
      const made = await makePuzzles(process.cwd(), { collection, jobs, overrides, fresh }, terminalReporter());
      for (const { name, count } of made) console.log(`${counted(count, "puzzle")} in content/puzzles/${name}`);
    });
}
