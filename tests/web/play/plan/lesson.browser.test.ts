import { expect, it } from "vitest";
import { loadLanguage } from "../../../../src/project/catalogue.ts";
import { wordingOf } from "../../../../src/project/collection/wording.ts";
import { planLesson } from "../../../../src/publish/site/plan-lesson.ts";
import { axeViolations } from "../../../support/site.ts";
import { PHONE, count, follow, isInSight, isSolved, page, press, ready, says } from "../../browsing.ts";
import { textOf, useBrowser, visit } from "../../browsing.ts";
import { square } from "./support.ts";

useBrowser();

const MOVES = [
  ["place", "a1"],
  ["maybe", "c3", "d3"],
  ["cross", "b3"],
  ["place", "c2"],
  ["place", "d3"],
  ["place", "b4"],
];
const accusing = (who: number): string => `[data-do=accuse][value="${who}"]`;

async function openLesson(prefix = ""): Promise<void> {
  await visit(`${prefix}tutorial/plan/`);
  await ready();
}

it.each(["en", "en-US", "zh", "th"])("the lesson's clues in %s say what their logic does", (code) => {
  const language = loadLanguage(".", code);
  const lesson = planLesson(language);
  expect(Object.values(lesson.solution)).toEqual(["a1", "d3", "c2", "b4"]);
  expect(wordingOf(".", lesson, language)).toEqual([]);
  const muddled = lesson.clues.with(1, { ...lesson.clues[1], text: lesson.clues[2].text });
  expect(wordingOf(".", { ...lesson, clues: muddled }, language)).toMatchObject([{ status: "differs" }]);
});

it.each(["", "zh/", "th/"])(
  "the lesson at /%s is played on a phone with each pen, and saves nothing",
  async (prefix) => {
    await page.setViewport(PHONE);
    await openLesson(prefix);
    const said = new Set<string>();
    for (const [pen, ...cells] of MOVES) {
      said.add(await textOf(".advice"));
      expect(await count('[data-light="target"]')).toBe(cells.length);
      for (const cell of cells) expect(await isInSight(`${square(cell)}[data-light="target"]`), cell).toBe(true);
      await press(`[name=pen][value=${pen}].asked`);
      for (const cell of cells) await press(square(cell));
      if (pen === "maybe") expect([await count(".maybes"), await axeViolations(page)]).toEqual([2, []]);
    }
    expect(said.size).toBe(MOVES.length);
    await press(accusing(0));
    expect(await isSolved()).toBe(false);
    await press(accusing(2));
    expect([await isSolved(), await axeViolations(page)]).toEqual([true, []]);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  },
);

it("asks for the right pen, points out a mistake, and follows Undo, the keys and Hint", async () => {
  await visit("tutorial/");
  await follow('.chips [href$="/plan/"]');
  await ready();
  await press(square("d1"));
  await says(".advice", "This place is wrong");
  await press('[data-do="undo"]');
  await press(square("a1"));
  await press(square("d3"));
  await says(".tell", "Choose the Maybe pen");
  expect(await count("[data-square][data-who]")).toBe(1);

  // Whoever is chosen meanwhile, the step's marks are Ben's.
  await press(square("a1"));
  for (const cell of ["c3", "d3"]) {
    await page.focus(square(cell));
    await page.keyboard.press("m");
  }
  await says(".advice", "Either way");
  await press('[data-do="undo"]');
  await says(".advice", "beside the table");
  for (const words of ["Either way", "beside the tree", "takes column c", "only b4", "accusation"]) {
    await page.keyboard.press("h");
    await says(".advice", words);
  }
  await press(accusing(2));
  await follow(".next");
  await page.waitForSelector("[name=setting], [data-family=plan]");
});
