import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { replyOf } from "../../src/family/mystery.ts";
import { loadLanguage, loadTheme } from "../../src/project/catalogue.ts";
import type { Collection } from "../../src/project/collection/collection.ts";
import { readOwn } from "../../src/project/collection/members.ts";
import { wordingOf } from "../../src/project/collection/wording.ts";
import { CULPRIT } from "../../src/puzzle/model.ts";
import { needsOf } from "../../src/puzzle/mystery/mystery.ts";
import { findAnswers } from "../../src/puzzle/search.ts";
import { logicOf, type StoredPuzzle } from "../../src/puzzle/stored.ts";
import { inspectSerial } from "../../src/words/mystery/serial.ts";
import type { Theme } from "../../src/words/theme/theme.ts";
import { bringBack, change, editPuzzle, load, make, replace, reword } from "../support/collections.ts";
import { contents, tempFolder, write } from "../support/folders.ts";
import { SMALL_MYSTERY, mysteryFolder } from "../support/mystery.ts";
import { outlineOf } from "../../src/family/outlines.ts";

/** Two chapters of six, and a finale. */
const RECIPE = `
finale: true
parts:
  - { sizes: [3x2, 4x2], grades: [beginner, easy], themes: [manor], count: 10 }
  - { sizes: [5x5], grades: [easy], themes: [country-house], count: 3 }
`;
const HOME = "content/puzzles/club";

/** All that a mystery claims, by the plain checker, which shares nothing with the proof. */
function expectWhole(folder: string, { puzzles, mystery, language }: Collection): void {
  const { chapters, finale } = mystery!;
  expect([...chapters.flatMap(({ cases }) => cases), finale]).toEqual(puzzles.map(({ id }) => id));
  for (const cases of [...chapters.map((one) => one.cases), [...chapters.map((one) => one.cases.at(-1)!), finale]]) {
    const closing = puzzles.find(({ id }) => id === cases.at(-1)) as StoredPuzzle;
    expect(needsOf(closing).sort()).toEqual(cases.slice(0, -1).sort());
    const { size, clues } = logicOf(closing);
    expect(findAnswers({ size, clues }, 2)).toHaveLength(1);
    closing.clues.forEach(({ from, text, items, clues: parts }, index) => {
      if (!from) return;
      const number = puzzles.findIndex(({ id }) => id === from) + 1;
      const { answer } = replyOf(puzzles[number - 1])!;
      expect(JSON.stringify([items, parts])).toContain(`:${answer}"`);
      expect(text.match(/\d+/g)).toEqual([`${number}`]);
      for (const suspect of closing.categories[0].items) expect(text).not.toContain(suspect);
      expect(findAnswers({ size, clues: clues.toSpliced(index, 1) }, 2)).toHaveLength(2);
    });
    const rest = clues.filter((_, index) => !closing.clues[index].from);
    const possible = [...Array(size.positions).keys()].filter(
      (suspect) => findAnswers({ size, clues: [...rest, { kind: "same", items: [CULPRIT, suspect] }] }, 1).length > 0,
    );
    expect(possible.length).toBeGreaterThanOrEqual(3);
    expect(wordingOf(folder, closing, loadLanguage(folder, language))).toEqual([]);
  }
  expect(mystery!.ending).toContain(replyOf(puzzles.at(-1)!)!.answer);
  expect(JSON.stringify(mystery)).not.toMatch(/\{(who|motive|detective)\}/);
}

let original: string;
let made: Collection;
beforeAll(async () => {
  original = await mysteryFolder(RECIPE);
  made = await load(original);
}, 120_000);

function copied(): string {
  const folder = tempFolder();
  cpSync(join(original, "content"), join(folder, "content"), { recursive: true });
  return folder;
}
const stateOf = (folder: string) => contents(join(folder, "content"));
const onDisk = (folder: string, { puzzles }: Collection) =>
  puzzles.map(({ id }) => JSON.parse(readFileSync(join(folder, HOME, `${id}.json`), "utf8")));
