// A renderer is Astro's bundle of our routes, with their scripts and styles. It is the same for every user, so it comes
// with the package. A clone whose source has changed since it was compiled makes one for each state of the source.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { programDigest } from "../../project/disk/cache.ts";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { remove, rename } from "../../project/disk/write.ts";

/** The folder whose pages/ has the routes. */
const SOURCES = { site: "src/web", print: "src/web/print", workbench: "src/workbench/ui" };
export type RendererKind = keyof typeof SOURCES;

export const SHIPPED_RENDERERS = join(PACKAGE_ROOT, "lib/renderers");
const MADE_RENDERERS = join(PACKAGE_ROOT, "node_modules/.cache/zebrapress");

/** Another run may still be using a renderer that is younger than this. */
const SPARED_MS = 60 * 60_000;

/** Changes whenever the renderer could. */
export const rendererName = (kind: RendererKind): string => `${kind}-${programDigest()}`;

async function bundle(kind: RendererKind, renderer: string): Promise<void> {
  mkdirSync(MADE_RENDERERS, { recursive: true });
  for (const other of readdirSync(MADE_RENDERERS).map((name) => join(MADE_RENDERERS, name)))
    if (Date.now() - (statSync(other, { throwIfNoEntry: false })?.mtimeMs ?? 0) > SPARED_MS) remove(other);
  const root = mkdtempSync(join(MADE_RENDERERS, "project-"));
  // Astro lets these variables override its own settings, and test runners set some of them.
  const kept = Object.entries(process.env).filter(([name]) => !/^(BASE_URL|SITE|MODE|DEV|PROD|SSR)$/.test(name));
  const env = { ...Object.fromEntries(kept), NODE_ENV: "production", ASTRO_TELEMETRY_DISABLED: "1" };
  const args = [
    join(PACKAGE_ROOT, "src/publish/astro/bundler.mjs"),
    join(PACKAGE_ROOT, SOURCES[kind], "pages"),
    root,
    kind,
  ];
  try {
    await promisify(execFile)(process.execPath, args, { cwd: root, env });
    rename(join(root, "dist"), renderer);
  } catch (error) {
    // Another run may have made it first.
    if (!existsSync(renderer)) throw error;
  } finally {
    remove(root);
  }
}

/** The folder of the renderer that was made from this very source. */
export async function rendererFor(kind: RendererKind): Promise<string> {
  const [shipped, made] = [SHIPPED_RENDERERS, MADE_RENDERERS].map((home) => join(home, rendererName(kind)));
  if (existsSync(shipped)) return shipped;
  if (!existsSync(made)) await bundle(kind, made);
  return made;
}
