import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { InputError } from "../../base/errors.ts";

export const OLDEST_VERSION = 131;
export const DOWNLOADS = join(homedir(), ".cache", "zebrapress", "browsers");
export const REMEDY =
  `Install Chrome, Chromium or Edge ${OLDEST_VERSION} or later (on Debian: apt-get install chromium), ` +
  "or give its path with --browser or PUPPETEER_EXECUTABLE_PATH. The puzzles already made are kept.";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome", "chrome", "microsoft-edge"];

const SNAP = "/snap/bin/chromium";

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
  return ["/usr/bin/chromium", "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", SNAP];
}

/** The browser that the user named, if any. A wrong name is an error, not a reason to take another. */
export function namedBrowser({ browser }: { browser?: string }): string | undefined {
  const named = browser ?? (process.env.PUPPETEER_EXECUTABLE_PATH || undefined);
  if (named === undefined) return undefined;
  const path = [resolve(named), ...onPath(named)].find(isProgram);
  const source = browser === undefined ? "PUPPETEER_EXECUTABLE_PATH" : "--browser";
  if (!path) throw new InputError(`${source} names "${named}", but there is no such program.`, REMEDY);
  return path;
}

export const hasCommand = (command: string): boolean => onPath(command).some(isProgram);

/** Ubuntu's package is a short script that starts a snap, or tells you to install it. */
const isEmptyStub = (path: string): boolean =>
  statSync(path).size < 20_000 && readFileSync(path, "utf8").includes(SNAP) && !isProgram(SNAP);

/** Puppeteer's installer deletes a download's archive once it is unpacked, so one that is left marks a broken copy. */
export const archiveOf = ({ path, buildId }: { path: string; buildId: string }, url: URL): string =>
  join(dirname(path), `${buildId}-${basename(url.pathname)}`);

/** The browsers on PATH, those in their usual places, and copies downloaded earlier. Each comes once. */
export async function findBrowsers(cacheDir = DOWNLOADS): Promise<string[]> {
  const { getDownloadUrl, getInstalledBrowsers } = await import("@puppeteer/browsers");
  const downloaded = (await getInstalledBrowsers({ cacheDir }))
    .filter((copy) => !existsSync(archiveOf(copy, getDownloadUrl(copy.browser, copy.platform, copy.buildId))))
    .map((copy) => copy.executablePath);
  const found = [...COMMANDS.flatMap(onPath), ...usualPlaces(), ...downloaded].filter(isProgram);
  const real = found.map((path) => realpathSync(path));
  return found.filter((path, index) => real.indexOf(real[index]) === index && !isEmptyStub(path));
}
