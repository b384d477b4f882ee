import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { writeFileWhole } from "../../src/project/disk/write.ts";
import { finishSwap, replaceFolder } from "../../src/project/workspace/replace.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { InputError } from "../../src/base/errors.ts";
import { contents, start, tempFolder, write, type Running } from "../support/folders.ts";

const CHILD = fileURLToPath(new URL("swap-child.mjs", import.meta.url));
const [OLD, NEW] = [
  { a: "old", c: "old" },
  { a: "new", b: "new" },
];
const oldFolder = (): string => tempFolder({ "target/a": "old", "target/c": "old" });
const swap = (folder: string, ...args: string[]): Running => start(process.execPath, [CHILD, ...args], folder);
const LOCK = ".zebrapress/run.lock";
const posix = process.platform !== "win32";

describe("replacing a folder", () => {
  test.each(["kill", "full"])("leaves the old one or the new one after a fault (%s) at any step", async (fault) => {
    const outcomes = new Set<string>();
    for (let step = 1, done = false; !done; step++) {
      const folder = oldFolder();
      done = (await swap(folder, fault, String(step)).ended).code === 0;
      // People delete the work folder when something has gone wrong.
      if (!done && fault === "kill") rmSync(join(folder, ".zebrapress"), { recursive: true });
      await withWorkspace(folder, async () => {});
      const left = contents(join(folder, "target"));
      expect([OLD, NEW]).toContainEqual(left);
      expect(readdirSync(folder).sort()).toEqual([".zebrapress", "target"]);
      expect(contents(join(folder, ".zebrapress"))).toEqual({ ".gitignore": "*\n" });
      if (!done) outcomes.add(left.a);
    }
    expect(outcomes).toEqual(new Set(["old", "new"]));
  });

  test.each(["devices", "mount"])("works where a plain rename cannot (%s)", async (fault) => {
    const folder = oldFolder();
    await swap(folder, fault).ended;
    expect(contents(join(folder, "target"))).toEqual(NEW);
  });

  test("finishes the exchange of a mounted folder's entries after a kill at any step", async () => {
    for (let step = 3, done = false; !done; step++) {
      const folder = oldFolder();
      done = (await swap(folder, "mount", String(step)).ended).code === 0;
      finishSwap(folder, join(folder, "target"));
      expect([OLD, NEW]).toContainEqual(contents(join(folder, "target")));
    }
  });

  test("keeps the hidden old folder when another was put in its place after a kill", async () => {
    const folder = oldFolder();
    renameSync(join(folder, "target"), join(folder, ".target.zebrapress-old"));
    write(folder, { ".target.zebrapress-new/a": "new", "target/b": "typed since" });
    await withWorkspace(folder, async () => {});
    expect(contents(join(folder, "target"))).toEqual({ b: "typed since" });
    expect(Object.values(contents(join(folder, "content/kept")))).toEqual(["old", "old"]);
  });

  test("keeps a link, and replaces what it points at", async () => {
    const [folder, elsewhere] = [tempFolder(), oldFolder()];
    symlinkSync(join(elsewhere, "target"), join(folder, "link"), "junction");
    await withWorkspace(folder, async (workspace) => {
      const staged = workspace.scratch("test");
      write(staged, NEW);
      replaceFolder(workspace, staged, join(folder, "link"));
    });
    expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
    expect(contents(join(elsewhere, "target"))).toEqual(NEW);
  });
});

test("writing a file clears away what a killed run half wrote", () => {
  const folder = tempFolder({ "book.pdf": "old", ".zebrapress-4194305.part": "half" });
  writeFileWhole(join(folder, "book.pdf"), "new");
  expect(contents(folder)).toEqual({ "book.pdf": "new" });
});

