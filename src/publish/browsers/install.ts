import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { CheckError } from "../../base/errors.ts";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { DOWNLOADS, REMEDY, findBrowsers, hasCommand } from "./find.ts";

export const isRoot = (): boolean => process.getuid?.() === 0;

export const firstLine = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).trim().split("\n")[0];

const none = (why: string): CheckError => new CheckError(`Printing needs a browser, and ${why}`, REMEDY);

/** A person at a terminal is asked, unless they ran one of a clone's npm scripts, which promise to set it up. */
async function askFirst(message: string): Promise<void> {
  const inClone = process.env.npm_package_json === join(PACKAGE_ROOT, "package.json");
  if (inClone || !process.stdin.isTTY || !process.stderr.isTTY) return;
  const { confirm, isCancel } = await import("@clack/prompts");
  const answer = await confirm({ message: `No browser was found. ${message}`, output: process.stderr });
  if (isCancel(answer)) process.exit(130);
  if (!answer) throw none("none was installed.");
}

/** What it printed. Its failure shows later, as a browser that is not there. */
const apt = (...args: string[]): Promise<string> =>
  promisify(execFile)("apt-get", ["-qq", "-o", "DPkg::Lock::Timeout=120", ...args], {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    maxBuffer: Infinity,
  }).then(
    ({ stdout }) => stdout,
    () => "",
  );

const OS_RELEASE = "/etc/os-release";
const isUbuntu = (): boolean => existsSync(OS_RELEASE) && /^ID="?ubuntu/m.test(readFileSync(OS_RELEASE, "utf8"));

/** On Ubuntu, and on some systems made from it, the package is only a stub for a snap. */
async function installChromium(): Promise<void> {
  const install = ["install", "-y", "--no-install-recommends", "chromium"];
  if (!/snap/.test(await apt("--simulate", ...install))) await apt(...install);
}

/** Google builds it for x86-64, and for Apple's own processors. */
const canDownload = (): boolean => process.platform === "darwin" || ["x64", "ia32"].includes(process.arch);

/** Installs a browser if that is allowed, and returns its path. */
export async function installBrowser(note?: (message: string) => void): Promise<string> {
  if (!["", "0", "false"].includes(process.env.ZEBRAPRESS_NO_INSTALL ?? ""))
    throw none("--no-install or ZEBRAPRESS_NO_INSTALL forbids installing one.");
  const withApt = isRoot() && hasCommand("apt-get");
  const packaged = withApt && !isUbuntu();
  if (packaged) {
    await askFirst("Install Chromium with apt-get?");
    note?.("No browser was found. Installing Chromium with apt-get.");
    // A fresh machine has no package lists. One unreachable source fails the update, but the rest may do.
    await apt("update");
    await installChromium();
    const [installed] = await findBrowsers();
    if (installed) return installed;
  }
  if (!canDownload()) throw none(`there is none to download for this processor (${process.arch}).`);
  const what = `chrome-headless-shell into ${DOWNLOADS}${withApt ? ", and its libraries with apt-get" : ""}`;
  await askFirst(`Download ${what}?`);
  note?.(`No browser was found. Downloading ${what}.`);
  if (withApt && !packaged) await apt("update");
  try {
    const { downloadBrowser } = await import("./download.ts");
    return await downloadBrowser(DOWNLOADS, withApt);
  } catch (error) {
    throw none(`none could be installed: ${firstLine(error)}`);
  }
}
