import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { PDFDocument } from "@cantoo/pdf-lib";
import { beforeAll, describe, expect, test } from "vitest";
import { generate } from "../../src/api/index.ts";
import { launchBrowser } from "../../src/publish/browser.ts";
import { serveFolder } from "../../src/publish/serve.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { contents, start, tempFolder, write } from "../support/folders.ts";

const OPTIONS = { seed: 7, size: "4x3", grade: "medium" } as const;

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await start(command, args, cwd).ended;
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

/** Packs a copy of the project. `npm test` has compiled it already, so there compiling only fetches that work. */
async function pack(): Promise<string> {
  await run(PACKAGE_ROOT, process.execPath, "scripts/compile.mjs");
  const copy = tempFolder({ "content/puzzles/made/a.json": "{}" });
  const left = ["node_modules", "lib", "dist", "tests", join("content", "puzzles")].map((name) =>
    join(PACKAGE_ROOT, name),
  );
  for (const name of readdirSync(PACKAGE_ROOT).filter((name) => !name.startsWith(".") || name === ".gitignore"))
    cpSync(join(PACKAGE_ROOT, name), join(copy, name), { recursive: true, filter: (path) => !left.includes(path) });
  symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(copy, "node_modules"));
  const fetch = `cpSync(${JSON.stringify(join(PACKAGE_ROOT, "lib"))}, "lib", { recursive: true })`;
  write(copy, { "scripts/install.mjs": "", "scripts/compile.mjs": `import { cpSync } from "node:fs";\n${fetch};` });
  return join(copy, (await run(copy, "npm", "pack", "--silent")).trim());
}

/** Lays the tarball out as npm would, with our locked packages but none of the development ones, and no network. */
async function install(tarball: string, home: string): Promise<void> {
  mkdirSync(join(home, "node_modules/zebrapress"), { recursive: true });
  await run(home, "tar", "-xzf", tarball, "--strip-components=1", "-C", "node_modules/zebrapress");
  const lock = readFileSync(join(PACKAGE_ROOT, "package-lock.json"), "utf8");
  for (const [path, { dev }] of Object.entries<{ dev?: boolean }>(JSON.parse(lock).packages)) {
    const [from, to] = [join(PACKAGE_ROOT, path), join(home, path)];
    // The lock has tsx as a peer that Vite can do without, and npm installs no such peer.
    if (dev || path === "node_modules/tsx" || path.split("node_modules").length !== 2 || !existsSync(from)) continue;
    mkdirSync(dirname(to), { recursive: true });
    symlinkSync(from, to);
  }
}

describe.runIf(process.platform !== "win32")("the packed package", () => {
  let [home, installed] = ["", ""];
  beforeAll(async () => {
    home = tempFolder({ "package.json": '{"type":"module"}' });
    installed = join(home, "node_modules/zebrapress");
    await install(await pack(), home);
  });

  test("holds no generated puzzles, and its lock file names no host", () => {
    expect(existsSync(join(installed, "content/puzzles"))).toBe(false);
    expect(readFileSync(join(PACKAGE_ROOT, "package-lock.json"), "utf8")).not.toContain('"resolved"');
  });

  test("builds a folder elsewhere, writes nothing into itself, and keeps the folder up to date", async () => {
    const folder = join(tempFolder(), "Été #1? (50%)");
    write(folder, {
      "content/collections/a.yaml": "sizes: 4x3\nthemes: houses\ncount: 2",
      "content/puzzles/b/own.yaml": readFileSync(join(PACKAGE_ROOT, "examples/classic.yaml"), "utf8"),
    });
    const build = (): Promise<string> => run(folder, process.execPath, join(installed, "bin/zebrapress.mjs"), "build");
    const books = (): string[] => readdirSync(join(folder, "dist/books")).filter((name) => name.endsWith(".pdf"));
    const pages = (): string[] =>
      readdirSync(join(folder, "dist/puzzles")).filter((name) => /^[0-9a-f]{12}$/.test(name));
    const printedAt = (): number => statSync(join(folder, "dist/books/a-a4.pdf")).mtimeMs;
    const before = contents(installed);

    expect(await build()).toContain("3 puzzles in 2 collections");
    expect([books().length, pages().length]).toEqual([4, 3]);
    expect(readdirSync(join(folder, ".zebrapress/cache")), "nothing was bundled").not.toContain("renderers");
    const first = printedAt();
    const downloads = readFileSync(join(folder, "dist/downloads/index.html"), "utf8");
    for (const book of books()) {
      const length = (await PDFDocument.load(readFileSync(join(folder, "dist/books", book)))).getPageCount();
      expect(downloads.split(`books/${book}`)[1].split("</a>")[0]).toContain(`>${length} pages, 0.`);
    }

    await run(folder, "rm", "-r", "content/puzzles/b");
    await build();
    expect([books().sort(), pages().length, printedAt()]).toEqual([["a-8.5x11.pdf", "a-a4.pdf"], 2, first]);
    expect(contents(installed)).toEqual(before);

    await run(folder, "rm", join("content/puzzles/a", `${pages()[0]}.json`));
    const { stderr } = await start(process.execPath, [join(installed, "bin/zebrapress.mjs"), "site"], folder).ended;
    expect(stderr).toContain("a: its puzzles have changed since its books were printed");
  });

  test("is a typed library under plain Node", async () => {
    const program = `
      import { generate } from "zebrapress";
      import { buildBook, generateCollection } from "zebrapress/node";
      await generateCollection({ collection: "club", sizes: ["4x3"], themes: ["houses"], count: 2 });
      const { file } = await buildBook({ collection: "club", trim: "6x9", out: "club.pdf" });
      console.log(JSON.stringify([generate(${JSON.stringify(OPTIONS)}), file]));`;
    const misuse = '// @ts-expect-error\ngenerate({ seed: 1, size: "4x3", grade: "tricky" });';
    write(home, { "use.js": program, "use.ts": `${program}\n${misuse}` });
    expect(JSON.parse(await run(home, process.execPath, "use.js"))).toEqual([
      generate(OPTIONS),
      join(home, "club.pdf"),
    ]);
    expect(readFileSync(join(home, "club.pdf"), "latin1")).toMatch(/^%PDF/);
    const tsc = [join(PACKAGE_ROOT, "node_modules/typescript/bin/tsc"), "use.ts", "--noEmit", "--strict"];
    await run(
      home,
      process.execPath,
      ...tsc,
      "--module",
      "nodenext",
      "--types",
      "node",
      "--typeRoots",
      join(PACKAGE_ROOT, "node_modules/@types"),
    );
  });

  test("makes the same puzzle in a browser, and solves it there", async () => {
    write(installed, { "lib/index.html": "<!doctype html>" });
    const [server, browser] = await Promise.all([serveFolder(join(installed, "lib")), launchBrowser()]);
    try {
      const page = await browser.newPage();
      await page.goto(server.url);
      const found = await page.evaluate(`import("./browser.js").then(({ generate, solve }) => {
        const puzzle = generate(${JSON.stringify(OPTIONS)});
        return [puzzle, solve(puzzle).solution];
      })`);
      expect(found).toEqual([generate(OPTIONS), generate(OPTIONS).solution]);
    } finally {
      await Promise.all([browser.close(), server.close()]);
    }
  });
});
