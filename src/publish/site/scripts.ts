import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync, type BuildOptions, type OutputFile } from "esbuild";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import type { Asset } from "./assets.ts";
import { filesIn } from "./output.ts";

function bundle(entry: string, options: BuildOptions): OutputFile[] {
  const usual = { bundle: true, minify: true, target: "es2022", charset: "utf8", tsconfigRaw: {} } as const;
  return buildSync({ ...usual, ...options, absWorkingDir: PACKAGE_ROOT, entryPoints: [entry], write: false }).outputFiles;
}

/** The entry comes first. Astro would split it into a dozen files that it shares with other pages, which weigh a tenth more. */
export function playerScripts(): Asset[] {
  const names = { entryNames: "player.[hash]", chunkNames: "player-part.[hash]", outdir: "assets" };
  return bundle("src/web/archive/elements/puzzle-page.ts", { ...names, format: "esm", splitting: true })
    .map(({ path, contents }) => ({ path: `assets/${basename(path)}`, make: () => contents }))
    .sort((a, b) => Number(b.path.includes("/player.")) - Number(a.path.includes("/player.")));
}

interface Offline {
  editions: readonly { language: string }[];
  everydayFonts: readonly string[];
}

/** Adds the service worker to a finished site. It differs whenever a file does, so browsers renew their copies. */
export function addServiceWorker(staged: string, { editions, everydayFonts: fonts }: Offline): void {
  const hash = createHash("sha256");
  for (const path of filesIn(staged).sort()) hash.update(`${path}\0`).update(readFileSync(join(staged, path)));
  const homes = Object.fromEntries(editions.map(({ language }, index) => [language, index === 0 ? "" : `${language}/`]));
  const facts = JSON.stringify({ version: hash.digest("hex").slice(0, 12), homes, fonts });
  writeFileSync(join(staged, "sw.js"), bundle("src/web/offline/worker.ts", { define: { BUILD: facts } })[0].contents);
}
