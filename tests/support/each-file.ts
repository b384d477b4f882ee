// Vitest runs this before each file. Files share a process, so each clears up after itself.
import { setFlagsFromString } from "node:v8";
import { afterAll, vi } from "vitest";
import { V8_FLAGS } from "../../src/cli/node-flags.ts";
import { removeTempFolders } from "./temp-folders.ts";

for (const flag of V8_FLAGS) setFlagsFromString(flag);

afterAll(() => {
  removeTempFolders();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
