import { existsSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { CheckError, InputError } from "../../base/errors.ts";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { codeOf } from "../../project/disk/system-error.ts";
import { copy, remove } from "../../project/disk/write.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { runProcess } from "./process.ts";

export const BUNDLER = "src/publish/astro/child.mjs";

/** Has Astro bundle the pages of a folder of ours. Returns a scratch folder that holds server/ and client/. */
export async function bundle(workspace: Workspace, source: string): Promise<string> {
  const root = makeRoot(linkedScratch(workspace, "bundle"));
  const config = {
    configFile: false,
    logLevel: "error",
    root,
    srcDir: join(root, source),
    outDir: join(root, "out"),
    cacheDir: join(root, "cache"),
    vite: { cacheDir: join(root, "cache/vite") },
  };
  await runProcess(workspace, [join(PACKAGE_ROOT, BUNDLER), JSON.stringify(config)], root);
  return config.outDir;
}

/** Vite takes whatever follows one of these in a path for a query. */
const UNSAFE = /[#?]/;

/** Astro needs a project folder from which it can find its own packages, so the scratch folder has a link to them. */
export function linkedScratch(workspace: Workspace, source: string): string {
  const [sign] = UNSAFE.exec(PACKAGE_ROOT) ?? [];
  if (sign)
    throw new InputError(
      `Zebrapress is installed in ${PACKAGE_ROOT}, and Astro cannot run from a path with "${sign}" in it.`,
      "Rename that folder, or install Zebrapress globally: your own folder may have any name.",
    );
  const packages = dirname(dirname(createRequire(join(PACKAGE_ROOT, "package.json")).resolve("astro/package.json")));
  const linked = (scratch: string): string | undefined => {
    try {
      symlinkSync(packages, join(scratch, "node_modules"), "junction");
      return scratch;
    } catch (error) {
      if (codeOf(error) === "ENOSPC") throw error;
      return undefined;
    }
  };
  const temporary = (): string => {
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), "zebrapress-astro-")));
    workspace.onExit(() => remove(scratch));
    return scratch;
  };
  // A network drive or a memory stick may hold no links, but the system's temporary folder does.
  const near = UNSAFE.test(workspace.folder) ? undefined : linked(workspace.scratch(`astro-${source}`));
  const scratch = near ?? linked(temporary());
  if (scratch) return scratch;
  throw new CheckError(
    `Astro needs a link to ${packages}, and none can be made here or in ${tmpdir()}.`,
    "Install Zebrapress on this computer's own disk: your own folder may stay where it is.",
  );
}

function makeRoot(scratch: string): string {
  const root = join(scratch, "project");
  mkdirSync(root);
  // Astro loses a component's styles and scripts when it lies in another top-level folder than the project, as
  // /usr/lib does from /home.
  copy(join(PACKAGE_ROOT, "src"), join(root, "src"));
  // An installer may have put our other packages inside ours, not beside Astro.
  const nested = join(PACKAGE_ROOT, "node_modules");
  if (existsSync(nested)) symlinkSync(nested, join(root, "node_modules"), "junction");
  writeFileSync(join(root, "package.json"), '{"type":"module"}');
  writeFileSync(join(root, "tsconfig.json"), "{}");
  return root;
}
