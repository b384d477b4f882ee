import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { launchBrowser } from "../../src/publish/browser.ts";
import { findBrowsers } from "../../src/publish/browsers/find.ts";
import { installBrowser } from "../../src/publish/browsers/install.ts";
import { tempFolder, write } from "../support/folders.ts";

// Nothing here installs or downloads: apt-get is a script that keeps a log, and the download is a stand-in.
const { confirm, install, system } = vi.hoisted(() => ({
  confirm: vi.fn(),
  install: vi.fn(async () => "downloaded"),
  system: { release: "ID=debian", only: undefined as string | undefined },
}));
vi.mock("@clack/prompts", () => ({ confirm, isCancel: () => false }));
vi.mock("../../src/publish/browsers/download.ts", () => ({ downloadBrowser: install }));
vi.mock("node:fs", async (original) => {
  const real = await original<typeof import("node:fs")>();
  const isRelease = (path: string): boolean => path === "/etc/os-release";
  return {
    ...real,
    existsSync: (path: string) => isRelease(path) || real.existsSync(path),
    readFileSync: (path: string, as: "utf8") => (isRelease(path) ? system.release : real.readFileSync(path, as)),
    accessSync: (path: string, mode: number) => real.accessSync(path.startsWith(system.only ?? "") ? path : "", mode),
  };
});

const script = (body: string): string => `#!/bin/sh\n${body}\n`;
const NO_SANDBOX = script('echo "[1:1:FATAL:zygote.cc(1)] No usable sandbox!" >&2; exit 1');

/** A machine that has these programs and no others. */
function machine(programs: Record<string, string>): string {
  const folder = tempFolder(programs);
  for (const name of Object.keys(programs)) chmodSync(join(folder, name), 0o755);
  vi.stubEnv("PATH", (system.only = folder));
  return folder;
}

/** A machine with apt-get and no browser, as root. Returns what apt-get was asked. */
function bareMachine(simulated = "Inst chromium"): () => string {
  const apt = script(`echo "$*" >> "$PATH/log"
    case "$*" in *--simulate*) echo "${simulated}";; *install*) /bin/cp "$0" "$PATH/chromium";; esac`);
  const folder = machine({ "apt-get": apt });
  write(folder, { log: "" });
  vi.spyOn(process as { getuid(): number }, "getuid").mockReturnValue(0);
  return () => readFileSync(join(folder, "log"), "utf8");
}

const terminal = (isTTY: boolean): void => [process.stdin, process.stderr].forEach((stream) => (stream.isTTY = isTTY));

beforeEach(() => {
  terminal(false);
  for (const name of ["npm_package_json", "ZEBRAPRESS_NO_INSTALL"]) vi.stubEnv(name, undefined);
});
afterEach(() => {
  vi.unstubAllEnvs().restoreAllMocks().clearAllMocks();
  Object.assign(system, { release: "ID=debian", only: undefined });
});

describe.runIf(process.platform === "linux")("starting a browser", () => {
  test("passes over one that will not start", async () => {
    const [real, path] = [process.env.PUPPETEER_EXECUTABLE_PATH ?? (await findBrowsers())[0], process.env.PATH];
    vi.stubEnv("PUPPETEER_EXECUTABLE_PATH", undefined);
    machine({ chromium: NO_SANDBOX, "google-chrome": script(`export PATH="${path}"; exec "${real}" "$@"`) });
    const browser = await launchBrowser();
    expect(browser.process()?.spawnfile).toMatch(/google-chrome$/);
    await browser.close();
  });

  test("ends with each one's own error, and takes Ubuntu's stub for none", async () => {
    vi.stubEnv("PUPPETEER_EXECUTABLE_PATH", undefined);
    machine({
      chromium: NO_SANDBOX,
      "chromium-browser": script('exec /snap/bin/chromium "$@"'),
      "google-chrome": script('echo "libnss3.so: cannot open" >&2; exit 127'),
    });
    await expect(launchBrowser()).rejects.toThrow(
      /chromium did not start: No usable sandbox!\n.*google-chrome did not start: libnss3.so: cannot open\nInstall/,
    );
    expect(install).not.toHaveBeenCalled();
  });
});

describe.runIf(process.platform === "linux")("installing a browser", () => {
  beforeEach(() => void vi.spyOn(process, "arch", "get").mockReturnValue("x64"));

  test.each([
    ["with no terminal", false, undefined],
    ["from a clone's npm script", true, join(PACKAGE_ROOT, "package.json")],
  ])("is automatic %s", async (_, isTTY, manifest) => {
    bareMachine();
    terminal(isTTY);
    vi.stubEnv("npm_package_json", manifest);
    expect(existsSync(await installBrowser())).toBe(true);
    expect([confirm.mock.calls, install.mock.calls]).toEqual([[], []]);
  });

  test("waits for a yes on a terminal", async () => {
    const asked = bareMachine();
    terminal(true);
    confirm.mockResolvedValueOnce(false).mockResolvedValueOnce(true);
    await expect(installBrowser()).rejects.toThrow("none was installed");
    expect([asked(), install.mock.calls]).toEqual(["", []]);
    expect(await installBrowser()).toMatch(/chromium$/);
  });

  test("can be forbidden", async () => {
    const asked = bareMachine();
    vi.stubEnv("ZEBRAPRESS_NO_INSTALL", "1");
    await expect(installBrowser()).rejects.toThrow("forbids");
    expect([asked(), install.mock.calls]).toEqual(["", []]);
  });

  test.each([
    ["ID=ubuntu", "Inst chromium"],
    ["ID=pop\nID_LIKE=ubuntu", "Inst snapd"],
  ])("downloads one where the package is a snap's stub (%j)", async (release, simulated) => {
    const asked = bareMachine(simulated);
    system.release = release;
    expect(await installBrowser()).toBe("downloaded");
    expect(asked()).not.toMatch(/120 install/);
  });

  test("downloads no x86-64 build on arm64", async () => {
    machine({});
    vi.spyOn(process, "arch", "get").mockReturnValue("arm64");
    await expect(installBrowser()).rejects.toThrow("(arm64)");
    expect(install).not.toHaveBeenCalled();
  });
});
