import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { puzzlesIn, recipesIn } from "../../src/project/disk/layout.ts";
import { inEmptyFolder, measure, median, report, type Cost } from "./measure.ts";

const THEMES = ["houses", "cafe", "vet", "harbour"];

/** Four collections of 150 puzzles, in recipes that every version can read. */
function inBenchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  return inEmptyFolder((folder) => {
    mkdirSync(recipesIn(folder), { recursive: true });
    for (const theme of THEMES) {
      const recipe = `seed: bench\ncount: 150\nsizes: [4x3, 5x4]\nthemes: [${theme}]\n`;
      writeFileSync(join(recipesIn(folder), `${theme}.yaml`), recipe);
    }
    return work(folder);
  });
}

function editClue(folder: string): void {
  const home = join(puzzlesIn(folder), THEMES[0]);
  const file = join(
    home,
    readdirSync(home)
      .sort()
      .find((name) => /^[0-9a-f]{12}\.json$/.test(name))!,
  );
  writeFileSync(file, readFileSync(file, "utf8").replace('"text": "', '"text": "Note: '));
}

/** Our builds against each other, and the cold one against that of the installed version at `other`, taking turns. */
export async function benchRebuild(other: string, rounds = "3"): Promise<void> {
  const [theirs, cold, again, edited]: Cost[][] = [[], [], [], []];
  for (let round = 0; round < Number(rounds); round++) {
    theirs.push(await inBenchFolder((folder) => measure(folder, "build", resolve(other))));
    await inBenchFolder(async (folder) => {
      cold.push(await measure(folder, "build"));
      again.push(await measure(folder, "build"));
      editClue(folder);
      edited.push(await measure(folder, "build"));
    });
  }
  const secondsOf = (costs: readonly Cost[]): number => median(costs.map(({ seconds }) => seconds));
  const row = (what: string, costs: readonly Cost[], against?: readonly Cost[]): void => {
    const share = against
      ? `  ${(secondsOf(costs) / secondsOf(against)).toFixed(3)} of ${against === cold ? "our" : "its"} cold one`
      : "";
    const megabytes = Math.max(...costs.map((cost) => cost.megabytes));
    report(what, `${secondsOf(costs).toFixed(1).padStart(6)} s ${megabytes.toFixed(0).padStart(6)} MB${share}`);
  };
  row("The other version's cold build", theirs);
  row("A cold build", cold, theirs);
  row("With nothing changed", again, cold);
  row("After one clue's text is edited", edited, cold);
}
