// Bundles a renderer, in a process of its own: Astro reads the current folder, and its memory is freed when it ends.
// This is plain JavaScript so that Astro's thousand modules do not pass through the TypeScript loader.
import { basename, join } from "node:path";
import { build } from "astro";
import { mergeConfig } from "astro/config";
import shared from "../../../astro.config.mjs";

const config = JSON.parse(process.argv[2]);
const [entry, store] = ["entry", "store"].map((name) => join(config.root, `src/web/render/${name}.ts`));

const adapter = {
  name: "zebrapress-renderer",
  hooks: {
    "astro:config:done": ({ setAdapter }) =>
      setAdapter({
        name: "zebrapress-renderer",
        serverEntrypoint: entry,
        supportedAstroFeatures: { serverOutput: "stable", sharpImageService: "stable" },
      }),
    "astro:build:setup": ({ vite, target }) => {
      if (target !== "server") return;
      vite.plugins.unshift(loadsEachJob);
      // The bundle needs no package, so it runs from anywhere.
      vite.ssr = { ...vite.ssr, noExternal: true, external: [] };
    },
  },
};

const loadsEachJob = {
  name: "zebrapress-store",
  enforce: "pre",
  resolveId: (id) => (id === "astro:data-layer-content" ? store.replaceAll("\\", "/") : undefined),
};

const renderer = {
  output: "server",
  adapter,
  security: { checkOrigin: false },
  vite: {
    // Scripts and styles find each other under any base.
    experimental: {
      renderBuiltUrl: (file, { hostType }) => (hostType === "css" ? `./${basename(file)}` : { relative: true }),
    },
  },
};

// The parent may have been killed while Astro was loading.
if (!process.connected) process.exit(1);
process.on("disconnect", () => process.exit(1));
try {
  await build(mergeConfig(mergeConfig(shared, renderer), config));
  process.exit(0);
} catch (error) {
  const { name, message, stack, code } = error;
  process.send({ name, message, stack, code }, () => process.exit(1));
}
