import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PDFDocument } from "@cantoo/pdf-lib";
import { stringify } from "yaml";
import { recipesIn } from "../../src/project/disk/layout.ts";
import { builtInRecipeFiles, readRecipe } from "../../src/project/recipe.ts";
import { inEmptyFolder, measure, report, reportCost } from "./measure.ts";
import { benchPlay } from "./play.ts";

function bookTimes(folder: string): Map<string, number> {
  const home = join(folder, "dist", "books");
  const books = readdirSync(home).filter((file) => file.endsWith(".pdf"));
  return new Map(books.map((file) => [file, statSync(join(home, file)).mtimeMs]));
}

export async function benchBuild(): Promise<void> {
  await inEmptyFolder(async (folder) => {
    for (const stage of ["puzzles", "book", "site"]) reportCost(`zebrapress ${stage}`, await measure(folder, stage));
  });
  await inEmptyFolder(async (folder) => {
    reportCost("zebrapress build", await measure(folder, "build"));
    const before = bookTimes(folder);
    reportCost("zebrapress build, again", await measure(folder, "build"));
    const again = [...bookTimes(folder)].filter(([file, time]) => before.get(file) !== time);
    report("Books printed again", `${again.length} of ${before.size}`);
    const { scriptBytes, pageBytes, homeBytes, hintMs } = await benchPlay(join(folder, "dist"));
    report("JavaScript before the first hint", `${(scriptBytes / 1000).toFixed(1)} kB compressed`);
    report("A puzzle's page, with all that it loads", `${(pageBytes / 1000).toFixed(1)} kB compressed`);
    report("The home page, with all that it loads", `${(homeBytes / 1000).toFixed(1)} kB compressed`);
    report("A hint on a 5x5", `${hintMs.toFixed(0)} ms`);
  });
}

export async function benchBooks(): Promise<void> {
  for (const [count, flags] of [
    [200, "--edition screen"],
    [200, "--edition print --cover cover.pdf"],
    [340, "--edition print --trim 7x10"],
  ] as const)
    await inEmptyFolder(async (folder) => {
      await measure(folder, `puzzles --collection bench --size 5x4 --count ${count} --seed bench`);
      const cost = await measure(folder, `book --collection bench --out book.pdf ${flags}`);
      const pages = (await PDFDocument.load(readFileSync(join(folder, "book.pdf")))).getPageCount();
      reportCost(`${count} puzzles, ${flags.split(" ")[1]} edition, ${pages} pages`, cost);
    });
}

export async function benchScale(): Promise<void> {
  const [once, tenfold] = [await buildTimes(1), await buildTimes(10)];
  report("Ten times the puzzles", `${(tenfold / once).toFixed(1)} times as long`);
}

function buildTimes(factor: number): Promise<number> {
  return inEmptyFolder(async (folder) => {
    mkdirSync(recipesIn(folder), { recursive: true });
    for (const [name, path] of builtInRecipeFiles()) {
      const recipe = readRecipe(path);
      // One mystery can be only so long, so there are more of them instead.
      const [copies, times] = recipe.finale ? [factor, 1] : [1, factor];
      const parts = recipe.parts?.map((part) => ({ ...part, count: part.count * times }));
      const count = recipe.count && recipe.count * times;
      for (let copy = 0; copy < copies; copy++) {
        const own = copy === 0 ? name : `${name}-${copy}`;
        const seed = copy === 0 ? recipe.seed : own;
        writeFileSync(join(recipesIn(folder), `${own}.yaml`), stringify({ ...recipe, seed, parts, count }));
      }
    }
    const cost = await measure(folder, "build");
    reportCost(`zebrapress build, ${factor} × the puzzles`, cost);
    return cost.seconds;
  });
}
