import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { digest, type Asset } from "./assets.ts";
import { filesIn } from "./output.ts";

function bundle(entry: string, define: Record<string, string> = {}): Uint8Array {
  const options = { bundle: true, minify: true, target: "es2022", charset: "utf8", tsconfigRaw: {}, define } as const;
  return buildSync({ ...options, entryPoints: [join(PACKAGE_ROOT, entry)], write: false }).outputFiles[0].contents;
}

/** Astro would split this into a dozen files that it shares with other pages, which weigh a tenth more. */
export function playerScript(): Asset {
  const code = bundle("src/web/archive/elements/puzzle-page.ts");
  return { path: `assets/player.${digest(code)}.js`, make: () => code };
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
  writeFileSync(join(staged, "sw.js"), bundle("src/web/offline/worker.ts", { BUILD: facts }));
}
