// Puppeteer's own installer waits for ever on a cut connection, and on Node 26 it stops midway through unzipping.
import { mkdirSync, mkdtempSync, renameSync, writeFileSync } from "node:fs";
import { get as httpGet, type IncomingMessage } from "node:http";
import { get as httpsGet } from "node:https";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import * as browsers from "@puppeteer/browsers";
import { unzipSync } from "fflate";
import { ProxyAgent } from "proxy-agent";
import { remove } from "../../project/disk/write.ts";
import { archiveOf } from "./find.ts";

const TRIES = 3;
const SILENCE_MS = 60_000;

async function archiveAt(url: URL): Promise<Record<string, Uint8Array>> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const request = (url.protocol === "http:" ? httpGet : httpsGet)(url, { agent: new ProxyAgent() }, resolve);
    request.on("error", reject).setTimeout(SILENCE_MS, () => request.destroy(new Error("the download stalled")));
  });
  const bytes = await buffer(response);
  if (response.statusCode !== 200) throw new Error(`${url.href} answered ${response.statusCode}`);
  return unzipSync(bytes, { filter: ({ name }) => !name.endsWith("/") && !name.includes("..") });
}

/** Downloads chrome-headless-shell and returns its path. Its folder appears whole or not at all. */
export async function downloadBrowser(
  cacheDir: string,
  installDeps: boolean,
  { version = "stable", baseUrl }: { version?: string; baseUrl?: string } = {},
): Promise<string> {
  const platform = browsers.detectBrowserPlatform();
  if (!platform) throw new Error("there is no download for this system");
  const browser = browsers.Browser.CHROMEHEADLESSSHELL;
  const buildId = await browsers.resolveBuildId(browser, platform, version);
  const url = browsers.getDownloadUrl(browser, platform, buildId, baseUrl);
  const fetched = (tries: number): ReturnType<typeof archiveAt> =>
    tries > 1 ? archiveAt(url).catch(() => fetched(tries - 1)) : archiveAt(url);
  const files = await fetched(TRIES);

  const home = new browsers.Cache(cacheDir).installationDir(browser, platform, buildId);
  mkdirSync(dirname(home), { recursive: true });
  const partial = mkdtempSync(join(dirname(home), "partial"));
  try {
    for (const [name, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(partial, name)), { recursive: true });
      writeFileSync(join(partial, name), bytes, { mode: 0o755 });
    }
    remove(home);
    renameSync(partial, home);
    remove(archiveOf({ path: home, buildId }, url));
  } finally {
    remove(partial);
  }
  // With the browser in place, this only adds the system's libraries that it needs.
  return (await browsers.install({ browser, buildId, cacheDir, installDeps, baseUrl })).executablePath;
}
