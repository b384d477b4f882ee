// Bundles the command. Node takes half a second to load it as a thousand modules.
import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BUNDLED } from "../bin/source.mjs";

/** These are plain JavaScript in many files. The other packages are loaded from where they are installed. */
const INSIDE =
  /^(puppeteer-core|sirv|mustache|uqr|mrmime|fastest-levenshtein|strip-json-comments|yaml|zod|commander|cli-progress|string-width|seedrandom|signal-exit|linebreak|colord|diff|fflate|@noble|retext|mdast-|micromark|unist-|hast-)/;

/** Nearly every command imports the SAT solver, few use it, and it takes a tenth of a second to load. */
const solverOnDemand = {
  name: "solver-on-demand",
  setup(plugin) {
    plugin.onResolve({ filter: /^logic-solver$/, namespace: "file" }, ({ path }) => ({ path, namespace: "on-demand" }));
    plugin.onLoad({ filter: /./, namespace: "on-demand" }, ({ path }) => ({
      contents: `export default new Proxy({}, { get: (_, name) => require("${path}")[name] });`,
    }));
  },
};

/** Returns esbuild's record of what went in. */
export async function bundleCommand(root) {
  const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: Object.entries(BUNDLED).map(([path, out]) => ({ in: `lib/${path}.js`, out })),
    outdir: "lib",
    plugins: [solverOnDemand],
    // As deep in lib/ as project/disk/package.js, which finds the package from where it lies.
    chunkNames: "command/chunks/[name]-[hash]",
    external: Object.keys(dependencies).filter((name) => !INSIDE.test(name)),
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
    ...{ bundle: true, splitting: true, format: "esm", platform: "node", minifyWhitespace: true, minifySyntax: true },
    ...{ mainFields: ["module", "main"], tsconfigRaw: {}, metafile: true, logLevel: "error" },
  });
  return metafile;
}
