import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { seriesName } from "../../../src/book/cover/series.ts";
import { designOfCover, headlineOf, motifsOf } from "../../../src/book/cover/words.ts";
import { stockOf } from "../../../src/book/resolve.ts";
import { parseTrim } from "../../../src/book/trims.ts";
import { THEME_PARTS } from "../../../src/family/themes.ts";
import { composePuzzle } from "../../../src/generate/compose.ts";
import { prepareWrap } from "../../../src/prepare/cover.ts";
import { coverFactsOf } from "../../../src/prepare/manuscript.ts";
import { loadTheme, themesOfFamily } from "../../../src/project/catalogue.ts";
import { isInSet } from "../../../src/project/pictures/set.ts";
import { DiskWorld } from "../../../src/project/world.ts";
import { parseSize } from "../../../src/puzzle/size.ts";
import { pngOf } from "../../support/covers.ts";
import { tempFolder } from "../../support/folders.ts";

const folder = tempFolder({
  "content/themes/yule.yaml": "extends: christmas\ncover: { motifs: [🦌, gift], colour: green }\n",
});
const world = new DiskWorld(folder);
const volume = { ...stockOf({}), trim: parseTrim("6x9"), pages: 200 };

async function puzzleIn(id) {
  const [theme, language, size] = [await loadTheme(folder, id), world.language("en"), parseSize("3x2")];
  return composePuzzle({ seed: "cover", collection: "test", slot: 0, size, grade: "easy", theme, language });
}
const [festive, murder] = [await puzzleIn("christmas"), await puzzleIn("bookshop")];

const factsOf = (puzzles, cover = {}, more = {}) =>
  coverFactsOf(world, { name: "test", title: "Fireside Logic", language: "en", puzzles, ...more }, { cover });
const stampsIn = (art) => art.flatMap((part) => part.stamp?.key.split(" ")[0] ?? stampsIn(part.art ?? []));
const squeezed = (text) => text.replace(/\s/g, "").toUpperCase();

async function wrapOf(facts) {
  const { frame, pictures } = await prepareWrap(world, facts, volume);
  return { stamps: stampsIn(frame.art), words: squeezed(frame.texts.flatMap(({ lines }) => lines).join("")), pictures };
}

it("every built-in theme names motifs that exist", () => {
  for (const { id, cover } of Object.values(THEME_PARTS).flatMap((part) => themesOfFamily(part, folder)))
    expect(
      cover?.motifs?.filter((name) => !isInSet(name)),
      id,
    ).toEqual([]);
});

describe("a cover", () => {
  it("has its theme's motif on the front, the spine and the back, with its colour and headline", async () => {
    const facts = factsOf([festive]);
    const { stamps, words } = await wrapOf(facts);
    expect([designOfCover(facts), facts.look.colour]).toEqual(["medallion", "red"]);
    expect(stamps.filter((name) => name === "christmas-tree")).toHaveLength(3);
    expect(words).toContain(squeezed("Can you unwrap every answer?"));
  });

  it("follows a user's theme, and keeps the design that a recipe names", () => {
    const facts = factsOf([{ ...festive, theme: "yule" }], { design: "keyhole" });
    expect([designOfCover(facts), motifsOf(facts)]).toEqual(["keyhole", ["deer", "wrapped-gift"]]);
  });

  it("takes the built-in pictures of puzzles with no theme, but no portrait or photograph", () => {
    const categories = [{ ...festive.categories[0], pictures: ["fox", "class/ann.jpg", "portrait-bob-fair-pale"] }];
    expect(motifsOf(factsOf([{ ...festive, theme: "own", categories }]))).toEqual(["fox"]);
  });

  it("lets no one theme speak for a mixed book", () => {
    const facts = factsOf(["christmas", "cats", "dogs", "travel"].map((theme) => ({ ...festive, theme })));
    expect([designOfCover(facts), facts.look.headline]).toEqual(["patchwork", undefined]);
    expect(motifsOf(facts).slice(0, 3)).toEqual(["cat", "christmas-tree", "dog-face"]);
    expect(new Set([..."abcdefgh"].map((seed) => headlineOf({ ...facts, seed }))).size).toBeGreaterThan(1);
  });

  it("prints the recipe's words in place of its own", async () => {
    const cover = { badge: "Gift edition", tagline: "For cold nights", headline: "Ho ho ho", caption: "Have a go" };
    const series = { name: "Seasons", volume: 2 };
    const { words } = await wrapOf(factsOf([festive], { ...cover, volume: "Part two", bullets: ["Big"] }, { series }));
    for (const text of [...Object.values(cover), "Part two", "Big"]) expect(words).toContain(squeezed(text));
    expect(words).not.toMatch(/TRYONENOW|ANSWERSINCLUDED|ATTHEBACK|UNWRAP|BOOK2/);
  });

  it("shows a whodunit's suspects with their portraits and full names", async () => {
    const { stamps, words } = await wrapOf(factsOf([murder]));
    const { pictures, fullNames } = murder.categories.find(({ name }) => name === murder.culprit.category);
    expect(stamps).toEqual(expect.arrayContaining(pictures));
    for (const name of fullNames) expect(words).toContain(squeezed(name));
  });

  it("of one mystery shows no later case, however short", async () => {
    const later = { ...murder, title: "Much Later", intro: "" };
    const finale = { ...murder, clues: [{ ...murder.clues[0], from: murder.id }] };
    const { words } = await wrapOf(factsOf([...Array(5).fill(murder), later, finale]));
    expect(words).toContain(squeezed(murder.title));
    expect(words).toContain(squeezed("Who is behind it all?"));
    expect(words).not.toContain("MUCHLATER");
  });

  it("does not repeat a series' name that is its title", async () => {
    const count = async (more) => (await wrapOf(factsOf([festive], {}, more))).words.split("FIRESIDE").length;
    expect(await count({ series: { name: "Fireside logic", volume: 2 } })).toBe(await count({}));
    const named = (title) => seriesName(title, { name: "Logic", volume: 2 });
    expect(["Logic: Volume 2", "Logic for Cats"].map(named)).toEqual(["", "Logic"]);
  });

  it("puts the user's own bitmap on white, and refuses one that is too coarse or missing", async () => {
    writeFileSync(join(folder, "fine.png"), pngOf(900, 900, '<circle cx="450" cy="450" r="300"/>'));
    writeFileSync(join(folder, "coarse.png"), pngOf(90, 90, '<circle cx="45" cy="45" r="30"/>'));
    await world.gallery.load(["fine.png", "coarse.png"]);
    const { pictures } = await wrapOf(factsOf([festive], { motifs: ["fine.png"] }));
    expect((await sharp(Buffer.from(pictures["fine.png"].split(",")[1], "base64")).metadata()).hasAlpha).toBe(false);
    await expect(wrapOf(factsOf([festive], { motifs: ["coarse.png"] }))).rejects.toThrow(/coarse.png is 90 pixels/);
    expect(() => factsOf([festive], { motifs: ["snowmann"] })).toThrow(/no picture "snowmann"/);
  });
});
