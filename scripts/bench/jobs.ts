// Jobs that users wait for, side by side with another version of Zebrapress.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { writeFileWhole } from "../../src/project/disk/write.ts";
import { inEmptyFolder, measure, median, report } from "./measure.ts";

const ROUNDS = 3;
const RECIPES = {
  cases: "themes: [express, liner, manor, museum]\nsizes: [3x3, 4x3]\ncount: 40\n",
  book: "sizes: [4x3, 5x3, 5x4]\ncount: 150\n",
};
const PRINT = "book --collection book --trim 6x9 --edition print --out pages.pdf --cover cover.pdf";

function editOnePuzzle(folder: string): void {
  const home = join(folder, "content/puzzles/book");
  const path = join(home, readdirSync(home).filter((name) => name.endsWith(".json"))[70]);
  writeFileWhole(path, readFileSync(path, "utf8").replace('"intro": "', '"intro": "Well. '));
}

/** Seconds for each job, on puzzles that this version has made. */
const timeJobs = (root: string, seed: string): Promise<Record<string, number>> =>
  inEmptyFolder(async (folder) => {
    const time = async (command: string): Promise<number> =>
      (await measure(folder, command, root, { memory: false })).seconds;
    for (const [name, recipe] of Object.entries(RECIPES))
      writeFileWhole(join(folder, `content/collections/${name}.yaml`), recipe);
    await time(`puzzles --seed ${seed}`);
    const times = {
      "40 whodunits as SVG": await time("export --collection cases --as svg --out svg"),
      "40 whodunits as PNG": await time("export --collection cases --as png --out png"),
      "A print edition of 150 with its cover": await time(PRINT),
    };
    editOnePuzzle(folder);
    return { ...times, "The same after one edit": await time(PRINT) };
  });

export async function benchJobs(other: string): Promise<void> {
  const [ours, theirs]: Record<string, number>[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const seed = String(Date.now());
    ours.push(await timeJobs(PACKAGE_ROOT, seed));
    theirs.push(await timeJobs(resolve(other), seed));
  }
  for (const job of Object.keys(ours[0])) {
    const [now, then] = [ours, theirs].map((rounds) => median(rounds.map((times) => times[job])));
    report(job, `${now.toFixed(2)} s against ${then.toFixed(2)} s: ${(now / then).toFixed(2)}`);
  }
}
