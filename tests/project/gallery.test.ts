import { symlinkSync, writeFileSync } from "node:fs";
import { portraitNamed } from "../../src/puzzle/plan/portrait.ts";
import { join } from "node:path";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/base/errors.ts";
import { artSvg } from "../../src/draw/art-svg.ts";
import { listThemes, loadTheme } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { openGallery } from "../../src/project/pictures/gallery.ts";
import { emojiCalled, emojiNames, isInSet, pictureNames, setSvg } from "../../src/project/pictures/set.ts";
import { checkGlyphs } from "../../src/prepare/fonts/fonts.ts";
import { toPng } from "../../src/publish/png.ts";
import { tempFolder } from "../support/folders.ts";
import { DiskWorld } from "../../src/project/world.ts";

const svg = (body: string, box = "0 0 20 10"): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${body}</svg>`;
const photo = (width: number, height: number) => sharp({ create: { width, height, channels: 3, background: "#c33" } });
const greys = async (drawing: string): Promise<Buffer> =>
  sharp(await toPng(drawing, 48))
    .flatten({ background: "#fff" })
    .greyscale()
    .raw()
    .toBuffer();

describe("the built-in set", () => {
  const gallery = openGallery(new DiskWorld(PACKAGE_ROOT));

  it.each(["cat", "key", "deer", "backhand-index-pointing-right"])("draws %s as its file does", async (name) => {
    for (const colour of [false, true]) {
      const drawn = svg(
        artSvg(gallery.artwork(name, colour).art, () => ""),
        "0 0 64 64",
      );
      const [ours, theirs] = [await greys(drawn), await greys(setSvg(name, colour))];
      expect(ours.filter((level, at) => Math.abs(level - theirs[at]) > 40).length).toBeLessThan(12);
    }
  });

  it("has every picture that a theme names", () => {
    const items = listThemes(PACKAGE_ROOT).flatMap(({ categories }) =>
      categories.flatMap((category) => category.items),
    );
    expect(items.filter(({ picture }) => picture && !isInSet(picture) && !portraitNamed(picture))).toEqual([]);
  });

  it("knows each picture by its emoji", () => {
    expect(
      [...pictureNames()].filter((name) => emojiCalled(emojiNames(emojiCalled(name)!)![0]) !== emojiCalled(name)),
    ).toEqual([]);
    expect(["👩🏽‍🚀", "❤️", "1️⃣"].flatMap(emojiNames)).toEqual(["woman-astronaut-medium", "red-heart", "keycap-1"]);
    expect(emojiNames("👨‍👩‍👧")).toEqual(["man", "woman", "girl"]);
  });

  it("keeps skin tones apart in one ink, as greys", () => {
    const [light, dark] = ["👍🏻", "👍🏿"].map((emoji) => artSvg(gallery.artwork(emoji, false).art, () => ""));
    expect(light).not.toBe(dark);
    expect(light + dark).not.toMatch(/#(?!(\w\w)\1\1)/);
  });

  it("names an emoji that it lacks, with its cell", async () => {
    const folder = tempFolder({ "flags.csv": "Pupil,Flag\nAnn,🐱\nBen,🇫🇷\nCy,🐟\n" });
    expect((await loadTheme(folder, "flags.csv")).notes?.join()).toMatch(/cell B3.*🇫🇷/);
    for (const flag of ["🇫🇷", "🏴󠁧󠁢󠁷󠁬󠁳󠁿"])
      expect(() => checkGlyphs(new DiskWorld(folder), `a ${flag}`, "the title")).toThrow(`emoji ${flag}`);
    expect(() => checkGlyphs(new DiskWorld(folder), "🐱 👩🏽‍🚀 1️⃣ ©", "the title")).not.toThrow();
  });
});

describe("a user's picture", () => {
  const loaded = async (folder: string, name: string) => {
    const gallery = openGallery(new DiskWorld(folder));
    await gallery.load([name], () => expect.unreachable());
    return gallery;
  };

  it("is drawn without its script", async () => {
    const folder = tempFolder({
      "a.svg": svg('<script>alert(1)</script><rect onclick="alert(2)" width="5" height="5" fill="red"/>'),
    });
    expect((await loaded(folder, "a.svg")).artwork("a.svg", false)).toMatchObject({
      width: 64,
      height: 32,
      art: [{ ink: { fill: "#4d4d4d" } }],
    });
  });

  it("stands upright, whichever way the camera was held", async () => {
    const folder = tempFolder();
    await photo(40, 20).withMetadata({ orientation: 6 }).toFile(join(folder, "a.jpg"));
    const gallery = await loaded(folder, "a.jpg");
    expect(gallery.artwork("a.jpg", true)).toMatchObject({ width: 32, height: 64 });
    expect(await gallery.pixels("a.jpg", true, () => 10)).toMatchObject({
      width: 10,
      height: 20,
      data: { length: 200 },
    });
  });

  it("is refused by name if it is missing, damaged, huge or outside the folder", async () => {
    const outer = tempFolder({ "out.svg": svg('<path d="M0 0h5v5z"/>'), "in/bad.svg": "<svg", "in/text.png": "words" });
    const folder = join(outer, "in");
    const png = await photo(40, 40).png().toBuffer();
    writeFileSync(join(folder, "cut.png"), png.subarray(0, 60));
    png.writeUInt32BE(9_000_000, 16);
    writeFileSync(join(folder, "huge.png"), png);
    symlinkSync(join(outer, "out.svg"), join(folder, "link.svg"));
    for (const name of [
      "none.png",
      "bad.svg",
      "text.png",
      "cut.png",
      "huge.png",
      "../out.svg",
      "link.svg",
      "a.gif",
      "kat",
    ]) {
      const used = loaded(folder, name).then((gallery) => gallery.bitmapFile(name, {}));
      await expect(used).rejects.toThrow(InputError);
      await expect(used).rejects.toThrow(name);
    }
  });

  it("that a theme lacks is told with its item, and with the remedy once", async () => {
    const folder = tempFolder({
      "pets.yaml": `categories:
        - { name: Child, items: [Ann, Ben, Cy] }
        - { name: Pet, items: [{ name: Rex, picture: rex.gif }, Tib, Bo] }`,
    });
    await expect(loadTheme(folder, "pets.yaml")).rejects.toThrow(/"Rex": The picture rex\.gif .*\nSave it .*$/);
  });

  it("is found beside its theme, and stored by its path from the folder", async () => {
    const folder = tempFolder({
      "mine/rex.svg": svg('<path d="M0 0h5v5z"/>'),
      "mine/pets.yaml": `categories:
        - { name: Child, items: [Ann, Ben, Cy] }
        - { name: Pet, items: [{ name: Rex, picture: rex.svg }, { name: Tib, picture: 🐱 }, Bo] }`,
    });
    const { categories } = await loadTheme(folder, "mine/pets.yaml");
    expect(categories[1].items.map(({ picture }) => picture)).toEqual(["mine/rex.svg", "cat-face", undefined]);
  });
});
