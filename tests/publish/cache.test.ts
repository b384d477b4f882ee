import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { digestOf } from "../../src/project/disk/digests.ts";
import { PACKAGE_ROOT as ORIGINAL } from "../../src/project/disk/package.ts";
import { recording, tempFolder, write } from "../support/folders.ts";

// A copy of the package, which the tests can upgrade.
const PACKAGE_ROOT = tempFolder();
const COPIED =
  "src lib public content/languages content/themes content/built-in-themes.txt content/site.yaml package.json astro.config.mjs";
for (const path of COPIED.split(" ")) cpSync(join(ORIGINAL, path), join(PACKAGE_ROOT, path), { recursive: true });
symlinkSync(join(ORIGINAL, "node_modules"), join(PACKAGE_ROOT, "node_modules"), "junction");
const { build } = await import(join(PACKAGE_ROOT, "lib/publish/build.js"));

const filesUnder = (root: string, path: string): string[] =>
  readdirSync(join(root, path), { recursive: true, encoding: "utf8" })
    .map((name) => join(path, name).replaceAll("\\", "/"))
    .filter((file) => statSync(join(root, file)).isFile())
    .sort();

const folder = tempFolder({
  "content/collections/tea.yaml":
    "title: Tea\nsizes: 3x2\ngrades: easy\nthemes: houses\ncount: 3\nbook: { fonts: { display: own }, cover: { image: art/front.png }, logo: logo.png, pages: [{ file: note.md }] }",
  "content/note.md": "# A note\n\n![](art/linked.png)",
  "content/site.yaml": "name: Club\nurl: https://example.org/club/",
});

const replace = (path: string, from: string | RegExp, to: string): void =>
  writeFileSync(path, readFileSync(path, "utf8").replace(from, to));

const puzzleFile = (): string =>
  join(
    folder,
    filesUnder(folder, "content/puzzles/tea").find((file) => /[0-9a-f]{12}\.json$/.test(file))!,
  );

async function paint(background: string, path = "art/front.png"): Promise<void> {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  await sharp({ create: { width: 85, height: 110, channels: 3, background } }).toFile(join(folder, path));
}

function setFont(weight: number): void {
  const files = join(dirname(createRequire(import.meta.url).resolve("@fontsource/sarabun")), "files");
  cpSync(join(files, `sarabun-latin-${weight}-normal.woff`), join(folder, "content/fonts/own.woff"));
}

function link(to: string): void {
  rmSync(join(folder, "art/linked.png"), { force: true });
  symlinkSync(to, join(folder, "art/linked.png"));
}

const EDITS: Record<string, () => unknown> = {
  "a clue": () => replace(puzzleFile(), /("text": ")/, "$1Mind this. "),
  "a recipe": () => replace(join(folder, "content/collections/tea.yaml"), "Tea", "High tea"),
  "a theme": () => {
    const theme = readFileSync(join(PACKAGE_ROOT, "content/themes/houses.yaml"), "utf8");
    write(folder, { "content/themes/houses.yaml": theme.replace(/^name: .*/m, "name: Our street") });
  },
  "a picture": () => paint("#a33"),
  "a linked picture pointed elsewhere": () => link("white.png"),
  "a picture that takes precedence": () => paint("#888", "logo.png"),
  "a page that takes precedence": () => write(folder, { "note.md": "# Another note\n\n![](art/linked.png)" }),
  "a hidden file in public": () => write(folder, { "public/.well-known/a.txt": "a" }),
  "a font": () => setFont(700),
  "the settings": () => replace(join(folder, "content/site.yaml"), "/club/", "/society/"),
  "a removed puzzle": () => rmSync(puzzleFile()),
  "an upgrade": () => {
    for (const file of filesUnder(PACKAGE_ROOT, "content/languages").filter((file) => /\/en\b/.test(file)))
      replace(join(PACKAGE_ROOT, file), /: Easy$/gm, ": Gentle");
  },
};

const distOf = (home: string): Record<string, string> =>
  Object.fromEntries(filesUnder(home, "dist").map((file) => [file, digestOf(readFileSync(join(home, file)))]));

async function built(home: string): Promise<string[]> {
  const reporter = recording();
  await build(home, { jobs: 1 }, reporter);
  return reporter.notes;
}

const UNCHANGED = ["2 books unchanged, and not printed again.", "The site is unchanged, and not built again."];

test("after each of a sequence of edits, a cached build has the bytes of a cold one", async () => {
  await paint("#33a");
  for (const [colour, path] of [
    ["#000", "art/black.png"],
    ["#eee", "art/white.png"],
    ["#333", "content/pictures/logo.png"],
  ])
    await paint(colour, path);
  link("black.png");
  setFont(400);
  await built(folder);
  const names = Object.keys(EDITS);
  // One edit to a build, since a second would hide it if the first went unnoticed.
  const [sequence] = fc.sample(fc.shuffledSubarray(names, { minLength: names.length }), { seed: 17, numRuns: 1 });
  for (const name of sequence) {
    const before = distOf(folder);
    await EDITS[name]();
    const cold = tempFolder();
    for (const path of readdirSync(folder).filter((name) => !["dist", ".zebrapress"].includes(name)))
      cpSync(join(folder, path), join(cold, path), { recursive: true, verbatimSymlinks: true });
    await built(cold);
    await built(folder);
    expect(distOf(folder), name).toEqual(distOf(cold));
    expect(distOf(folder), name).not.toEqual(before);
    expect(await built(folder), name).toEqual(expect.arrayContaining(UNCHANGED));
  }
});

test("what was changed or removed in dist comes back, and a sound book keeps its date", async () => {
  const before = distOf(folder);
  const dated = (): number => statSync(join(folder, "dist/books/tea-8.5x11.pdf")).mtimeMs;
  const date = dated();
  const [page] = filesUnder(folder, "dist/puzzles");
  replace(join(folder, page), "<h1>", "<h2>");
  for (const file of ["feed.xml", "books/tea-cover.png"]) rmSync(join(folder, "dist", file));
  writeFileSync(join(folder, "dist/books/tea-a4.pdf"), readFileSync(join(folder, "dist/books/tea-a4.pdf")).reverse());
  await built(folder);
  expect([distOf(folder), dated()]).toEqual([before, date]);
});

test("a damaged cache is rebuilt", async () => {
  const before = distOf(folder);
  const cache = join(folder, ".zebrapress/cache");
  expect(readdirSync(cache)).toEqual(expect.arrayContaining(["books", "cards", "sites"]));
  for (const [index, file] of filesUnder(cache, "").entries()) {
    const bytes = readFileSync(join(cache, file));
    writeFileSync(
      join(cache, file),
      index % 2 ? bytes.subarray(0, bytes.length / 2) : bytes.fill(48, bytes.length - 9),
    );
  }
  rmSync(join(cache, "sites"), { recursive: true });
  writeFileSync(join(cache, "sites"), "");
  await built(folder);
  expect(distOf(folder)).toEqual(before);
  expect(await built(folder)).toEqual(expect.arrayContaining(UNCHANGED));
});
