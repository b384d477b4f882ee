import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { SiteJob } from "../../web/archive/job.ts";
import type { BuildFacts } from "../../web/offline/build.ts";
import { filesBelow } from "./output.ts";

/**
 * Adds sw.js to a finished site: the facts that the worker needs, and a call for its script. It differs whenever a file
 * does, so browsers renew their copies. `bundled` is the path under which Vite's files are served.
 */
export function addServiceWorker(
  out: string,
  { address, editions, everydayFonts: fonts }: SiteJob,
  bundled: string,
): void {
  if (existsSync(join(out, "sw.js"))) return;
  const hash = createHash("sha256");
  for (const path of filesBelow(out).sort())
    if (!path.startsWith("books/")) hash.update(`${path}\0`).update(readFileSync(join(out, path)));
  const version = hash.digest("hex").slice(0, 12);
  const homes = Object.fromEntries(
    editions.map(({ language }, index) => [language, index === 0 ? "" : `${language}/`]),
  );
  const bundle = [...new Set([bundled, `${address.base}assets/`, `${address.base}play/data/`])].flatMap((folder) =>
    filesBelow(join(out, decodeURI(posix.relative(address.base, folder))))
      .filter((name) => /[.-][\w-]{8,}\.(js|css|svg|json|woff2?)$/.test(name))
      .map((name) => folder + name),
  );
  const facts = JSON.stringify({ version, homes, fonts, bundle: bundle.sort() } satisfies BuildFacts);
  writeFileSync(join(out, "sw.js"), `self.BUILD = ${facts};\nimportScripts("worker.js?${version}");\n`);
}
