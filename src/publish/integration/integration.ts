import { existsSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig, AstroIntegration } from "astro";
import { z } from "astro/zod";
import type { Plugin } from "vite";
import { InputError } from "../../base/errors.ts";
import type { Reporter } from "../../base/report.ts";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { recordBuiltSite } from "../../project/public/past.ts";
import { withhold } from "../../project/public/withhold.ts";
import { addressFrom, type Address } from "../../project/site/address.ts";
import { loadSiteSettings } from "../../project/site/settings-file.ts";
import { withWorkspace } from "../../project/workspace/workspace.ts";
import { DiskWorld } from "../../project/world.ts";
import { gatherCollections } from "../build.ts";
import { writeAssets } from "../site/assets.ts";
import { prepareSite, type PreparedSite } from "../site/job.ts";
import { clearDist } from "../site/output.ts";
import { addServiceWorker } from "../site/service-worker.ts";
import { emptyAroundBooks, holdsBooks } from "./dist.ts";
import { browserPackages } from "./browser-packages.ts";
import { LiveSite } from "./live.ts";
import { inAstro, reporterFor } from "./messages.ts";
import { customCssModule, pageFiles, virtualModules } from "../astro/modules.ts";

const COMPONENTS = ["Masthead", "Footer", "PuzzleHead", "CollectionCards", "BookLinks"] as const;

export interface ArchiveOptions {
  /** The folder that holds content/, from the project's root. By default it is the root. */
  folder?: string;
  /** Where the archive stands in the site, such as `/puzzles/`. By default it is the whole site. */
  path?: string;
  /** The files of components to use in place of ours, from the project's root. */
  components?: Partial<Record<(typeof COMPONENTS)[number], string>>;
  /** Style sheets that come after ours: files from the project's root, or in packages. */
  customCss?: string[];
}

const file = z.string().optional();
const optionsSchema = z.strictObject({
  folder: z.string().default("."),
  path: z.string().default("/"),
  components: z.strictObject(Object.fromEntries(COMPONENTS.map((name) => [name, file]))).default({}),
  customCss: z.array(z.string()).default([]),
});

/** Only a site's root has these, so an archive under a path leaves them to its host. */
const ROOT_ONLY = ["/404", "/robots.txt"];

function checkedOptions(options: ArchiveOptions): z.infer<typeof optionsSchema> {
  const { data, error } = optionsSchema.safeParse(options);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new InputError(
    `zebrapress(): ${[...path, message].join(": ")}.`,
    `Its options are folder, path, customCss and components (${COMPONENTS.join(", ")}).`,
  );
}

/** A file of the host's project, or else a name for Vite to find among its packages. */
function hostFile(root: string, name: string): string {
  const path = resolve(root, name);
  if (existsSync(path)) return path.replaceAll("\\", "/");
  if (!name.startsWith(".")) return name;
  throw new InputError(`zebrapress(): there is no file ${name}.`, `Give its path from ${root}.`);
}

/** Only our own imports are turned aside, so that a replacement can wrap the component that it replaces. */
function replacing(components: Record<string, string | undefined>, root: string, web: string): Plugin {
  const files = new Map(
    Object.entries(components).map(([name, path]) => [`${name}.astro`, path && hostFile(root, path)]),
  );
  return {
    name: "zebrapress-components",
    enforce: "pre",
    resolveId(id, importer) {
      const own = importer?.startsWith(web) && id.startsWith(".") && files.get(basename(id));
      return own ? this.resolve(own) : undefined;
    },
  };
}

/** The job has a megabyte of themes. Read from a file, it spares Vite that much source after each edit. */
function jobModule(job: unknown, file: string): string {
  writeFileSync(file, JSON.stringify(job ?? null));
  return `import { readFileSync } from "node:fs";
    export const job = JSON.parse(readFileSync(${JSON.stringify(file)}, "utf8")), isRenderer = false;`;
}

