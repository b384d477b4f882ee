// We use puppeteer-core, since puppeteer downloads its browser in an install script. That fails on closed networks,
// and npm 12 does not run it.
import { execFile } from "node:child_process";
import { lstatSync, mkdtempSync, readlinkSync, rmdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Browser } from "puppeteer-core";
import { CheckError } from "../base/errors.ts";
import { remove } from "../project/disk/write.ts";
import { DOWNLOADS, OLDEST_VERSION, REMEDY, findBrowsers, namedBrowser } from "./browsers/find.ts";
import { installBrowser, isRoot } from "./browsers/install.ts";

export interface BrowserOptions {
  /** The path of Chrome, Chromium or Edge. It comes before every other place. */
  browser?: string;
  /** A folder for its profile. Without one it takes a temporary folder, which a killed run leaves behind. */
  profile?: string;
  /** Hears about an installation, which can take a minute. */
  note?: (message: string) => void;
  /** Hears that a browser has been found, and is being started. */
  onLaunch?: () => void;
}

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // No window, address bar or spare tab is ever used, and together they cost a second and 150 MB.
  "--no-startup-window",
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,BackForwardCache",
  // Hinting rounds each letter's width to whole pixels, which spoils the spacing of print.
  "--font-render-hinting=none",
];

const START_MS = 60_000;

/** The browsers to try in turn: the one that the user named, or all that are here, or one that is installed now. */
export async function ensureBrowsers(options: BrowserOptions = {}): Promise<string[]> {
  const named = namedBrowser(options);
  const found = named ? [named] : await findBrowsers();
  return found.length > 0 ? found : [await installBrowser(options.note)];
}

/** Over a pipe, Puppeteer drops what a browser says as it fails. So it is started once more, and listened to. */
function ownError(path: string, flags: readonly string[]): Promise<string> {
  const profile = mkdtempSync(join(tmpdir(), "zebrapress-browser-"));
  const args = [...flags, "--headless", `--user-data-dir=${profile}`];
  return new Promise<string>((resolve) =>
    execFile(path, args, { timeout: 5000, killSignal: "SIGKILL" }, (error, stdout, stderr) => {
      const lines = `${stderr}\n${stdout}`.split("\n").filter((line) => line.trim() !== "");
      const fatal = lines.filter((line) => line.includes("FATAL"));
      const said = (fatal.length > 0 ? fatal : lines).slice(0, 3).map((line) => line.replace(/^\[.*?\] */, "").trim());
      resolve(
        said.join(" ").slice(0, 600) || `it ended without a word (${error?.signal ?? `code ${error?.code ?? 0}`})`,
      );
    }),
  ).finally(() => remove(profile));
}

/** The browser, or why it will not do. It talks over a pipe, so it ends with this process however that ends. */
async function tryToStart(
  path: string,
  sandbox: boolean,
  { profile, onLaunch }: BrowserOptions,
): Promise<Browser | string> {
  const { launch } = await import("puppeteer-core");
  const args = sandbox ? FLAGS : [...FLAGS, "--no-sandbox"];
  onLaunch?.();
  const stuck = new AbortController();
  const timer = setTimeout(() => stuck.abort(), START_MS);
  try {
    const browser = await launch({
      executablePath: path,
      headless: path.includes("headless-shell") ? "shell" : true,
      pipe: true,
      userDataDir: profile,
      waitForInitialPage: false,
      args: [...args],
      protocolTimeout: 30 * 60_000,
      signal: stuck.signal,
      // Puppeteer would exit at once on a signal, before the work folder is cleared up.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
    const version = Number(/\/(\d+)/.exec(await browser.version())?.[1]);
    if (!(version < OLDEST_VERSION)) return browser;
    await browser.close();
    return `is version ${version}, which is too old.`;
  } catch {
    return `did not start: ${stuck.signal.aborted ? "it gave no answer in a minute." : await ownError(path, args)}`;
  } finally {
    clearTimeout(timer);
  }
}

/** Starts the first browser that will start, headless. */
export async function launchBrowser(options: BrowserOptions = {}): Promise<Browser> {
  const failures: string[] = [];
  for (const path of await ensureBrowsers(options)) {
    let outcome = await tryToStart(path, !isRoot(), options);
    // Ubuntu allows a sandbox only to browsers that were installed as packages.
    if (typeof outcome === "string" && outcome.includes("No usable sandbox") && path.startsWith(DOWNLOADS)) {
      options.note?.("This system allows the downloaded browser no sandbox. It prints your pages without one.");
      outcome = await tryToStart(path, false, options);
    }
    if (typeof outcome !== "string") return outcome;
    failures.push(`The browser ${path} ${outcome}`);
  }
  throw new CheckError(failures.join("\n"), REMEDY);
}

/** Ends a browser at once, and removes the temporary folder of its socket, as it would have done itself. */
export function killBrowser(browser: Browser, profile: string): void {
  const link = join(profile, "SingletonSocket");
  const home = lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() ? dirname(readlinkSync(link)) : undefined;
  browser.process()?.kill("SIGKILL");
  if (home === undefined) return;
  for (const name of ["SingletonSocket", "SingletonCookie"]) remove(join(home, name));
  rmdirSync(home);
}
