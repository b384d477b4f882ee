import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { writeFileWhole } from "../../src/project/disk/write.ts";
import { inEmptyFolder, measure, report } from "./measure.ts";

const COUNT = 200;
const RUNS = 2;

const builtIn = (path: string): string => readFileSync(join(PACKAGE_ROOT, "content", `${path}.yaml`), "utf8");

/** The best time for the puzzles of picture-puzzles' recipe. Themes of the same ids, with no pictures, can replace ours. */
function secondsFor(what: string, pictures: boolean, children: boolean): Promise<number> {
  return inEmptyFolder(async (folder) => {
    const recipe = parse(builtIn("collections/picture-puzzles")) as { themes: string[]; book: object };
    const book = { ...recipe.book, children };
    writeFileWhole(join(folder, "content/collections/bench.yaml"), stringify({ ...recipe, book }));
    for (const id of pictures ? [] : recipe.themes) {
      const theme: unknown = parse(builtIn(`themes/${id}`), (key, value) => (key === "picture" ? undefined : value));
      writeFileWhole(join(folder, `content/themes/${id}.yaml`), stringify(theme));
    }
    await measure(folder, `puzzles --collection bench --count ${COUNT}`);
    let best = Infinity;
    for (let run = 0; run < RUNS; run++)
      best = Math.min(best, (await measure(folder, "book --collection bench --out book.pdf")).seconds);
    report(what, `${best.toFixed(1)} s, ${(statSync(join(folder, "book.pdf")).size / 1e6).toFixed(1)} MB`);
    return best;
  });
}

export async function benchPictures(): Promise<void> {
  const plain = await secondsFor(`${COUNT} puzzles without pictures`, false, false);
  const pictured = await secondsFor("The same with pictures", true, false);
  const childrens = await secondsFor("The same as a children's book", true, true);
  report("Pictures", `${(pictured / plain).toFixed(2)} times as long`);
  report("Pictures, on a child's larger pages", `${(childrens / plain).toFixed(2)} times as long`);
}
