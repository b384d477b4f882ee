import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { JOB_VARIABLE } from "../../web/read-job.ts";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { codeOf } from "../../project/disk/system-error.ts";
import { CheckError, InputError } from "../../base/errors.ts";
import { V8_FLAGS } from "./node-flags.ts";
import { copy, remove } from "../../project/disk/write.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";

export interface AstroRun {
  /** The archive's routes in src/web/pages, or the books' in src/web/print/pages. */
  source: "site" | "print";
  /** Plain data, which routes get from `readJob`. */
  job: unknown;
  base?: string;
  site?: string;
}

interface Failure {
  name?: string;
  message?: string;
  stack?: string;
  code?: string;
  problem?: string;
  remedy?: string;
}

/** Builds the pages and returns the scratch folder that holds them. */
export async function runAstro(workspace: Workspace, { source, job, base, site }: AstroRun): Promise<string> {
  const root = makeRoot(linkedScratch(workspace, source));
  const [jobFile, outDir] = [join(root, "job.json"), join(root, "out")];
  writeFileSync(jobFile, JSON.stringify(job));
  const config = {
    configFile: false,
    logLevel: "error",
    root,
    srcDir: join(root, source === "site" ? "src/web" : "src/web/print"),
    publicDir: join(source === "site" ? PACKAGE_ROOT : root, "public"),
    outDir,
    cacheDir: join(root, "cache"),
    vite: { cacheDir: join(root, "cache/vite") },
    base,
    site,
  };
  const child = fork(join(PACKAGE_ROOT, "src/publish/astro/child.mjs"), [JSON.stringify(config)], {
    cwd: root,
    // Rendering makes much short-lived garbage, and a larger young generation collects it less often.
    execArgv: ["--max-semi-space-size=32", ...V8_FLAGS],
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    env: {
      ...withoutToolSettings(process.env),
      NODE_ENV: "production",
      ASTRO_TELEMETRY_DISABLED: "1",
      NO_COLOR: "1",
      [JOB_VARIABLE]: jobFile,
    },
  });
  let log = "";
  let failure: Failure | undefined;
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (text) => (log = (log + text).slice(-2000)));
  child.on("message", (message) => (failure = message as Failure));
  const forget = workspace.onExit(() => child.kill("SIGKILL"));
  const [code, signal] = await once(child, "close").finally(forget);
  if (code !== 0) throw errorFrom(failure, signal ?? `exit code ${code}`, log);
  return outDir;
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

/** Astro lets these variables override its own settings, and test runners and CI services set some of them. */
function withoutToolSettings(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !/^(BASE_URL|SITE|MODE|DEV|PROD|SSR)$/.test(name)));
}

function errorFrom(failure: Failure | undefined, ending: string, log: string): Error {
  if (/ENOSPC|no space left on device/i.test(`${failure?.code} ${failure?.message} ${log}`))
    return new CheckError("The disk is full.", "Nothing was replaced. Free some space and try again.");
  if (!failure) {
    const cause = /out of memory/i.test(log) ? "it ran out of memory" : ending;
    return new CheckError(`Astro stopped before the pages were built (${cause}).`, "Nothing was replaced. Try again.");
  }
  const { name, message, stack, code, problem, remedy } = failure;
  if (problem && remedy) return new (name === "InputError" ? InputError : CheckError)(problem, remedy);
  return Object.assign(new Error(message), { stack: `${stack}\n${log}`, code });
}
