import { beforeAll, describe, expect, it } from "vitest";
import type { StoredPlan } from "../../../../src/puzzle/plan/stored.ts";
import { packPuzzle } from "../../../../src/web/play/make/link.ts";
import { madePlans } from "../../../support/plans.ts";
import { axeViolations } from "../../../support/site.ts";
import { HINT, PHONE, count, isInSight, isSolved, open, page, press, ready } from "../../browsing.ts";
import { savedGame, says, staircase, textOf, useBrowser, visit } from "../../browsing.ts";
import { MARKUP, shed, square, teaRoom } from "./support.ts";

useBrowser();

let largest: StoredPlan;
beforeAll(() => void ([largest] = madePlans([12], 1, { grades: ["medium"] })));

async function openPlan(plan: StoredPlan, query = ""): Promise<void> {
  await visit(`play/${query}#${await packPuzzle(plan)}`);
  await ready();
}

const isTouch = () => page.viewport()!.hasTouch;
const person = (who: number): string => `[name=${isTouch() ? "face" : "card"}][value="${who}"]`;
const labelOf = (cell: string) => page.$eval(square(cell), (element) => element.ariaLabel);
const told = () => page.$eval(".board [role=status]", (element) => element.textContent);
const toDesk = () => page.$eval(".desk", (desk) => desk.scrollIntoView());
const middleOf = (selector: string) =>
  page.$eval(selector, (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2] as const;
  });

/** With no scrolling first. */
const tap = async (selector: string) => page.touchscreen.tap(...(await middleOf(selector)));

async function drag(from: string, to: string): Promise<void> {
  const [[x, y], [endX, endY]] = [await middleOf(from), await middleOf(to)];
  const { mouse, touchscreen } = page;
  await (isTouch() ? touchscreen.touchStart(x, y) : mouse.move(x, y).then(() => mouse.down()));
  for (const part of [0.2, 0.4, 0.7, 1]) {
    const point = [x + (endX - x) * part, y + (endY - y) * part] as const;
    await (isTouch() ? touchscreen.touchMove(...point) : mouse.move(...point));
  }
  await (isTouch() ? touchscreen.touchEnd() : mouse.up());
}

async function accuseCulprit({ people, culprit }: StoredPlan): Promise<void> {
  await press(`[data-do=accuse][value="${people.items.indexOf(culprit!.item!)}"]`);
  expect(await isSolved()).toBe(true);
}

describe("with a mouse", () => {
  it("places, crosses the row and column, shows a clash, and takes the crosses back on lifting", async () => {
    await openPlan(teaRoom);
    await press(square("b1"));
    expect([await count("[data-cross=auto]"), await labelOf("b3")]).toEqual([
      5,
      expect.stringContaining("row or column"),
    ]);
    await press(person(1));
    await press(square("b4"));
    expect(await count("[data-light=clash]")).toBe(2);
    await press(square("b4"));
    await press(square("b1"), 2);
    expect(await count("[data-who], [data-cross], [data-light]")).toBe(0);
  });

  it("drags people on, about and off, crosses a run, and is refused by what blocks", async () => {
    await openPlan(teaRoom);
    await toDesk();
    await drag('[data-card="2"] .face', square("d3"));
    await drag(square("d3"), square("c3"));
    expect(await told()).toBe("Cal is at c3.");
    await drag(square("c3"), square("c2"));
    expect([await textOf(".tell"), await labelOf("c3")]).toEqual([
      "Nobody can be at c2 (counter).",
      expect.stringContaining("Cal is here"),
    ]);
    await drag(square("c3"), ".clues h2");
    await drag(square("a2"), square("d2"));
    await page.click(square("d4"), { button: "right" });
    expect([await count("[data-who]"), await count("[data-cross=cross]")]).toEqual([0, 4]);
  });

  it("lights what a card names, names what it points at, and ticks a clue off", async () => {
    await openPlan(teaRoom);
    await toDesk();
    await page.hover('[data-card="2"]');
    expect([await count("[data-named=area]"), await count("[data-named=thing]")]).toEqual([1, 0]);
    await page.hover(square("a4"));
    expect([await textOf(".tell"), await count("[data-named=thing]")]).toEqual(["a4: study, window south", 1]);
    await press('[data-clue="1"]');
    expect((await savedGame(teaRoom)).moves).toEqual([{ strike: 1 }]);
  });
});

