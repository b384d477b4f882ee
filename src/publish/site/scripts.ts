import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync, type BuildOptions } from "esbuild";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { digest, type Asset } from "./assets.ts";
import { filesIn } from "./output.ts";

function bundle(entry: string, options: BuildOptions): string {
  const usual = { bundle: true, minify: true, target: "es2022", charset: "utf8", tsconfigRaw: {} } as const;
  const { outputFiles } = buildSync({
    ...usual,
    ...options,
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: [entry],
    write: false,
  });
  return outputFiles[0].text;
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
  const later = asset("broken", bundle("src/web/play/broken.ts", { format: "esm" }));
  const player = bundle("src/web/archive/elements/puzzle-page.ts", { format: "esm", external: ["*/broken.ts"] });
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
  writeFileSync(join(staged, "sw.js"), bundle("src/web/offline/worker.ts", { define: { BUILD: facts } }));
}
