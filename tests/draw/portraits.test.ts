import { expect, test } from "vitest";
import { portraitsOf } from "../../src/draw/portraits/cast.ts";
import { BEARDS, FACES, GLASSES, HEADS, MOUSTACHES, portraitHead } from "../../src/draw/portraits/choices.ts";
import { PORTRAIT_PARTS } from "../../src/draw/portraits/parts.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { nameInSet, pictureFile } from "../../src/project/pictures/gallery.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { printPacks } from "../../src/publish/site/print-packs.ts";
import { whenLoaded } from "../../src/prepare/world.ts";
import { EXTRAS, HAIR_COLOURS, HAIR_STYLES, portraitName, portraitNamed } from "../../src/puzzle/plan/portrait.ts";
import { SiteWorld } from "../../src/web/paper/world.ts";

const world = new DiskWorld(PACKAGE_ROOT);
const items = [..."ABCDEFGHIJKL"];
const facesOf = (traits: Record<string, string[]>) =>
  portraitsOf({ people: { items, traits } }).map((name) => portraitNamed(name!)!);

test("the parts are just those that are chosen", () => {
  const chosen = new Set([...Object.values(HEADS), FACES, GLASSES, BEARDS, MOUSTACHES].flat());
  expect(new Set(Object.keys(PORTRAIT_PARTS))).toEqual(chosen);
});

test("a name keeps its look, and has nothing that was not asked for", () => {
  for (const hair of HAIR_STYLES)
    for (const hairColour of HAIR_COLOURS)
      for (const extra of EXTRAS) {
        const portrait = portraitNamed(portraitName({ seed: hair + extra, hair, hairColour, [extra]: true }))!;
        expect(portrait).toMatchObject({ hair, hairColour });
        expect(EXTRAS.filter((each) => portrait[each])).toEqual([extra]);
        expect(HEADS[hair]).toContain(portraitHead(portrait));
      }
});

test("a name may be typed with few words in any order, and a wrong one is explained", () => {
  expect(portraitNamed("portrait-glasses-fair-long")).toMatchObject({
    hair: "long",
    hairColour: "fair",
    glasses: true,
  });
  for (const name of ["portrait-blonde", "portrait-long-short"])
    expect(() => nameInSet(name)).toThrow(expect.objectContaining({ remedy: expect.stringContaining("fair, red") }));
});

test("each extra changes the drawing", () => {
  const drawn = ["", ...EXTRAS.map((extra) => `-${extra}`)].map(
    (extra) => world.gallery.artwork(`portrait-short-dark-tan${extra}-1`, false).art,
  );
  expect(new Set(drawn.map((art) => JSON.stringify(art))).size).toBe(EXTRAS.length + 1);
});

test("people with no pictures get portraits that differ", () => {
  for (const traits of [{}, { man: items }, { woman: items }] as Record<string, string[]>[])
    expect(new Set(facesOf(traits).map((face) => portraitHead(face) + face.hairColour)).size).toBe(items.length);
});

test.each([
  ["wears glasses", (face) => face.glasses],
  ["戴眼镜", (face) => face.glasses],
  ["ใส่หมวก", (face) => face.hat],
  ["hat eine Brille", (face) => face.glasses],
  ["rimless glasses", (face) => face.glasses],
  ["hatless", (face) => !face.hat],
  ["ohne Hut", (face) => !face.hat],
  ["mit Schnurrbart", (face) => face.moustache],
  ["lleva gafas", (face) => face.glasses],
  ["sin barba", (face) => !face.beard],
  ["no hat", (face) => !face.hat],
  ["clean-shaven", (face) => !face.beard],
  ["Dark-haired", (face) => face.hairColour === "dark"],
  ["blond", (face) => face.hairColour === "fair"],
  ["bald", (face) => face.hair === "bald"],
  ["long hair", (face) => ["long", "wavy", "braids", "bob"].includes(face.hair)],
  ["woman", (face) => ["long", "wavy", "braids", "bob", "bun"].includes(face.hair)],
  ["red scarf", (face) => face.scarf && face.plain],
] as [string, (face: ReturnType<typeof facesOf>[0]) => boolean][])("only those who are %s look it", (trait, looks) => {
  const faces = facesOf({ [trait]: ["B", "E", "K"], tall: ["A"] });
  expect(items.filter((_, i) => looks(faces[i]))).toEqual(["B", "E", "K"]);
});

test("a file's own pictures stay, and a prize gets no face", () => {
  const people = { items: ["Ann", "Ben", "the cup"], pictures: ["cat"] };
  const pictures = portraitsOf({ people, culprit: { aloneWith: "the cup", prize: true } });
  expect(pictures).toEqual(["cat", expect.stringMatching(/^portrait-/), undefined]);
});

test("a site prints any portrait as the command does, from one pack", async () => {
  const name = "portrait-wavy-red-glasses";
  const [addresses, assets] = printPacks(world, [name], "");
  expect(Object.keys(addresses).filter((pack) => pack.includes("portrait"))).toHaveLength(1);
  const fetchPack = async (address: string) =>
    JSON.parse(Buffer.from(await assets.find(({ path }) => path === address)!.make()).toString());
  const site = new SiteWorld(addresses, "en", fetchPack);
  expect(await site.hasPicture("portrait-bald", true)).toBe(true);
  expect((await whenLoaded(() => site.gallery.artwork(name, true))).art).toEqual(world.gallery.artwork(name, true).art);
  expect(Buffer.from((await pictureFile(world, name)).bytes).toString()).toMatch(/^<svg .*<path /s);
});

test.each(["hat einen Hund", "owns a beach hut"])("%s puts no hat on", (trait) => {
  expect(facesOf({ [trait]: items }).filter((face) => face.hat)).toEqual([]);
});