describe("by touch at 360 px", () => {
  it("solves a 12x12 with each clue and the whole plan in sight, and never scrolls", async () => {
    await page.setViewport({ ...PHONE, height: 660 });
    await openPlan(largest);
    await toDesk();
    const top = await page.evaluate("scrollY");
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    expect(await page.$eval(square("a1"), (cell) => cell.clientWidth)).toBeGreaterThanOrEqual(26);
    for (const [who, name] of largest.people.items.entries()) {
      await tap(person(who));
      for (const seen of [`[data-card="${who}"] p:last-child`, square("a1"), square("l12")])
        expect(await isInSight(seen), seen).toBe(true);
      expect(await page.evaluate("scrollY")).toBe(top);
      await (who % 3 === 1 ? drag(person(who), square(largest.solution[name])) : tap(square(largest.solution[name])));
    }
    await accuseCulprit(largest);
    expect(await textOf(".advice")).toContain("with no hints");
  });

  it("pencils a run down a column, and takes the tap that follows the swipe", async () => {
    await page.setViewport(PHONE);
    await openPlan(teaRoom);
    await toDesk();
    await tap("[name=pen][value=maybe]");
    await drag(square("a1"), square("a3"));
    await tap(person(1));
    await tap(square("a3"));
    expect([await labelOf("a2"), await labelOf("a3")]).toEqual([
      "a2: maybe Ann, hall, walls south and west",
      "a3: maybe Ann, Ben, study, walls north and west",
    ]);
    await tap(".tray");
    await tap('[name=card][value="2"]');
    expect([await count(".clues.open"), await isInSight('[data-says="2"]')]).toEqual([0, true]);
  });
});

it("is solved by keyboard alone, with each move announced, and is still solved after a reload", async () => {
  await openPlan(teaRoom);
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name as "a");
  };
  while (!(await count("[data-square]:focus"))) await keys("Tab");
  await keys("x", "Delete", "ArrowRight", "Enter");
  expect(await told()).toBe("Ann is at b1.");
  await keys("ArrowRight", "Enter");
  expect(await told()).toBe("Nobody can be at c1 (counter).");
  await keys("s");
  expect(await told()).toBe("Ben: Ben was beside the window.");
  await keys("PageDown", "Home", "o", "4", "ArrowUp", "ArrowUp", "End", " ", "3", "ArrowDown", "ArrowLeft", "m", "o");
  while (!(await count('[data-do=accuse][value="2"]:focus'))) await keys("Tab");
  await keys("Enter");
  await page.reload();
  await says(".advice", "Solved!");
});

it.each([
  ["a phone in the dark", PHONE, "dark"],
  ["a desktop", { width: 1280, height: 800 }, "light"],
])("gives axe nothing to find on %s", async (_, screen, scheme) => {
  await page.setViewport(screen);
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
  await openPlan(teaRoom);
  await press(square("a1"));
  await press('[data-clue="0"]');
  await press("[data-do=check]");
  expect(await axeViolations(page)).toEqual([]);
  await press("[data-do=erase]");
  await page.focus(square("a1"));
  await page.keyboard.press("h");
  await says(".advice", "Hint");
  expect(await axeViolations(page)).toEqual([]);
  for (const name of ["give-up", "compare"])
    await page.$eval(`[data-do=${name}]`, (button) => (button as HTMLElement).click());
  expect([await count("[data-who]"), await axeViolations(page)]).toEqual([4, []]);
});

it("plays a user's own plan, whose words stay text", async () => {
  await openPlan(shed);
  expect([await count(".stage img, .stage image"), await textOf(".for-all")]).toEqual([
    0,
    expect.stringContaining("anvil"),
  ]);
  await press(square("g1"));
  expect(await told()).toBe("g1 is outside the plan.");
  await press(square("b2"));
  expect(await labelOf("b2")).toBe(`b2: Al is here, </svg><b>yard, ${MARKUP}`);
  await press(person(1));
  await press(square("f3"));
  expect([await isSolved(), await count(".stage img")]).toEqual([true, 0]);
});

it("fits a 12x12 and all its cards on a projector", async () => {
  await page.setViewport({ width: 1280, height: 720 });
  await openPlan(largest, "?view=projector");
  for (const seen of [".card:first-child", ".card:last-child", square("a1"), square("l12")])
    expect(await isInSight(seen), seen).toBe(true);
});

it("leaves a grid's page without any script, style or phrase of plans", async () => {
  const bodies: Promise<string>[] = [];
  page.on("response", (response) => /\.(js|css|json)$/.test(response.url()) && bodies.push(response.text()));
  await open(staircase);
  await press(HINT);
  expect((await Promise.all(bodies)).join().match(/data-square|planPlay|aloneWith|areaAt|\.roster/g)).toBeNull();
  expect(bodies.length).toBeGreaterThan(3);
});
