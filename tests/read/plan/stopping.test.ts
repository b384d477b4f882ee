import { expect, test } from "vitest";
import { refuseMisworded, vouchFor, wordingOf } from "../../../src/project/collection/wording.ts";
import { loadLanguage } from "../../../src/project/languages.ts";
import { tempFolder } from "../../support/folders.ts";
import { SHED, planTyped } from "../../support/typed-plan.ts";

const english = loadLanguage(".", "en");
const saying = (text: string, typed = SHED) =>
  planTyped(typed.replace("{ on: mat } }", `{ on: mat }, text: "${text}" }`));

test("a sentence that was edited into another clue stops its file, with both meanings", () => {
  expect(() => refuseMisworded(tempFolder(), saying("Kit wasn't on the mat."), "p.yaml", english)).toThrow(
    /p\.yaml, clue 3: it reads as another clue.*Kit was not on the mat\..*The logic says: Kit was on the mat\./s,
  );
});

test("a sentence stays vouched for until the plan changes under it", () => {
  const [folder, file] = [tempFolder(), saying("Kit had somewhere to wipe those boots.")];
  vouchFor(folder, [{ file, wording: refuseMisworded(folder, file, "p.yaml", english)[0] }]);
  expect(wordingOf(folder, file, english)).toEqual([]);
  const moved = saying(file.clues[2].text!, SHED.replace("[d3]", "[d2]"));
  expect(wordingOf(folder, moved, english)).toMatchObject([{ clue: 3, status: "unread" }]);
});
