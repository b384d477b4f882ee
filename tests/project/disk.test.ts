import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { InputError } from "../../src/base/errors.ts";
import { checkReplaceable, PUZZLE_JSON } from "../../src/project/disk/overwrite.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { plainError } from "../../src/project/disk/system-error.ts";
import { copy, remove, samePath, writeFileWhole } from "../../src/project/disk/write.ts";
import { contents, start, tempFolder } from "../support/folders.ts";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  const { cpSync, renameSync, rmSync, symlinkSync } = real;
  const watched = Object.entries({ cpSync, renameSync, rmSync, symlinkSync });
  return { ...real, ...Object.fromEntries(watched.map(([name, call]) => [name, vi.fn(call)])) };
});
const real = await vi.importActual<typeof fs>("node:fs");

const failure = (code: string, path?: string): Error => Object.assign(new Error(code), { code, path });
const failing = (code: string) => (): never => {
  throw failure(code);
};
afterEach(() => void vi.resetAllMocks().restoreAllMocks());

describe("with stand-ins for Windows", () => {
  test("a rename that fails for a moment is tried again", () => {
    vi.spyOn(process, "platform", "get").mockReturnValue("win32");
    vi.mocked(fs.renameSync).mockImplementationOnce(failing("EPERM")).mockImplementationOnce(failing("EBUSY"));
    const folder = tempFolder({ "book.pdf": "old" });
    writeFileWhole(join(folder, "book.pdf"), "new");
    expect(contents(folder)).toEqual({ "book.pdf": "new" });
  });

  test("a folder is copied and removed where Node's own calls would do nothing", () => {
    vi.mocked(fs.rmSync).mockImplementation(() => {});
    vi.mocked(fs.cpSync).mockImplementation((from, to, options) => options?.filter && real.cpSync(from, to, options));
    const [folder, elsewhere] = [tempFolder({ "José/a/b.txt": "b" }), tempFolder({ kept: "" })];
    copy(join(folder, "José"), join(folder, "Zoë"));
    fs.symlinkSync(elsewhere, join(folder, "José", "link"), "junction");
    remove(join(folder, "José"));
    expect([contents(folder), contents(elsewhere)]).toEqual([{ "Zoë/a/b.txt": "b" }, { kept: "" }]);
  });

  test("names that differ only in case are one file", () => {
    expect([samePath("Book.pdf", "./book.PDF"), samePath("a.pdf", "b.pdf")]).toEqual([true, false]);
  });

  test("nothing else in the source copies, renames or removes by itself", () => {
    const calls = Object.entries(contents(join(PACKAGE_ROOT, "src/project"))).filter(
      ([path, text]) => path !== "disk/write.ts" && /\b(cp|rm|rename)Sync\b/.test(text),
    );
    expect(calls.map(([path]) => path)).toEqual([]);
  });
});

test.runIf(process.platform !== "win32")("a disk that fills midway through a file leaves the old one", async () => {
  const folder = tempFolder({ "book.pdf": "old" });
  const program = `
    await import(${JSON.stringify(join(PACKAGE_ROOT, "bin/load.mjs"))});
    const { writeFileWhole } = await import(${JSON.stringify(join(PACKAGE_ROOT, "src/project/disk/write.ts"))});
    writeFileWhole("book.pdf", "new".repeat(5000));`;
  const limited = ['ulimit -f 1; exec "$0" --input-type=module -e "$1"', process.execPath, program];
  const { stderr } = await start("sh", ["-c", ...limited], folder, { TSX_DISABLE_CACHE: "1" }).ended;
  expect([stderr, contents(folder)]).toEqual([expect.stringContaining("EFBIG"), { "book.pdf": "old" }]);
});

test.each([
  ["/home/a/book/.zebrapress", "/home/a/book"],
  ["/home/a/book/.zebrapress/scratch/puzzles-1/a.json", "/home/a/book"],
  ["C:\\Books\\content\\puzzles\\.club.zebrapress-new", "C:\\Books\\content\\puzzles"],
  ["/home/a/zebrapress/out.pdf", "/home/a/zebrapress/out.pdf"],
])("a refusal to write %s names %s", (path, named) => {
  expect(plainError(failure("EACCES", path))?.problem).toBe(`Zebrapress is not allowed to use ${named}.`);
});

test("removing stops when its time is up", () => {
  const folder = tempFolder({ "a/b": "b" });
  remove(folder, 0);
  expect(contents(folder)).toEqual({ "a/b": "b" });
});

test("--out replaces an earlier file of its kind, and no other", () => {
  const puzzle = fs.readFileSync(join(PACKAGE_ROOT, "tests/fixtures/puzzle/puzzle-1.json"), "utf8");
  const others = { notes: '{"todo":[]}', text: "milk", theme: '{"categories":[]}', many: `[${puzzle},${puzzle}]` };
  const folder = tempFolder({ ...others, puzzle, empty: "" });
  const check = (name: string) => () => checkReplaceable(join(folder, name), PUZZLE_JSON);
  for (const name of ["puzzle", "empty", "absent"]) expect(check(name), name).not.toThrow();
  for (const name of Object.keys(others)) expect(check(name), name).toThrow(InputError);
});
