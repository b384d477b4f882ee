// Bundles routes as a renderer, through Astro's adapter API. It spares each build the seconds that bundling takes.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, type AstroInlineConfig, type AstroIntegration } from "astro";
import { passthroughImageService } from "astro/config";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { customCssModule, pageFiles, virtualModules } from "./modules.ts";
import { minify } from "terser";
import type { Rollup } from "vite";

const RENDER = join(PACKAGE_ROOT, "src/web/render");
const quoted = (path: string): string => JSON.stringify(path.replaceAll("\\", "/"));

/** Astro would name the script of a [...rest] route with a row of dots, which some hosts refuse. */
const entryFileNames = ({ name }: { name: string }): string =>
  `assets/${name.replace(/\.astro.*|[^a-z\d-]/gi, "")}.[hash].js`;

/** Small modules that most pages use. As files of their own, they would cost a puzzle's page a kilobyte more. */
const COMMON =
  /\/src\/(base\/markup|solve\/deduce\/bits|words\/(language\/say|steps\/(hint-parts|phrases))|web\/play\/(elements\/dom|grid\/marks|saved-game|size-label|solves|storage|time))\.ts$/;
const manualChunks = (id: string): string | undefined => (COMMON.test(id) ? "common" : undefined);

/** Terser makes the pages' own scripts a thirtieth smaller than esbuild does. It is too slow for the large ones. */
const smaller: Rollup.OutputPlugin = {
  name: "zebrapress-terser",
  renderChunk: {
    order: "post",
    handler: async (code) => (code.length < 150_000 ? (await minify(code, { module: true })).code : undefined),
  },
};

const adapter: AstroIntegration = {
  name: "zebrapress-renderer",
  hooks: {
    "astro:config:setup": ({ addMiddleware }) =>
      addMiddleware({ entrypoint: join(RENDER, "middleware.ts"), order: "pre" }),
    "astro:build:setup": ({ target, updateConfig }) => {
      const output = { entryFileNames, manualChunks, plugins: [smaller] };
      if (target === "client") updateConfig({ build: { rollupOptions: { output } } });
    },
    "astro:config:done": ({ setAdapter }) =>
      setAdapter({
        name: adapter.name,
        serverEntrypoint: join(RENDER, "entry.ts"),
        supportedAstroFeatures: { serverOutput: "stable", sharpImageService: "stable" },
      }),
  },
};

/** A page that is rendered on demand gets no props from `getStaticPaths`, so each has a route that hands them on. */
function addRoute(root: string, pattern: string, file: string): string {
  const name = `page-${pattern.replace(/\W+/g, " ").trim().replaceAll(" ", "-")}`;
  const source = `---\nimport Page from ${quoted(file)};\n---\n<Page {...Astro.locals.props} />`;
  writeFileSync(join(root, "src/pages", `${name}.astro`), source);
  return `/${name}`;
}

const settingsIn = (root: string): AstroInlineConfig => ({
  configFile: false,
  logLevel: "error",
  root,
  cacheDir: join(root, "cache"),
  image: { service: passthroughImageService() },
  build: { assets: "assets", inlineStylesheets: "never" },
});

const viteSettingsIn = (root: string): AstroInlineConfig["vite"] => ({
  cacheDir: join(root, "cache/vite"),
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
});

/** Makes server/ and client/ in `root`/dist. `root` is an empty folder in the package. */
export async function bundleRenderer(pages: string, root: string): Promise<void> {
  mkdirSync(join(root, "src/pages"), { recursive: true });
  const routes = pageFiles(pages).map(({ pattern, file }) => {
    const address = file.endsWith(".astro") ? addRoute(root, pattern, file) : undefined;
    return `{ ...${JSON.stringify({ pattern, address })}, load: () => import(${quoted(file)}) }`;
  });
  const modules = virtualModules({
    job: () =>
      'import { workerData } from "node:worker_threads"; export const job = workerData.job, isRenderer = true;',
    routes: () => `export default [${routes.join()}];`,
    "custom-css": () => customCssModule([]),
  });
  await build({
    ...settingsIn(root),
    output: "server",
    adapter,
    vite: {
      plugins: [modules],
      ...viteSettingsIn(root),
      worker: { format: "es" },
      // The bundle needs no package, and its scripts and styles find each other under any base.
      ssr: { noExternal: true },
      experimental: {
        renderBuiltUrl: (file, { hostType }) => (hostType === "css" ? `./${basename(file)}` : { relative: true }),
      },
    },
  });
}

/** The workbench's page is the same in every folder, so it is built whole, into `root`/dist. */
export async function bundleWorkbench(pages: string, root: string): Promise<void> {
  mkdirSync(join(root, "src/pages"), { recursive: true });
  const source = `---\nimport Page from ${quoted(join(pages, "index.astro"))};\n---\n<Page />`;
  writeFileSync(join(root, "src/pages/index.astro"), source);
  await build({
    ...settingsIn(root),
    base: "/workbench/",
    vite: { ...viteSettingsIn(root), esbuild: { jsx: "automatic", jsxImportSource: "preact" } },
  });
}
