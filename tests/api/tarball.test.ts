import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { PDFDocument } from "@cantoo/pdf-lib";
import { beforeAll, describe, expect, test } from "vitest";
import { generate } from "../../src/api/index.ts";
import { launchBrowser } from "../../src/publish/browser.ts";
import { serveFolder } from "../../src/publish/serve.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { contents, start, tempFolder, write } from "../support/folders.ts";
import { crawl, filesOf } from "../web/archive/crawl.ts";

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

  /** An Astro project inside `home`, so that it finds the installed packages. */
  function astroProject(name: string, files: Record<string, string>): { folder: string; build(): Promise<string> } {
    const folder = join(home, name);
    write(folder, {
      "package.json": '{"type":"module"}',
      "src/content.config.ts":
        'import { puzzles } from "zebrapress/astro/content";\nexport const collections = { puzzles };',
      "content/collections/a.yaml": "sizes: 4x3\nthemes: houses\ncount: 2",
      "dist/books/mine.pdf": "a book",
      "dist/CNAME": "example.org",
      ...files,
    });
    async function build(): Promise<string> {
      // Astro would take Vitest's variables for its own settings.
      const unset = Object.fromEntries("NODE_ENV BASE_URL MODE DEV PROD SSR".split(" ").map((key) => [key, undefined]));
      const env = { ...unset, ASTRO_TELEMETRY_DISABLED: "1" };
      const astro = [join(home, "node_modules/astro/astro.js"), "build"];
      const { code, stdout, stderr } = await start(process.execPath, astro, folder, env).ended;
      expect(code, stdout + stderr).toBe(0);
      return join(folder, "dist");
    }
    return { folder, build };
  }

  test("joins someone's Astro site under a path, with a component and a style sheet of theirs", async () => {
    const out = await astroProject("host", {
      "astro.config.mjs": `import zebrapress from "zebrapress/astro";
        const components = { Footer: "./src/Footer.astro" };
        export default { site: "https://example.org", base: "/town",
          integrations: [zebrapress({ path: "/games/", components, customCss: ["./src/ours.css"] })] };`,
      "src/Footer.astro": `---\nimport Footer from "zebrapress/astro/components/Footer.astro";\n---
        <p>Run by the town</p><Footer {...Astro.props} />`,
      "src/ours.css": "h1 { color: teal }",
      "src/pages/index.astro": `---\nimport { getCollection } from "astro:content";
        const puzzles = await getCollection("puzzles");\n---
        {puzzles.map(({ data }) => <a href={\`/town/games/puzzles/\${data.id}/\`}>{data.title}</a>)}`,
      "content/site/about.md": "[All of them](/browse/)",
      "dist/stale.html": "",
    }).build();
    const read = (path: string): string => readFileSync(join(out, path), "utf8");
    const pages = [...read("index.html").matchAll(/href="\/town\/(.*?)"/g)].map(([, path]) => `${path}index.html`);
    expect(pages).toHaveLength(2);
    for (const page of [...pages, "games/index.html", "games/about/index.html"])
      expect(read(page)).toMatch(/<body>[^]*(ours\.[\w-]+\.css|text\/css)[^]*Run by the town[^]*class="colophon"/);
    expect(crawl(out, "https://example.org/town/")).toMatchObject({ broken: [], foreign: [] });
    expect(filesOf(out).filter((path) => !/^(games|_astro)\//.test(path))).toEqual([
      "CNAME",
      "books/mine.pdf",
      "index.html",
    ]);

    const [server, browser] = await Promise.all([serveFolder(out, { base: "/town/" }), launchBrowser()]);
    try {
      const page = await browser.newPage();
      await page.goto(server.url + pages[0].replace("index.html", ""));
      await page.locator('.tools [data-do="hint"]').click();
      expect(await page.evaluate("getComputedStyle(document.querySelector('h1')).color")).toBe("rgb(0, 128, 128)");
      expect(await page.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)")).toBe(
        `${server.url}games/`,
      );
    } finally {
      await Promise.all([browser.close(), server.close()]);
    }
  });

  test("with a clone's astro.config.mjs, builds the pages that `site` does, and leaves the user's files", async () => {
    const { folder, build } = astroProject("clone", {
      "astro.config.mjs": readFileSync(join(PACKAGE_ROOT, "astro.config.mjs"), "utf8"),
      "content/site.yaml": "url: https://example.org/club/",
    });
    const site = (): Promise<string> => run(folder, process.execPath, join(installed, "bin/zebrapress.mjs"), "site");
    const out = await build();
    const pages = (): string[] => filesOf(out).filter((path) => !path.startsWith("assets/"));
    const first = pages();
    expect(crawl(out, "https://example.org/club/")).toMatchObject({ broken: [], foreign: [] });
    await site();
    expect(pages()).toEqual(first);
    write(out, { "notes.txt": "mine" });
    await build();
    expect(contents(out)).toMatchObject({ "notes.txt": "mine", CNAME: "example.org", "books/mine.pdf": "a book" });
  });

  test("serves a folder elsewhere under `dev`, and writes nothing into itself", async () => {
    const folder = join(tempFolder(), "Été #1? (50%)");
    write(folder, { "content/collections/a.yaml": "sizes: 4x3\nthemes: houses\ncount: 2" });
    const before = contents(installed);
    const server = start(process.execPath, [join(installed, "bin/zebrapress.mjs"), "dev", "--port", "0"], folder);
    try {
      const url = await new Promise<string>((resolve) => server.child.stdout!.once("data", resolve));
      expect(await (await fetch(`${url.trim()}collections/a/`)).text()).toMatch(/\.masthead[^]*2 puzzles/);
    } finally {
      server.child.kill();
      await server.ended;
    }
    expect(contents(installed)).toEqual(before);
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
