import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { BIN, contents, start, tempFolder, write, zebrapress, type Ended } from "../support/folders.ts";

const RECIPE = { "content/collections/club.yaml": "seed: own\nsizes: 4x3\nthemes: houses\ncount: 3\n" };
const puzzlesOf = (folder: string): Record<string, string> => contents(join(folder, "content/puzzles"));
const posix = process.platform !== "win32";

test("every command's help has examples", async () => {
  const { stdout } = await zebrapress(tempFolder(), "--help");
  const names = [
    ...stdout
      .split("Commands:")[1]
      .split("\n\n")[0]
      .matchAll(/^ {2}(\w+)/gm),
  ].map((match) => match[1]);
  expect(names).toEqual(expect.arrayContaining(["build", "puzzles", "book", "site", "solve", "export", "new", "init"]));
  for (const name of names.filter((name) => name !== "help"))
    expect((await zebrapress(PACKAGE_ROOT, `${name} --help`)).stdout).toMatch(
      new RegExp(`Examples?:[^]*zebrapress ${name}`),
    );
});

test.each([
  ["biuld", /Did you mean build/],
  ["puzzles --sede 1", /Did you mean --seed/],
  ["puzzles --collection a --size 40x40", /too large.*8x8/s],
  ["puzzles --collection a --count 1e12", /100,000/],
  ["puzzles --collection a --size 3x2 --grade expert", /4x3/],
  ["puzzles --collection a --size 3x2 --grade beginner --count 5000", /count of up to \d+/],
  ["puzzles --collection a --theme huoses", /"houses"/],
  ["puzzles --collection ../a --count 1", /cannot be a collection's name/],
  ["puzzles --collection fiendsih", /"fiendish"/],
  ["build --seed 4", /puzzles --seed 4/],
])("`%s` is refused with its remedy, and writes nothing", async (args, message) => {
  const folder = tempFolder();
  const { code, stdout, stderr } = await zebrapress(folder, args);
  expect([code, stdout, readdirSync(folder)]).toEqual([2, "", []]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("the locale and the time zone change no byte", async () => {
  const [here, there] = [tempFolder(RECIPE), tempFolder(RECIPE)];
  await zebrapress(here, "puzzles", { LC_ALL: "C", TZ: "UTC" });
  await zebrapress(there, "puzzles", { LC_ALL: "tr_TR.UTF-8", TZ: "Pacific/Kiritimati" });
  expect(Object.keys(puzzlesOf(here))).toHaveLength(4);
  expect(puzzlesOf(there)).toEqual(puzzlesOf(here));
});

test("a reader that leaves early is no fault", async () => {
  const { child, ended } = start(process.execPath, [BIN, "--help"], tempFolder());
  child.stdout?.destroy();
  expect(await ended).toMatchObject({ code: 0, stderr: "" });
});

test.runIf(posix)("a write that fails is told plainly, and the old collection stays", async () => {
  const folder = tempFolder(RECIPE);
  await zebrapress(folder, "puzzles");
  const before = puzzlesOf(folder);
  const limited = ['ulimit -f 1; exec "$0" "$1" puzzles --seed 2', process.execPath, BIN];
  const { code, stderr } = await start("sh", ["-c", ...limited], folder, { TSX_DISABLE_CACHE: "1" }).ended;
  expect([code, puzzlesOf(folder)]).toEqual([1, before]);
  expect(stderr).toMatch(/^error: There is no room on the disk/);
});

describe.runIf(posix)("through npm", () => {
  const script = `node "${join(PACKAGE_ROOT, "scripts", "run.mjs")}" puzzles`;
  async function npm(flags: string): Promise<Ended & { folder: string }> {
    const folder = tempFolder({ ...RECIPE, "package.json": JSON.stringify({ scripts: { "build:puzzles": script } }) });
    return { folder, ...(await start("npm", `run -s build:puzzles ${flags}`.trim().split(" "), folder).ended) };
  }
  const seedIn = ({ folder }: { folder: string }): string =>
    JSON.parse(readFileSync(join(folder, "content/puzzles/club/.manifest"), "utf8")).settings.seed;

  test("each way to give a seed gives the same puzzles", async ({ skip }) => {
    const proper = await npm("-- --seed 42");
    expect([seedIn(proper), seedIn(await npm(""))]).toEqual(["42", "own"]);
    const { stdout: version } = await start("npm", ["--version"], proper.folder).ended;
    skip(parseInt(version) >= 12, "npm 12 itself refuses flags before --");
    for (const flags of ["--seed 42", "--seed=42"])
      expect(puzzlesOf((await npm(flags)).folder)).toEqual(puzzlesOf(proper.folder));

    const bare = await npm("--seed");
    expect(bare.stdout).toContain(`Seed: ${seedIn(bare)}\n`);
    expect(seedIn(bare)).toMatch(/^\d{9}$/);

    const lost = await npm("--seed 42 --count 10");
    expect([lost.code, existsSync(join(lost.folder, "content/puzzles"))]).toEqual([2, false]);
    expect(lost.stderr).toContain("npm run build:puzzles -- --count COUNT --seed SEED");
  });
});

test("init writes a starter that generates, and overwrites nothing", async () => {
  const folder = tempFolder({ ".gitignore": "mine\n" });
  expect((await zebrapress(folder, "init")).code).toBe(0);
  expect(await zebrapress(folder, "puzzles")).toMatchObject({ stdout: "30 puzzles in content/puzzles/my-puzzles\n" });
  write(folder, { "content/themes/my-theme.yaml": "edited" });
  const before = contents(folder);
  await zebrapress(folder, "init");
  expect(contents(folder)).toEqual({ ...before, ".gitignore": "mine\n" });
});