const edit = (folder: string, file: string, changed: (text: string) => string) =>
  writeFileSync(join(folder, file), changed(readFileSync(join(folder, file), "utf8")));

async function whole(folder: string): Promise<Collection> {
  const collection = await load(folder);
  expectWhole(folder, collection);
  return collection;
}

describe("making one mystery", () => {
  test("every case leads to the finale", () => {
    expect(made.puzzles).toHaveLength(13);
    expectWhole(original, made);
    expect(onDisk(original, made)).toEqual(made.puzzles);
  });

  test("one cast is in grids and floor plans, with the same portraits", () => {
    expect(new Set(made.puzzles.map(({ format }) => format))).toEqual(new Set([2, 3]));
    const cast = made.mystery!.cast.map(({ name, picture }) => [name, picture]);
    for (const puzzle of made.puzzles)
      for (const { name, picture } of outlineOf(puzzle).suspects(puzzle)) expect(cast).toContainEqual([name, picture]);
  });

  test("an occasional clue is in a cipher, and never a carried one", () => {
    const hidden = made.puzzles.flatMap(({ clues }) => clues.filter(({ cipher }) => cipher));
    expect(hidden.map(({ cipher, from }) => [cipher, from])).toEqual([
      ["reversed", undefined],
      ["shifted", undefined],
    ]);
  });

  test("each interlude names its chapter's culprit, and no opening names anyone", () => {
    const { chapters, opening, cast } = made.mystery!;
    for (const { cases, interlude } of chapters)
      expect(interlude).toContain(replyOf(made.puzzles.find(({ id }) => id === cases.at(-1))!)!.answer);
    for (const { name } of cast) expect([opening, ...chapters.map((one) => one.opening)].join()).not.toContain(name);
  });

  test("two workers make the same bytes", async () => {
    const folder = tempFolder({ "content/collections/club.yaml": RECIPE });
    await make(folder, { jobs: 2 });
    expect(contents(join(folder, HOME))).toEqual(contents(join(original, HOME)));
  }, 120_000);

  test.each(["zh", "th"])("it needs no theme named, in %s", async (language) => {
    await whole(await mysteryFolder(`{ finale: true, language: ${language}, count: 7, sizes: [3x2], grades: [easy] }`));
  });

  test("a closing case is solved and read back from its file alone", async () => {
    const { id } = made.puzzles[5];
    const [{ puzzle, wording, doubt }] = await readOwn(original, join(original, HOME, `${id}.json`), "en");
    expect([puzzle.id, puzzle.clues, wording, doubt]).toEqual([id, made.puzzles[5].clues, [], undefined]);
  });

  test.each([
    ["{ finale: true, count: 3 }", "from 5 to"],
    ["{ finale: true, themes: [houses] }", '"houses" is not one'],
    ["{ finale: true, family: plan, sizes: [11x11] }", "10 suspects"],
  ])("%s is refused", (recipe, reason) => expect(mysteryFolder(recipe)).rejects.toThrow(reason));
});

describe("a user's running story", () => {
  const THEME = `
extends: manor
serial:
  detective: Constable Bex
  chapters: [{ title: Rain, interlude: "{detective} forgave {who}." }, { title: Shine }]
  ending: "So it was {who}. {motive}"
  motives: { Zed: Spite. }
`;
  const files = { "content/themes/mine.yaml": THEME };

  test("is told, with plain words for what it leaves out", async () => {
    const { mystery } = await whole(await mysteryFolder(SMALL_MYSTERY.replaceAll("manor", "mine"), files));
    expect(mystery!.chapters.map(({ title }) => title)).toEqual(["Rain", "Shine"]);
    expect(mystery!.chapters[0].interlude).toMatch(/^Constable Bex forgave /);
    expect(mystery!.opening).toContain("Constable Bex");
  });

  test("is proofread", async () => {
    const { faults, queries } = inspectSerial((await loadTheme(tempFolder(files), "mine")) as Theme);
    expect(faults).toEqual([expect.stringContaining('"Zed", who is no suspect')]);
    expect(queries).toContain("The running story has plain words for: opening, finale.");
  });

  test("cannot name a culprit before a chapter", () => {
    const folder = tempFolder({ "content/themes/mine.yaml": 'extends: manor\nserial: { opening: "{who} did it." }' });
    return expect(loadTheme(folder, "mine")).rejects.toThrow("no slot {who}");
  });
});

