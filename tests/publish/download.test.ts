import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { downloadBrowser } from "../../src/publish/browsers/download.ts";
import { findBrowsers } from "../../src/publish/browsers/find.ts";
import { tempFolder } from "../support/folders.ts";

const version = "150.0.1.2";
const INSIDE = "chrome-headless-shell-linux64";
const ARCHIVE = zipSync({
  [INSIDE]: { "data.pak": randomBytes(300_000), "chrome-headless-shell": Buffer.from("#!/bin/sh\necho whole\n") },
});

/** A local stand-in for the download site, which cuts its first few answers short. */
async function standIn(cuts: number) {
  const server = createServer((_, response) => {
    response.writeHead(200, { "content-length": ARCHIVE.length });
    if (cuts-- > 0) response.write(ARCHIVE.subarray(0, 1000), () => response.destroy());
    else response.end(ARCHIVE);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  for (const name of ["no_proxy", "npm_config_no_proxy"]) vi.stubEnv(name, "*");
  return { version, baseUrl: `http://127.0.0.1:${server.address().port}` };
}
afterEach(() => void vi.unstubAllEnvs());

const downloadedIn = async (cache: string) => (await findBrowsers(cache)).filter((path) => path.startsWith(cache));

describe.runIf(process.platform === "linux" && process.arch === "x64")("a browser's download", () => {
  test("is tried again when the connection is cut", async () => {
    const path = await downloadBrowser(tempFolder({}), false, await standIn(2));
    expect(execFileSync(path, { encoding: "utf8" })).toBe("whole\n");
  });

  test("that keeps failing leaves nothing in the way of the next run", async () => {
    const [cache, site] = [tempFolder({}), await standIn(3)];
    await expect(downloadBrowser(cache, false, site)).rejects.toThrow(/aborted/);
    expect(await downloadedIn(cache)).toEqual([]);
    expect([await downloadBrowser(cache, false, site)]).toEqual(await downloadedIn(cache));
  });

  test("replaces one that was left half unpacked", async () => {
    const program = `chrome-headless-shell/linux-${version}/${INSIDE}/chrome-headless-shell`;
    const cache = tempFolder({ [program]: "#!/bin/s", [`chrome-headless-shell/${version}-${INSIDE}.zip`]: "PK" });
    execFileSync("chmod", ["+x", join(cache, program)]);
    expect(await downloadedIn(cache)).toEqual([]);
    const path = await downloadBrowser(cache, false, await standIn(0));
    expect([await downloadedIn(cache), execFileSync(path, { encoding: "utf8" })]).toEqual([[path], "whole\n"]);
    expect(readdirSync(dirname(dirname(dirname(path))))).toEqual([`linux-${version}`]);
  });
});
