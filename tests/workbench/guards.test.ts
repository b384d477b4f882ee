import { mkdirSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { silent } from "../../src/base/report.ts";
import { makePuzzles } from "../../src/project/revise/make.ts";
import { contents, tempFolder, write } from "../support/folders.ts";
import { benchOn, clubFolder, RECIPE, userFiles } from "../support/workbench.ts";

const NEW_DRAFT = JSON.stringify({ title: "Mine", family: "grid" });

/** `fetch` would not let us choose these headers. */
const statusOf = (port: number, path: string, headers: Record<string, string>, body?: string) =>
  new Promise((resolve) =>
    request({ host: "127.0.0.1", port, path, method: body ? "POST" : "GET", headers }, (response) =>
      response.resume().on("end", () => resolve(response.statusCode)),
    ).end(body),
  );

test.each([
  ["another host's name", { host: "rebound.example" }],
  ["another port's name", { host: "localhost:1" }],
  ["another origin", { origin: "https://elsewhere.example" }],
  ["a page with no origin", { origin: "null" }],
  ["another site", { "sec-fetch-site": "cross-site" }],
  ["another port of this machine", { "sec-fetch-site": "same-site" }],
  ["a form", { "content-type": "text/plain" }],
])("a call from %s is refused, and writes nothing", async (_, headers) => {
  const folder = tempFolder();
  const [{ port }, json] = [await benchOn(folder), { "content-type": "application/json" }];
  expect(await statusOf(port, "/workbench/calls/newDraft", { ...json, ...headers }, NEW_DRAFT)).toBe(403);
  expect(contents(folder)).toEqual({});
  expect(await statusOf(port, "/workbench/calls/newDraft", json, NEW_DRAFT)).toBe(200);
  expect(Object.keys(userFiles(folder))).toEqual(["content/drafts/mine.yaml"]);
});

test("the page opens from a link, but not under another name, and cannot be framed", async () => {
  const { port, url } = await benchOn(tempFolder());
  expect(await statusOf(port, "/workbench/", { "sec-fetch-site": "cross-site" })).toBe(200);
  expect(await statusOf(port, "/workbench/", { host: `localhost:${port}` })).toBe(200);
  expect(await statusOf(port, "/workbench/", { host: `rebound.example:${port}` })).toBe(403);
  expect((await fetch(url)).headers.get("content-security-policy")).toMatch(
    /default-src 'self'.*frame-ancestors 'none'/,
  );
});

test("no address names a file of the folder", async () => {
  const { port } = await benchOn(tempFolder({ "secret.txt": "s", "content/site.yaml": "" }));
  for (const path of [
    "secret.txt",
    "files/secret.txt",
    "../secret.txt",
    "%2e%2e/%2e%2e/%2e%2e/package.json",
    "calls/look",
  ])
    expect(await statusOf(port, `/workbench/${path}`, {}), path).toBe(404);
});

test("no name or setting leads outside the folder", async () => {
  const outer = tempFolder({ "notes.md": "# Private", "front.png": "" });
  const folder = join(outer, "press-room");
  write(folder, { "content/collections/club.yaml": RECIPE });
  await makePuzzles(folder, {}, silent);
  const [{ ask, trouble }, before] = [await benchOn(folder), userFiles(folder)];
  const setting = (path: string[], value: unknown) =>
    trouble("changeRecipe", { book: "club", label: "", changes: [{ path, value }] });
  expect((await trouble("outline", { book: "../../club" })).problem).toMatch(/"book" cannot be/);
  expect((await setting(["book", "pages"], [{ file: "../notes.md" }])).problem).toMatch(/outside/);
  expect((await setting(["book", "cover", "image"], "../front.png")).problem).toMatch(/outside/);
  expect((await setting(["book", "logo"], "../front.png")).problem).toMatch(/outside/);
  expect((await setting(["themes"], ["../notes.md"])).problem).toMatch(/decides the puzzles/);
  expect(
    (await trouble("changePage", { book: "club", file: "../notes.md", seen: "# Private", value: "" })).problem,
  ).toMatch(/no longer has/);
  expect((await trouble("themeText", { theme: "../../../notes" })).problem).toMatch(/no theme/);
  expect(userFiles(folder)).toEqual(before);
  expect(await ask("newDraft", { title: "../../up", family: "grid" })).toBe("up");
  expect(Object.keys(contents(outer)).filter((path) => !path.startsWith("press-room/"))).toEqual([
    "front.png",
    "notes.md",
  ]);
});

test.each(["content/drafts", "press"])("a link from %s to outside the folder is not followed", async (path) => {
  const [folder, outside] = [tempFolder(), tempFolder()];
  mkdirSync(join(folder, "content"));
  symlinkSync(outside, join(folder, path), "junction");
  const { problem } = await (await benchOn(folder)).trouble("newDraft", JSON.parse(NEW_DRAFT));
  expect(problem).toContain("leads outside this folder");
  expect(contents(outside)).toEqual({});
});

test("markup in the user's words stays text on the page", async () => {
  const { ask } = await benchOn(await clubFolder());
  const [{ name, title, page }] = (await ask("outline", { book: "club" })).puzzles;
  await ask("changeText", { book: "club", puzzle: name, path: ["title"], seen: title, value: "<img src=x>" });
  const [{ sheet }] = await ask("pages", { book: "club", numbers: [page] });
  expect(sheet.html).toMatch(/(&lt;|&#60;)img src=x/);
  expect(sheet.html).not.toContain("<img src=x");
});
