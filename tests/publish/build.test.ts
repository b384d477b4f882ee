import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OWN } from "../support/collections.ts";
import { command } from "../support/command.ts";
import { tempFolder } from "../support/folders.ts";

test("a book that fails holds back neither the others nor the site, and the run still fails", async () => {
  const folder = tempFolder({
    "content/puzzles/good/own.yaml": OWN,
    // No font of ours has cuneiform.
    "content/puzzles/bad/own.yaml": `title: 𒀀\n${OWN.replaceAll("fish", "owl")}`,
  });
  const { code, stderr } = await command(folder, "build");
  expect([code === 0, stderr]).toEqual([false, expect.stringContaining("𒀀")]);
  const books = readdirSync(join(folder, "dist/books")).filter((name) => name.endsWith(".pdf"));
  expect(books.sort()).toEqual(["good-8.5x11.pdf", "good-a4.pdf"]);
  const downloads = readFileSync(join(folder, "dist/downloads/index.html"), "utf8");
  expect([downloads.includes("good-a4.pdf"), downloads.includes("bad-a4.pdf")]).toEqual([true, false]);
  expect(existsSync(join(folder, "dist/index.html"))).toBe(true);
});
