import { fork } from "node:child_process";
import { once } from "node:events";
import { CheckError, InputError } from "../../base/errors.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { V8_FLAGS } from "./node-flags.ts";

interface Failure {
  name?: string;
  message?: string;
  stack?: string;
  code?: string;
  problem?: string;
  remedy?: string;
}

/** Runs the bundler or a renderer to its end. It is stopped with the workspace. */
export async function runProcess(
  workspace: Workspace,
  [program, ...args]: readonly string[],
  cwd: string,
  env: NodeJS.ProcessEnv = {},
): Promise<void> {
  const child = fork(program, args, {
    cwd,
    // Both make much short-lived garbage, and a larger young generation collects it less often.
    execArgv: ["--max-semi-space-size=32", ...V8_FLAGS],
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    env: {
      ...withoutToolSettings(process.env),
      NODE_ENV: "production",
      ASTRO_TELEMETRY_DISABLED: "1",
      NO_COLOR: "1",
      ...env,
    },
  });
  let log = "";
  let failure: Failure | undefined;
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (text) => (log = (log + text).slice(-2000)));
  child.on("message", (message) => (failure = message as Failure));
  const forget = workspace.onExit(() => child.kill("SIGKILL"));
  const [code, signal] = await once(child, "close").finally(forget);
  if (code !== 0) throw errorFrom(failure, signal ?? `exit code ${code}`, log);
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
