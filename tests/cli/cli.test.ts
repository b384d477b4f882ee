import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { command } from "../support/command.ts";
import { BIN, contents, start, tempFolder, write, zebrapress, type Ended } from "../support/folders.ts";

const RECIPE = { "content/collections/club.yaml": "seed: own\nsizes: 4x3\nthemes: houses\ncount: 3\n" };
const puzzlesOf = (folder: string): Record<string, string> => contents(join(folder, "content/puzzles"));
const posix = process.platform !== "win32";

test("every command's help has examples", async () => {
  const { stdout } = await command(tempFolder(), "--help");
  const names = [
    ...stdout
      .split("Commands:")[1]
      .split("\n\n")[0]
      .matchAll(/^ {2}(\w+)/gm),
  ].map((match) => match[1]);
  expect(names).toEqual(expect.arrayContaining(["build", "puzzles", "book", "site", "solve", "export", "new", "init"]));
  for (const name of names.filter((name) => name !== "help"))
    expect((await command(PACKAGE_ROOT, `${name} --help`)).stdout).toMatch(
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
  const { code, stdout, stderr } = await command(folder, args);
  expect([code, stdout, readdirSync(folder)]).toEqual([2, "", []]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a refusal is the process's own exit code", async () => {
  expect(await zebrapress(tempFolder(), "biuld")).toMatchObject({ code: 2, stdout: "" });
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
  await command(folder, "puzzles");
  const before = puzzlesOf(folder);
  const limited = ['ulimit -f 1; exec "$0" "$1" puzzles --seed 2', process.execPath, BIN];
  const { code, stderr } = await start("sh", ["-c", ...limited], folder, { TSX_DISABLE_CACHE: "1" }).ended;
  expect([code, puzzlesOf(folder)]).toEqual([1, before]);
  expect(stderr).toMatch(/^error: There is no room on the disk/);
});

describe.runIf(posix)("through npm", () => {
  const run = `node "${join(PACKAGE_ROOT, "scripts", "run.mjs")}" puzzles`;
  const tell = 'node -p "JSON.stringify([process.argv.slice(1), process.env])" --';

  async function npm(flags: string, script: string): Promise<Ended & { folder: string }> {
    const folder = tempFolder({ ...RECIPE, "package.json": JSON.stringify({ scripts: { "build:puzzles": script } }) });
    return { folder, ...(await start("npm", `run -s build:puzzles ${flags}`.trim().split(" "), folder).ended) };
  }

  /** Runs a command here, with what npm would have handed it. */
  async function handed(flags: string, name = "puzzles"): Promise<Ended & { folder: string }> {
    const { folder, stdout } = await npm(flags, tell);
    const [args, env] = JSON.parse(stdout) as [string[], NodeJS.ProcessEnv];
    return { folder, ...(await command(folder, [name, ...args], env)) };
  }
  const seedIn = ({ folder }: { folder: string }): string =>
    JSON.parse(readFileSync(join(folder, "content/puzzles/club/.manifest"), "utf8")).seed;

  test("each way to give a seed gives the same puzzles", async ({ skip }) => {
    const proper = await handed("-- --seed 42");
    expect([seedIn(proper), seedIn(await handed(""))]).toEqual(["42", "own"]);
    const { stdout: version } = await start("npm", ["--version"], proper.folder).ended;
    skip(parseInt(version) >= 12, "npm 12 itself refuses flags before --");
    for (const { folder } of [await npm("--seed 42", run), await handed("--seed=42")])
      expect(puzzlesOf(folder)).toEqual(puzzlesOf(proper.folder));

    const bare = await handed("--seed");
    expect(bare.stdout).toContain(`Seed: ${seedIn(bare)}\n`);
    expect(seedIn(bare)).toMatch(/^\d{9}$/);

    const lost = await handed("--seed 42 --count 10");
    expect([lost.code, existsSync(join(lost.folder, "content/puzzles"))]).toEqual([2, false]);
    expect(lost.stderr).toContain("npm run build:puzzles -- --count COUNT --seed SEED");

    vi.stubEnv("ZEBRAPRESS_NO_INSTALL", "");
    await handed("--no-install", "book");
    expect(process.env.ZEBRAPRESS_NO_INSTALL).toBe("1");
    vi.unstubAllEnvs();
  });
});

test("init writes a starter that generates, and overwrites nothing", async () => {
  const folder = tempFolder({ ".gitignore": "mine\n" });
  expect((await command(folder, "init")).code).toBe(0);
  expect(await command(folder, "puzzles")).toMatchObject({ stdout: "30 puzzles in content/puzzles/my-puzzles\n" });
  write(folder, { "content/themes/my-theme.yaml": "edited" });
  const before = contents(folder);
  await command(folder, "init");
  expect(contents(folder)).toEqual({ ...before, ".gitignore": "mine\n" });
});

test("the running order is listed, and changed by number", async () => {
  const folder = tempFolder(RECIPE);
  await command(folder, "puzzles");
  const listed = async (): Promise<{ id: string }[]> =>
    JSON.parse((await command(folder, "list puzzles --collection club --json")).stdout);
  const [first, second, third] = await listed();
  expect(first).toEqual({
    number: 1,
    id: expect.any(String),
    title: expect.any(String),
    grade: "beginner",
    size: "4x3",
    family: "grid",
  });

  const { stdout } = await command(folder, "puzzles --collection club --replace 2");
  await command(folder, "arrange --move 3 --to 1");
  await command(folder, "arrange --retitle 2 --title Mine");
  const now = await listed();
  expect(now).toMatchObject([
    { ...third, number: 1 },
    { id: first.id, title: "Mine" },
    { number: 3, grade: "easy" },
  ]);
  expect([stdout.includes(`Number 2 is now ${now[2].id}`), now[2].id === second.id]).toEqual([true, false]);
  expect((await command(folder, "list puzzles")).stdout).toMatch(
    new RegExp(`^2 +${first.id} +beginner +4x3 +Mine$`, "m"),
  );

  const before = contents(folder);
  for (const wrong of [
    "puzzles --replace 4",
    "puzzles --replace 1 --size 5x5",
    "arrange --drop 1 --sort",
    "arrange --move 1",
    "arrange --at 1",
    "list puzzles --collection culb",
  ])
    expect((await command(folder, wrong)).code, wrong).toBe(2);
  expect(contents(folder)).toEqual(before);
});