describe("the workspace", () => {
  test("makes a second run wait for the first", async () => {
    const folder = oldFolder();
    const first = swap(folder, "wait");
    await first.said("holding");
    const second = swap(folder);
    await second.said("Waiting for another run");
    expect(contents(join(folder, "target"))).toEqual(OLD);
    first.child.stdin?.end();
    expect([(await first.ended).code, (await second.ended).code]).toEqual([0, 0]);
    expect(contents(join(folder, "target"))).toEqual(NEW);
  });

  test("is shared by nested work, and taken in turn by other work in the process", async () => {
    const folder = tempFolder();
    const events: string[] = [];
    const work = (): Promise<void> =>
      withWorkspace(folder, async (outer) => {
        events.push("in");
        await withWorkspace(folder, async (inner) => expect(inner).toBe(outer));
        await sleep(20);
        events.push("out");
      });
    await Promise.all([work(), work()]);
    expect(events).toEqual(["in", "out", "in", "out"]);
  });

  test("takes over from a silent run on another machine", async () => {
    const folder = tempFolder({ ".zebrapress/lock/1-1-ab@elsewhere": "" });
    mkdirSync(join(folder, LOCK));
    utimesSync(join(folder, LOCK), 0, 0);
    await withWorkspace(folder, async () => expect(statSync(join(folder, LOCK)).mtimeMs).toBeGreaterThan(0));
    expect(existsSync(join(folder, LOCK))).toBe(false);
  });

  test("stops work whose lock was taken away", async () => {
    const folder = tempFolder();
    const run = withWorkspace(folder, async () => {
      write(folder, { [LOCK]: "another run" });
      await new Promise(() => {});
    });
    await expect(run).rejects.toThrow("Another run took over");
  });

  test("writes nothing once its lock is lost, even before that is noticed", async () => {
    const folder = oldFolder();
    await withWorkspace(folder, async (workspace) => {
      const staged = workspace.scratch("test");
      write(folder, { [LOCK]: "another run" });
      expect(() => replaceFolder(workspace, staged, join(folder, "target"))).toThrow("Another run took over");
      expect(() => writeFileWhole(join(folder, "target/a"), "new")).toThrow("Another run took over");
    });
    expect([contents(join(folder, "target")), contents(folder)[LOCK]]).toEqual([OLD, "another run"]);
  });

  test("keeps its lock on a disk that rounds times, as FAT32 does", async () => {
    const folder = tempFolder();
    await withWorkspace(folder, async () => {
      const [lock, rounded] = [join(folder, LOCK), Math.floor(Date.now() / 2000) * 2 - 2];
      utimesSync(lock, rounded, rounded);
      await expect.poll(() => statSync(lock).mtimeMs, { timeout: 60_000 }).not.toBe(rounded * 1000);
      writeFileWhole(join(folder, "a"), "written");
    });
    expect(contents(folder).a).toBe("written");
  });

  test.runIf(posix)("renews its lock during endless synchronous work, which Ctrl-C still ends", async () => {
    const folder = oldFolder();
    const run = swap(folder, "spin");
    await run.said("holding");
    const renewed = (): number => statSync(join(folder, LOCK)).mtimeMs;
    await expect.poll(renewed, { timeout: 60_000 }).not.toBe(renewed());
    run.child.kill("SIGINT");
    expect(await run.ended).toMatchObject({ code: 130, stdout: "holding\ncleaned\n" });
    expect(readdirSync(join(folder, ".zebrapress")).sort()).toEqual([".gitignore", "cache"]);
  });

  test.runIf(posix)("hears a Ctrl-C that came just before such work", async () => {
    expect(await swap(oldFolder(), "early").ended).toMatchObject({ code: 130, stdout: "cleaned\n" });
  });

  test.runIf(posix)("runs its cleanups on Ctrl-C", async () => {
    const folder = oldFolder();
    const run = swap(folder, "wait");
    await run.said("holding");
    run.child.kill("SIGINT");
    expect(await run.ended).toMatchObject({ code: 130, stdout: "holding\ncleaned\n" });
    expect(contents(folder)).toEqual({ ".zebrapress/.gitignore": "*\n", "target/a": "old", "target/c": "old" });
  });

  test("leaves nothing behind a refused call", async () => {
    const folder = tempFolder();
    const refused = withWorkspace(folder, async (workspace) => {
      write(workspace.scratch("test"), NEW);
      throw new InputError("No.", "Try again.");
    });
    await expect(refused).rejects.toThrow(InputError);
    expect(readdirSync(folder)).toEqual([]);
  });
});
