import { existsSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import type { RequestListener, Server } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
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

/** Starts Astro on a folder's site, and returns what answers the `server`'s requests for it. */
export async function liveSiteOn(server: Server, folder: string, reporter: Reporter): Promise<RequestListener> {
  // Astro would call other hosts, and would reload no page if the shell had set another mode.
  const settings = { ASTRO_TELEMETRY_DISABLED: "1", ASTRO_DISABLE_UPDATE_CHECK: "true", NODE_ENV: "development" };
  Object.assign(process.env, settings);
  // In a clone, edits to our own pages and styles show too.
  const root = samePath(folder, PACKAGE_ROOT) ? PACKAGE_ROOT : temporaryProject();
  const { dev } = await import("astro");
  const { handle } = await dev({
    configFile: false,
    logLevel: "error",
    root,
    server: { host: LOOPBACK, port: await choosePort(0) },
    integrations: [archive({ folder }, { home: root, reporter, lazy: true })],
    publicDir: join(folder, "public"),
    cacheDir: join(root, ".astro/cache"),
    devToolbar: { enabled: false },
    vite: { cacheDir: join(root, ".astro/vite"), server: { hmr: { server } } },
  });
  return handle;
}
