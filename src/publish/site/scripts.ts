import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import type { BuildOptions } from "esbuild";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { digest, type Asset } from "./assets.ts";
import { filesIn } from "./output.ts";

export const SCRIPTS = {
  player: { entryPoints: ["src/web/archive/elements/puzzle-page.ts"], format: "esm", external: ["*/broken.ts"] },
  broken: { entryPoints: ["src/web/play/broken.ts"], format: "esm" },
  worker: { entryPoints: ["src/web/offline/worker.ts"] },
} satisfies Record<string, BuildOptions>;

/** These are the same for every user, so the compiled package has them ready. */
export function script(name: keyof typeof SCRIPTS): string {
  const ready = new URL(`../../scripts/${name}.js`, import.meta.url);
  if (existsSync(ready)) return readFileSync(ready, "utf8");
  const { buildSync } = createRequire(import.meta.url)("esbuild") as typeof import("esbuild");
  const usual = { bundle: true, minify: true, target: "es2022", charset: "utf8", tsconfigRaw: {} } as const;
  return buildSync({ ...usual, ...SCRIPTS[name], absWorkingDir: PACKAGE_ROOT, write: false }).outputFiles[0].text;
}

/**
 * A puzzle page's script, and then the part that it loads on request. Neither shares a file with anything: split as
 * Astro or esbuild would split them, they weigh up to a tenth more.
 */
export function playerScripts(): Asset[] {
  const asset = (name: string, code: string): Asset => ({
    path: `assets/${name}.${digest(code)}.js`,
    make: () => code,
  });
  const later = asset("broken", script("broken"));
  const player = script("player");
  return [asset("player", player.replace("../broken.ts", `./${basename(later.path)}`)), later];
}

interface Offline {
  editions: readonly { language: string }[];
  everydayFonts: readonly string[];
}

/** Adds the service worker to a finished site. It differs whenever a file does, so browsers renew their copies. */
export function addServiceWorker(staged: string, { editions, everydayFonts: fonts }: Offline): void {
  const hash = createHash("sha256");
  for (const path of filesIn(staged).sort()) hash.update(`${path}\0`).update(readFileSync(join(staged, path)));
  const homes = Object.fromEntries(
    editions.map(({ language }, index) => [language, index === 0 ? "" : `${language}/`]),
  );
  const facts = JSON.stringify({ version: hash.digest("hex").slice(0, 12), homes, fonts });
  writeFileSync(join(staged, "sw.js"), `const BUILD=${facts};${script("worker")}`);
}
