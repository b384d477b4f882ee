import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { filesIn } from "./output.ts";

interface Offline {
  editions: readonly { language: string }[];
  everydayFonts: readonly string[];
}

/** Adds the service worker to a finished site. It differs whenever a file does, so browsers renew their copies. */
export async function addServiceWorker(staged: string, { editions, everydayFonts: fonts }: Offline): Promise<void> {
  const hash = createHash("sha256");
  for (const path of filesIn(staged).sort()) hash.update(`${path}\0`).update(readFileSync(join(staged, path)));
  const homes = Object.fromEntries(editions.map(({ language }, index) => [language, index === 0 ? "" : `${language}/`]));
  const { outputFiles } = await build({
    entryPoints: [join(PACKAGE_ROOT, "src/web/offline/worker.ts")],
    bundle: true,
    minify: true,
    write: false,
    tsconfigRaw: {},
    define: { BUILD: JSON.stringify({ version: hash.digest("hex").slice(0, 12), homes, fonts }) },
  });
  writeFileSync(join(staged, "sw.js"), outputFiles[0].contents);
}
