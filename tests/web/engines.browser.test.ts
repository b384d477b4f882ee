import { expect, onTestFinished, test } from "vitest";
import { serveFolder } from "../../src/publish/serve.ts";
import { ADDRESS, sharedSite } from "../support/site.ts";
import { firefox, webkit } from "./engines.ts";
import { axisCells, fixture } from "./play/support.ts";

// .ci/run installs these browsers and sets the variable.
test.runIf(process.env.ZEBRAPRESS_ALL_BROWSERS).each([
  ["Firefox", firefox],
  ["WebKit", webkit],
])("%s solves a puzzle, reloads it and opens a link", async (_, start) => {
  const { out, collections } = await sharedSite();
  const [puzzle] = collections.find(({ name }) => name === "first-steps")!.puzzles;
  const { url, close } = await serveFolder(out, ADDRESS);
  onTestFinished(close);
  const engine = await start();
  onTestFinished(async () => void (await engine.close()));
  const find = (selector: string): string => `document.querySelector(${JSON.stringify(selector)})`;
  const textOf = (selector: string) =>
    expect.poll(() => engine.evaluate(`${find(selector)}?.textContent ?? ""`), { timeout: 60_000 });
  const press = async (selector: string): Promise<void> => {
    await engine.evaluate(`${find(selector)}.scrollIntoView({ block: "center" })`);
    await engine.click(selector);
  };

  await engine.open(`${url}puzzles/${puzzle.id}/`);
  await textOf(".tools").toContain("Hint");
  await press("[name=view][value=table]");
  const crossed = `[data-cell="${axisCells(puzzle, 1)[0]}"]`;
  await press(crossed);
  expect(await engine.evaluate(`getComputedStyle(${find(crossed)}).textDecorationLine`)).toBe("line-through");
  await press("[name=pen][value=tick]");
  for (const cell of axisCells(puzzle)) await press(`[data-cell="${cell}"]`);
  await textOf(".advice").toContain("Solved!");
  await engine.reload();
  await textOf(".advice").toContain("Solved!");
  await engine.open(`${url}play/${fixture("share-link-1.txt").trim()}`);
  await textOf(".stage h1").toBe("Three Doors");
});
