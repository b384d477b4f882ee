import { existsSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Connect } from "vite";
import type { Reporter } from "../../base/report.ts";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { copy, remove, samePath } from "../../project/disk/write.ts";
import { atExit } from "../../project/workspace/interrupt.ts";
import { choosePort, LOOPBACK } from "../serve.ts";
import { archive } from "./integration.ts";

/**
 * An Astro project for a folder that is not one. Astro writes in its root and looks for its packages from there, and it
 * loses the styles of components that lie in another top-level folder. So the project has links and a copy of src.
 */
function temporaryProject(): string {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "zebrapress-dev-")));
  atExit(() => remove(scratch));
  const root = join(scratch, "project");
  mkdirSync(root);
  copy(join(PACKAGE_ROOT, "src"), join(root, "src"));
  writeFileSync(join(root, "package.json"), '{"type":"module"}');
  // An installer may put our packages beside us, inside us, or some in each place.
  const beside = dirname(dirname(createRequire(join(PACKAGE_ROOT, "package.json")).resolve("astro/package.json")));
  const inside = join(PACKAGE_ROOT, "node_modules");
  symlinkSync(beside, join(scratch, "node_modules"), "junction");
  if (existsSync(inside)) symlinkSync(inside, join(root, "node_modules"), "junction");
  return root;
}

/**
 * Serves a folder's site to this machine alone, as it changes, until the process ends. Returns its address.
 * Each request goes to `first` before the site.
 */
export async function serveLive(
  folder: string,
  port: number | undefined,
  reporter: Reporter,
  first: Connect.NextHandleFunction,
): Promise<string> {
  // Astro would call other hosts, and would reload no page if the shell had set another mode.
  const settings = { ASTRO_TELEMETRY_DISABLED: "1", ASTRO_DISABLE_UPDATE_CHECK: "true", NODE_ENV: "development" };
  Object.assign(process.env, settings);
  const server = { host: LOOPBACK, port: await choosePort(port) };
  // In a clone, edits to our own pages and styles show too.
  const root = samePath(folder, PACKAGE_ROOT) ? PACKAGE_ROOT : temporaryProject();
  const { dev } = await import("astro");
  const { address } = await dev({
    configFile: false,
    logLevel: "error",
    root,
    server,
    integrations: [archive({ folder }, { home: root, reporter, lazy: true })],
    publicDir: join(folder, "public"),
    cacheDir: join(root, ".astro/cache"),
    devToolbar: { enabled: false },
    vite: {
      cacheDir: join(root, ".astro/vite"),
      plugins: [{ name: "zebrapress-first", configureServer: ({ middlewares }) => void middlewares.use(first) }],
    },
  });
  return `http://${LOOPBACK}:${address.port}/`;
}
