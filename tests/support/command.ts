import { format } from "node:util";
import { vi } from "vitest";
import { runCommand } from "../../src/cli/main.ts";
import type { Ended } from "./folders.ts";

/** Runs a command in this process, which costs far less than starting one. Only one may run at a time. */
export async function command(cwd: string, args: string | string[], npmEnv?: NodeJS.ProcessEnv): Promise<Ended> {
  const said = { stdout: "", stderr: "" };
  const spies = (["stdout", "stderr"] as const).flatMap((name) => [
    vi.spyOn(process[name], "write").mockImplementation((text, done: unknown) => {
      said[name] += text;
      if (typeof done === "function") done();
      return true;
    }),
    vi
      .spyOn(console, name === "stdout" ? "log" : "error")
      .mockImplementation((...parts) => void (said[name] += `${format(...parts)}\n`)),
  ]);
  const home = process.cwd();
  process.chdir(cwd);
  try {
    await runCommand(typeof args === "string" ? args.split(" ") : args, npmEnv);
    return { code: Number(process.exitCode ?? 0), ...said };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}
