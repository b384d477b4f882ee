import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig, mergeConfig, type Plugin, type TestProjectInlineConfiguration } from "vitest/config";

// By its address, or Vite would bundle it.
const { isCompiled } = await import(new URL("bin/source.mjs", import.meta.url).href);

/** These start Astro, a browser or the command. `npm run test:quick` leaves them out. */
const SLOW = [
  "tests/{publish,cli,project,api,workbench}/**/*.test.ts",
  "tests/**/*{browser,pictures}.test.ts",
  "tests/export/plan/*.test.ts",
  "tests/book/{typeset,designs,own,illustrated,mystery,cover/front,plan/pages}.test.ts",
  "tests/generate/{pinned,devices}.test.ts",
  "tests/solve/{opinions,verdict,deduce/explain,prove/prove}.test.ts",
  "tests/read/**/mutation.test.ts",
  "tests/words/{faults,plain}.test.ts",
];

const [SOURCE, LIB] = ["src/", "lib/"].map((folder) => join(import.meta.dirname, folder).replaceAll("\\", "/"));

/** Node runs the compiled modules several times faster than Vitest runs their source, and they are what users get. */
const compiled: Plugin = {
  name: "compiled",
  enforce: "pre",
  resolveId(id, importer = "") {
    const path = join(importer, "..", id).replaceAll("\\", "/");
    const twin = LIB + path.slice(SOURCE.length).replace(/\.ts$/, ".js");
    return id.startsWith(".") && path.startsWith(SOURCE) && existsSync(twin) ? twin : undefined;
  },
};

/** These replace a module, or need one whose caches are empty. That takes Vitest's own loader and a process each. */
const ALONE = ["tests/publish/browsers.test.ts", "tests/project/disk.test.ts", "tests/prepare/world.test.ts"];

const project = (name: string, include: string[], exclude: string[]): TestProjectInlineConfiguration => ({
  extends: true,
  plugins: isCompiled() ? [compiled] : [],
  // Files share a process, so that its modules are loaded and optimised once.
  test: { name, include, exclude, isolate: false, server: { deps: { external: [/\/lib\/.*\.js$/] } } },
});

export default defineConfig({
  test: {
    // One more than the cores, since a test often waits for a browser.
    maxWorkers: Math.min(4, availableParallelism() + 1),
    setupFiles: "tests/support/each-file.ts",
    // The limits only catch a hang: no test asserts on time.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    projects: [
      project("quick", ["tests/**/*.test.ts"], [...SLOW, ...ALONE]),
      mergeConfig(project("slow", SLOW, ALONE), { test: { globalSetup: "tests/support/site-home.ts" } }),
      { extends: true, test: { name: "alone", include: ALONE } },
    ],
  },
});
