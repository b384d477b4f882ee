import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { framesOf } from "../../src/book/page/frames.ts";
import { contentOf } from "../../src/book/resolve.ts";
import { parseTrim } from "../../src/book/trims.ts";
import { NO_OWN_FILES, NotLoaded, whenLoaded, type World } from "../../src/prepare/world.ts";
import { pagesOf, prepareBook } from "../../src/prepare/manuscript.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { collectionOf, fixedIn } from "../support/books.ts";
import { tempFolder } from "../support/folders.ts";

test("a world whose files arrive late gives the frames that the disk gives", async () => {
  const disk = new DiskWorld(tempFolder());
  const arrived = new Map<string, Uint8Array>();
  const late: World = {
    font(path) {
      if (arrived.has(path)) return arrived.get(path)!;
      throw new NotLoaded(Promise.resolve().then(() => arrived.set(path, disk.font(path))));
    },
    gallery: disk.gallery,
    paperOf: disk.paperOf,
    language: (code) => disk.language(code),
    themes: (code, shippedOnly) => disk.themes(code, shippedOnly),
    themeCover: (puzzle) => disk.themeCover(puzzle),
    own: NO_OWN_FILES,
  };
  const collection = collectionOf([fixedIn("en").pieces[0].puzzle]);
  const framesIn = (world: World) => framesOf(pagesOf(prepareBook(world, collection, contentOf({})), parseTrim("a4")));
  const frames = await whenLoaded(() => framesIn(late));
  expect(arrived.size).toBeGreaterThan(3);
  expect(frames).toEqual(framesIn(disk));
});

test("preparation bundles for a browser", async () => {
  const entryPoints = ["manuscript", "worksheets", "cutting", "cover"].map((name) => `src/prepare/${name}.ts`);
  const options = { entryPoints, bundle: true, write: false, outdir: "none", external: ["satori"] };
  const { errors } = await build({ ...options, platform: "browser", format: "esm" });
  expect(errors).toEqual([]);
});

test("a browser that prints a grid loads none of the code that sets or explains a floor plan", async () => {
  const entryPoints = ["src/web/play/elements/typeset.worker.ts", "src/book/grid-part.ts"];
  const options = { entryPoints, bundle: true, splitting: true, write: false, outdir: "none", external: ["satori"] };
  const { outputs } = (await build({ ...options, platform: "browser", format: "esm", metafile: true })).metafile;
  const loaded = new Set(Object.keys(outputs).filter((name) => entryPoints.includes(outputs[name].entryPoint!)));
  for (const name of loaded)
    for (const { kind, path, external } of outputs[name].imports)
      if (kind === "import-statement" && !external) loaded.add(path);
  const sources = [...loaded].flatMap((name) =>
    Object.entries(outputs[name].inputs)
      .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
      .map(([path]) => path),
  );
  expect(sources).toContain("src/book/sections/puzzle.ts");
  expect(sources.filter((path) => /^src\/(?!puzzle).*\/plan\//.test(path))).toEqual([]);
});

test("a book's lesson takes no words from a user's theme that replaces a built-in one", () => {
  const collection = collectionOf([fixedIn("en").pieces[0].puzzle]);
  const lessonIn = (files = {}) =>
    prepareBook(new DiskWorld(tempFolder(files)), collection, contentOf({})).manuscript.lesson;
  const usual = lessonIn();
  const file = `content/themes/${usual.puzzle.theme}.yaml`;
  const item = usual.puzzle.categories[1].items[0];
  expect(lessonIn({ [file]: readFileSync(file, "utf8").replaceAll(item, "Pupila") })).toEqual(usual);
});