/** `zebrapress dev` gives the `home` of its copy of src, and a reporter of its own. Its site is `lazy`. */
export function archive(
  options: ArchiveOptions,
  own: { home?: string; reporter?: Reporter; lazy?: boolean } = {},
): AstroIntegration {
  const web = join(own.home ?? PACKAGE_ROOT, "src/web/").replaceAll("\\", "/");
  let [folder, path] = ["", "/"];
  let config: AstroConfig;
  let isBuild = false;
  let built: PreparedSite | undefined;
  let live: LiveSite | undefined;

  const address = (): Address =>
    addressFrom({ site: config.site && new URL(config.site).origin, base: `${config.base}/${path}` });

  return {
    name: "zebrapress",
    hooks: {
      "astro:config:setup": ({ command, config: given, injectRoute, updateConfig, createCodegenDir, logger }) =>
        inAstro(async () => {
          const [root, chosen] = [fileURLToPath(given.root), checkedOptions(options)];
          [folder, path] = [resolve(root, chosen.folder), addressFrom({ base: chosen.path }).base];
          if (command === "dev") live = new LiveSite(folder, address, own.reporter ?? reporterFor(logger), own.lazy);

          for (const { pattern, file: entrypoint } of pageFiles(join(web, "pages")))
            if (path === "/" || !ROOT_ONLY.includes(pattern))
              injectRoute({ pattern: decodeURI(path) + pattern.slice(1), entrypoint, prerender: true });

          const jobFile = fileURLToPath(new URL(`${command}.json`, createCodegenDir()));
          const modules = virtualModules({
            job: () => jobModule((live?.site ?? built)?.job, jobFile),
            "custom-css": () => customCssModule(chosen.customCss.map((name) => hostFile(root, name))),
          });
          updateConfig({
            vite: {
              plugins: [modules, replacing(chosen.components, root, web), live?.plugin()],
              // The package's routes are source, which Vite must compile.
              ssr: { noExternal: ["zebrapress"] },
              optimizeDeps: { include: live ? await browserPackages(web) : [] },
              worker: { format: "es" },
            },
          });

          // An archive that is the whole site takes its address from the settings, unless Astro has been given one.
          const url = ["build", "preview"].includes(command) && path === "/" && loadSiteSettings(folder).url;
          if (url && !given.site) {
            const { origin, base } = addressFrom({}, url);
            updateConfig({ site: origin, ...(given.base === "/" && { base }) });
          }
          if (holdsBooks(folder, given)) updateConfig({ vite: { build: { emptyOutDir: false } } });
          isBuild = command === "build";
        }),

      "astro:config:done": (done) =>
        inAstro(async () => {
          config = done.config;
          const reporter = reporterFor(done.logger);
          if (!own.lazy) await live?.read();
          if (isBuild)
            built = await withWorkspace(folder, async (workspace) => {
              await withhold(workspace, await gatherCollections(workspace, {}, reporter), reporter);
              return prepareSite(workspace, new DiskWorld(workspace.folder), address(), reporter);
            });
        }),

      "astro:server:setup": ({ server, refreshContent }) => live?.watch(server, refreshContent),

      "astro:build:start": ({ logger }) =>
        inAstro(() => {
          if (!holdsBooks(folder, config)) return;
          clearDist(folder, reporterFor(logger));
          emptyAroundBooks(fileURLToPath(config.outDir));
        }),

      "astro:build:done": ({ dir, logger }) =>
        inAstro(async () => {
          const [site, out] = [built!, join(fileURLToPath(dir), decodeURI(path))];
          await writeAssets(site.assets, out);
          addServiceWorker(out, site.job, `${config.base.replace(/\/$/, "")}/${config.build.assets}/`);
          await withWorkspace(folder, (workspace) =>
            recordBuiltSite(workspace, site.view, site.job.address.origin !== ""),
          );
          logger.info(site.summary.join("\n"));
        }),
    },
  };
}
