import { spawnSync } from "node:child_process";
import { accessSync, constants, lstatSync, readlinkSync, rmdirSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import type { Browser } from "puppeteer-core";
import { CheckError, InputError } from "../base/errors.ts";

export interface BrowserOptions {
  /** The path of Chrome, Chromium or Edge. It comes before every other place. */
  browser?: string;
  /** A folder for its profile. Without one it takes a temporary folder, which a killed run leaves behind. */
  profile?: string;
  /** Hears about an installation, which can take a minute. */
  note?: (message: string) => void;
}

const OLDEST_VERSION = 131;
const DOWNLOADS = join(homedir(), ".cache", "zebrapress", "browsers");
const REMEDY =
  `Install Chrome, Chromium or Edge ${OLDEST_VERSION} or later (on Debian: apt-get install chromium), ` +
  "or give its path with --browser or PUPPETEER_EXECUTABLE_PATH. The puzzles already made are kept.";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome", "chrome", "microsoft-edge"];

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

const isRoot = (): boolean => process.getuid?.() === 0;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function onPath(command: string): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, process.platform === "win32" ? `${command}.exe` : command));
}

function usualPlaces(): string[] {
  if (process.platform === "darwin")
    return ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
      ["Google Chrome", "Chromium", "Microsoft Edge"].map((app) => join(folder, `${app}.app/Contents/MacOS`, app)),
    );
  if (process.platform === "win32") {
    const { PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": older } = process.env;
    const programs = [
      "Google/Chrome/Application/chrome.exe",
      "Chromium/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ];
    return [PROGRAMFILES, older, LOCALAPPDATA].flatMap((folder) =>
      folder ? programs.map((program) => join(folder, program)) : [],
    );
  }
  return ["/usr/bin/chromium", "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium"];
}

/** The browser that the user named, if any. A wrong name is an error, not a reason to take another. */
export function namedBrowser({ browser }: BrowserOptions): string | undefined {
  const named = browser ?? (process.env.PUPPETEER_EXECUTABLE_PATH || undefined);
  if (named === undefined) return undefined;
  const path = [resolve(named), ...onPath(named)].find(isProgram);
  const source = browser === undefined ? "PUPPETEER_EXECUTABLE_PATH" : "--browser";
  if (!path) throw new InputError(`${source} names "${named}", but there is no such program.`, REMEDY);
  return path;
}

/** The named browser, one on PATH or in its usual place, or a copy downloaded earlier. */
async function findBrowser(options: BrowserOptions = {}): Promise<string | undefined> {
  const found = namedBrowser(options) ?? [...COMMANDS.flatMap(onPath), ...usualPlaces()].find(isProgram);
  if (found) return found;
  const { getInstalledBrowsers } = await import("@puppeteer/browsers");
  return (await getInstalledBrowsers({ cacheDir: DOWNLOADS })).map((copy) => copy.executablePath).find(isProgram);
}

function installWithApt(): void {
  const apt = (...args: string[]): boolean =>
    spawnSync("apt-get", ["-qq", "-o", "DPkg::Lock::Timeout=120", ...args], {
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
      stdio: "ignore",
    }).status === 0;
  // A fresh machine has no package lists. One unreachable source fails the update, but the rest may do.
  apt("update");
  apt("install", "-y", "--no-install-recommends", "chromium");
}

async function download(): Promise<string> {
  const { Browser, detectBrowserPlatform, install, resolveBuildId } = await import("@puppeteer/browsers");
  const platform = detectBrowserPlatform();
  if (!platform) throw new Error("there is no download for this system");
  const browser = Browser.CHROMEHEADLESSSHELL;
  const buildId = await resolveBuildId(browser, platform, "stable");
  return (await install({ browser, buildId, cacheDir: DOWNLOADS })).executablePath;
}

/** The path of a browser, which is installed if there is none. */
export async function ensureBrowser(options: BrowserOptions = {}): Promise<string> {
  let found = await findBrowser(options);
  if (!found && isRoot() && onPath("apt-get").some(isProgram)) {
    options.note?.("No browser was found. Installing Chromium with apt-get.");
    installWithApt();
    found = await findBrowser(options);
  }
  if (found) return found;
  options.note?.(`No browser was found. Downloading chrome-headless-shell into ${DOWNLOADS}.`);
  try {
    return await download();
  } catch (error) {
    throw new CheckError(`Printing needs a browser, and none could be installed: ${firstLine(error)}`, REMEDY);
  }
}

export const firstLine = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).trim().split("\n")[0];

/** Starts a headless browser. It talks over a pipe, so it ends with this process however that ends. */
export async function launchBrowser(options: BrowserOptions = {}): Promise<Browser> {
  const [executablePath, { launch }] = await Promise.all([ensureBrowser(options), import("puppeteer-core")]);
  let browser: Browser;
  try {
    browser = await launch({
      executablePath,
      headless: executablePath.includes("headless-shell") ? "shell" : true,
      pipe: true,
      userDataDir: options.profile,
      waitForInitialPage: false,
      args: [...FLAGS, ...(isRoot() ? ["--no-sandbox"] : [])],
      protocolTimeout: 30 * 60_000,
      // Puppeteer would exit at once on a signal, before the work folder is cleared up.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (error) {
    throw new CheckError(`The browser ${executablePath} did not start: ${firstLine(error)}`, REMEDY);
  }
  const version = Number(/\/(\d+)/.exec(await browser.version())?.[1]);
  if (version < OLDEST_VERSION) {
    await browser.close();
    throw new CheckError(`The browser ${executablePath} is version ${version}, which is too old.`, REMEDY);
  }
  return browser;
}

/** Ends a browser at once, and removes the temporary folder of its socket, as it would have done itself. */
export function killBrowser(browser: Browser, profile: string): void {
  const link = join(profile, "SingletonSocket");
  const home = lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() ? dirname(readlinkSync(link)) : undefined;
  browser.process()?.kill("SIGKILL");
  if (home === undefined) return;
  for (const name of ["SingletonSocket", "SingletonCookie"]) rmSync(join(home, name), { force: true });
  rmdirSync(home);
}
