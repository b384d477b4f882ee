// Astro's bundle of our routes, with their scripts and styles, is the same for every user. It comes with the package,
// and a checkout makes it once for each state of the source.
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { copy, remove, rename } from "../../project/disk/write.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { codeDigest, treeDigest } from "../../project/disk/digests.ts";
import { bundle, BUNDLER } from "./bundle.ts";

/** The folder whose pages/ has the routes, and what else goes into the bundle. */
const SOURCES = {
  site: ["src/web"],
  print: ["src/web/print", "src/web/render/entry.ts"],
};

export type Source = keyof typeof SOURCES;

export const SHIPPED_RENDERERS = join(PACKAGE_ROOT, "lib", "renderers");

/** Another run may still be using a renderer that is younger than this. */
const SPARED_MS = 60 * 60_000;

const names = new Map<Source, string>();

/** Changes whenever the renderer could. */
export function rendererName(source: Source): string {
  if (!names.has(source)) names.set(source, `${source}-${codeDigest([...SOURCES[source], BUNDLER])}`);
  return names.get(source)!;
}

const sealOf = (renderer: string): string => treeDigest(renderer, ["server", "client"]);

const isWhole = (renderer: string): boolean =>
  existsSync(join(renderer, "seal")) && readFileSync(join(renderer, "seal"), "utf8") === sealOf(renderer);

/** A checkout's renderers serve every folder that it builds. */
function homeFor({ cache }: Workspace): string {
  try {
    accessSync(join(PACKAGE_ROOT, "node_modules", "astro"), constants.W_OK);
    return join(PACKAGE_ROOT, "node_modules", ".cache", "zebrapress");
  } catch {
    return join(cache, "renderers");
  }
}

/** Runs in other folders may be doing the same, so it appears whole, and the first one stays. */
function keep(made: string, home: string, name: string): void {
  const [incoming, kept] = [join(home, `${name}.${process.pid}`), join(home, name)];
  mkdirSync(home, { recursive: true });
  for (const other of readdirSync(home)) {
    const age = Date.now() - (statSync(join(home, other), { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (other.split("-")[0] === name.split("-")[0] && age > SPARED_MS) remove(join(home, other));
  }
  try {
    copy(made, incoming);
    writeFileSync(join(incoming, "seal"), sealOf(made));
    if (isWhole(kept)) return;
    remove(kept);
    rename(incoming, kept);
  } catch (error) {
    if (!isWhole(kept)) throw error;
  } finally {
    remove(incoming);
  }
}

/** The folder of a renderer that is whole and made from this very source. */
export async function rendererFor(workspace: Workspace, source: Source): Promise<string> {
  const [name, home] = [rendererName(source), homeFor(workspace)];
  const found = [SHIPPED_RENDERERS, home].map((place) => join(place, name)).find(isWhole);
  if (found) return found;
  keep(await bundle(workspace, SOURCES[source][0]), home, name);
  return join(home, name);
}
