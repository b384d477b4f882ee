import { spawn, type ChildProcess } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { silent, type Reporter } from "../../src/base/report.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { emptyFolder } from "./temp-folders.ts";

export const BIN = join(PACKAGE_ROOT, "bin", "zebrapress.mjs");

export function write(folder: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

export function tempFolder(files: Record<string, string> = {}): string {
  const folder = emptyFolder();
  write(folder, files);
  return folder;
}

/** Every file under a folder, with its text. */
export function contents(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.sort().map((path) => [relative(folder, path).replaceAll("\\", "/"), readFileSync(path, "utf8")]),
  );
}

export function recording(): Reporter & { notes: string[] } {
  const notes: string[] = [];
  return { ...silent, notes, note: (message) => void notes.push(message) };
}

export interface Ended {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Running {
  child: ChildProcess;
  ended: Promise<Ended>;
  /** Resolves once the process has printed this. */
  said(text: string): Promise<void>;
}

export function start(command: string, args: readonly string[], cwd: string, env: NodeJS.ProcessEnv = {}): Running {
  // `npm test` passes its own settings down, and another npm would take them for the user's.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(registry|cache|userconfig))/.test(name),
  );
  const child = spawn(command, args, { cwd, env: { ...Object.fromEntries(inherited), ...env } });
  let [stdout, stderr] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (text: string) => (stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr += text));
  const ended = new Promise<Ended>((resolve) => child.on("close", (code) => resolve({ code, stdout, stderr })));
  const said = (text: string): Promise<void> =>
    new Promise((resolve, reject) => {
      const look = (): void => void ((stdout + stderr).includes(text) && resolve());
      for (const stream of [child.stdout, child.stderr]) stream.on("data", look);
      look();
      void ended.then(() => reject(new Error(`It ended without saying "${text}": ${stderr}`)));
    });
  return { child, ended, said };
}

export const zebrapress = (cwd: string, args: string, env?: NodeJS.ProcessEnv): Promise<Ended> =>
  start(process.execPath, [BIN, ...args.split(" ").filter(Boolean)], cwd, env).ended;