describe("changing one mystery", () => {
  test("a case moves within its chapter, and the sentences follow it, with the user's edits", async () => {
    const [folder, { id }] = [copied(), made.puzzles[5]];
    editPuzzle(folder, id, (puzzle) => {
      puzzle.intro = "My own words.";
      puzzle.clues[0].text = `Mark this! ${puzzle.clues[0].text}`;
    });
    await change(folder, { kind: "move", puzzle: "1", to: 4 });
    const file = onDisk(folder, await load(folder))[5];
    expect(file.intro).toBe("My own words.");
    expect(file.clues[0].text).toBe(`Mark this! ${made.puzzles[5].clues[0].text.replace("case 1", "case 4")}`);
    expect(file.clues[1].text).toContain("case 1");
  });

  test("a replaced case or closing case keeps its culprit, and restore undoes that", async () => {
    const folder = copied();
    await replace(folder, ["2", "5", "6", "13"]);
    const after = await whole(folder);
    expect(after.puzzles.flatMap(({ id }, i) => (id === made.puzzles[i].id ? [] : i + 1))).toEqual([2, 5, 6, 13]);
    expect(after.puzzles.map(replyOf)).toEqual(made.puzzles.map(replyOf));
    expect(onDisk(folder, after)).toEqual(after.puzzles);
    await bringBack(folder);
    expect((await whole(folder)).puzzles).toEqual(made.puzzles);
  });

  test("a dropped case's clue names its suspect outright, or the drop is refused with nothing changed", async () => {
    let dropped = 0;
    for (const number of ["1", "2", "3", "7"]) {
      const folder = copied();
      const refusal = await change(folder, { kind: "drop", puzzles: [number] }).then(() => undefined, String);
      if (refusal) {
        expect([refusal, stateOf(folder)]).toEqual([expect.stringContaining("fewer than 3"), stateOf(original)]);
        continue;
      }
      dropped++;
      const after = await whole(folder);
      expect(onDisk(folder, after)).toEqual(after.puzzles);
      await bringBack(folder);
      expect((await whole(folder)).puzzles).toEqual(made.puzzles);
    }
    expect(dropped).toBeGreaterThan(0);
  });

  test.each([
    [{ kind: "drop", puzzles: ["6"] }, "the finale needs it"],
    [{ kind: "drop", puzzles: ["13"] }, "Its finale"],
    [{ kind: "drop", puzzles: ["1", "2", "3", "4", "5"] }, "has no case before"],
    [{ kind: "move", puzzle: "13", to: 1 }, "must come last"],
    [{ kind: "move", puzzle: "1", to: 12 }, "No chapter has"],
  ] as const)("%j is refused, and nothing changes", async (what, reason) => {
    const folder = copied();
    await expect(change(folder, what)).rejects.toThrow(reason);
    expect(stateOf(folder)).toEqual(stateOf(original));
  });

  test("a running order that is edited or deleted by hand is followed", async () => {
    const [folder, [a, b]] = [copied(), made.puzzles.map(({ id }) => id)];
    edit(folder, `${HOME}/running-order.txt`, (text) => text.replace(new RegExp(`(${a}.*\n)(${b}.*\n)`), "$2$1"));
    const { puzzles, files } = await whole(folder);
    expect(puzzles[0].id).toBe(b);
    expect(JSON.parse(readFileSync(files[5], "utf8"))).toEqual(puzzles[5]);
    const other = copied();
    cpSync(join(folder, HOME, "running-order.txt"), join(other, HOME, "running-order.txt"));
    await make(other);
    expect(onDisk(other, await load(other))).toEqual(puzzles);
    rmSync(join(folder, HOME, "running-order.txt"));
    expect((await whole(folder)).puzzles).toEqual(made.puzzles);
  });

  test("a chapter that has lost too many cases is refused until its closing case is replaced", async () => {
    const folder = copied();
    for (const { id } of made.puzzles.slice(0, 4)) rmSync(join(folder, HOME, `${id}.json`));
    await expect(load(folder)).rejects.toThrow("fewer than 3");
    await replace(folder, ["2"]);
    expect((await whole(folder)).puzzles).toHaveLength(9);
  });

  test("a deleted closing case or story stops the collection", async () => {
    const [one, other] = [copied(), copied()];
    rmSync(join(one, HOME, `${made.puzzles[5].id}.json`));
    rmSync(join(other, HOME, "running-story.yaml"));
    await expect(load(one)).rejects.toThrow("is not among its puzzles");
    await expect(load(other)).rejects.toThrow("running-story.yaml is missing");
  });

  test("an edit that gives an answer away, or makes it needless, stops the collection", async () => {
    const [one, other, { id, clues }] = [copied(), copied(), made.puzzles[5]];
    editPuzzle(one, id, (puzzle) => (puzzle.clues[0].text += ` Poor ${clues[0].gap!.item}!`));
    await expect(load(one)).rejects.toThrow("gives away the answer of case 1");
    editPuzzle(other, id, (puzzle) =>
      puzzle.clues.push({ ...puzzle.clues[0], from: undefined, gap: undefined, text: "" }),
    );
    await expect(load(other)).rejects.toThrow("is not needed");
  });

  test("another count is refused; made anew, its edited story is kept and comes back", async () => {
    const folder = copied();
    edit(folder, `${HOME}/running-story.yaml`, (text) => text.replace(/^detective: .*/m, "detective: Mr Mole"));
    await expect(make(folder, { overrides: { count: 14 } })).rejects.toThrow("its count cannot change");
    await make(folder, { overrides: { count: 7 }, fresh: true });
    expect((await whole(folder)).mystery!.detective).not.toBe("Mr Mole");
    await bringBack(folder);
    expect((await whole(folder)).mystery!.detective).toBe("Mr Mole");
  });

  test("flags for a whole folder pass it over", async () => {
    const folder = copied();
    write(folder, { "content/collections/other.yaml": "sizes: [3x2]" });
    expect(await make(folder, { overrides: { count: 2 } })).toEqual([
      expect.stringContaining("club: it is one mystery"),
    ]);
    expect(contents(join(folder, HOME))).toEqual(contents(join(original, HOME)));
  });

  test("rewording keeps the chain, the ciphers and the cast", async () => {
    const folder = copied();
    await reword(folder);
    expect((await whole(folder)).puzzles).toEqual(made.puzzles);
  });

  test("a suspect who is renamed in the theme is renamed in every case, and keeps their motive", async () => {
    const theme = { ...(await loadTheme(original, "manor")), id: undefined };
    const folder = await mysteryFolder(SMALL_MYSTERY.replaceAll("manor", "mine"), {
      "content/themes/mine.json": JSON.stringify(theme),
    });
    const before = await load(folder);
    const { answer } = replyOf(before.puzzles[1])!;
    write(folder, { "content/themes/mine.json": JSON.stringify(theme).replaceAll(answer, `${answer}son`) });
    await reword(folder);
    const after = await whole(folder);
    expect(replyOf(after.puzzles[1])!.answer).toBe(`${answer}son`);
    expect(after.mystery!.ending).toBe(before.mystery!.ending.replaceAll(answer, `${answer}son`));
  });
});
