// Users' SVGs: what is printed is held to a browser's picture, and what is published to the drawing alone.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { artSvg } from "../../src/draw/art-svg.ts";
import { pictureFile } from "../../src/project/pictures/gallery.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { launchBrowser } from "../../src/publish/browser.ts";
import { loadPictures } from "../../src/publish/pictures.ts";
import { toPng } from "../../src/publish/png.ts";
import { tempFolder } from "../support/folders.ts";

const svg = (body: string, root = 'viewBox="0 0 40 40"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${root}>${body}</svg>`;
const square = (attributes: string) => `<rect x="5" y="5" width="30" height="30" ${attributes}/>`;
const SECRET = "Where we live";
const photo = await sharp({ create: { width: 40, height: 20, channels: 3, background: "#03c" } })
  .withExif({ IFD0: { ImageDescription: SECRET } })
  .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="${SECRET}"/>`)
  .jpeg()
  .toBuffer();
const photoUrl = `data:image/jpeg;base64,${photo.toString("base64")}`;

/** Each with how it should print. */
const DRAWINGS = {
  flat: [
    "paths",
    svg(`<g id="Ears &amp; tail">${square('fill="teal" stroke="#000"')}</g>`, 'width="10mm" viewBox="0 0 40 40"'),
  ],
  classes: ["paths", svg(`<style>.a{fill:#c00}</style>${square('class="a"')}`)],
  shaded: [
    "bitmap",
    svg(
      `<linearGradient id="g"><stop stop-opacity="0"/><stop offset="1"/></linearGradient>${square('fill="gold"')}${square('fill="url(#g)"')}`,
    ),
  ],
  cropped: [
    "bitmap",
    svg(
      `<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".4"/></clipPath>${square('clip-path="url(#c)"')}`,
    ),
  ],
  prefixed: [
    "paths",
    svg(square('fill="navy"'))
      .replace(/<(\/?)/g, "<$1s:")
      .replace("xmlns=", "xmlns:s="),
  ],
  switched: ["paths", svg(`<switch><foreignObject requiredExtensions="urn:adobe"/>${square('fill="navy"')}</switch>`)],
  overlaid: ["bitmap", svg(`${square('fill="red"')}<circle r="25" fill="blue" opacity=".5"/>`)],
  held: ["bitmap", svg(`<image width="40" height="40" xlink:href="${photoUrl}"/>`)],
  themed: ["bitmap", svg(square('style="fill:light-dark(#0a0, #000)"'))],
  variable: ["bitmap", svg(`<style>:root{--ink:orange} .a\\:b{fill:var(--ink)}</style>${square('class="a:b"')}`)],
  turned: ["bitmap", svg(square('transform="scale(.5)" transform-origin="20 20"'))],
  label: [
    "bitmap",
    svg(
      '<foreignObject width="40" height="40"><div xmlns="http://www.w3.org/1999/xhtml" style="font:12px serif">a <b>b</b></div></foreignObject>',
    ),
  ],
};
const folder = tempFolder({
  ...Object.fromEntries(Object.entries(DRAWINGS).map(([name, [, text]]) => [`${name}.svg`, text])),
  "chinese.svg": svg('<text y="36" font-size="40" style="font-family:Nowhere, sans-serif">一</text>'),
  "art/linked.svg": svg('<image width="40" height="40" href="our%20house.jpg"/>'),
});
writeFileSync(join(folder, "art/our house.jpg"), photo);
const { gallery } = new DiskWorld(folder);

const SIDE = 80;
const levels = (png: Uint8Array) =>
  sharp(png).flatten({ background: "#fff" }).resize(SIDE, SIDE).blur(1).raw().toBuffer();

async function printed(name: string): Promise<Buffer> {
  const { art } = gallery.artwork(name, true);
  const url = art[0]?.kind === "picture" ? await gallery.bitmapUrl(name, false, 320) : "";
  return levels(
    await toPng(
      svg(
        artSvg(art, () => url),
        'viewBox="0 0 64 64"',
      ),
      320,
    ),
  );
}

describe("in print", () => {
  const shown = new Map<string, Buffer>();
  beforeAll(async () => {
    const names = [...Object.keys(DRAWINGS), "chinese", "art/linked"];
    await loadPictures(
      gallery,
      names.map((name) => `${name}.svg`),
      {},
    );
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      await page.setViewport({ width: 320, height: 320 });
      for (const [name, [, text]] of Object.entries(DRAWINGS)) {
        await page.setContent(`<body style="margin:0"><img width="320" src="data:image/svg+xml;base64,${btoa(text)}">`);
        shown.set(name, await levels(await page.screenshot()));
      }
    } finally {
      await browser.close();
    }
  }, 120_000);

  test.each(Object.entries(DRAWINGS))("%s looks as it does in a browser", async (name, [how]) => {
    const [ours, theirs] = [await printed(`${name}.svg`), shown.get(name)];
    expect(theirs.some((level) => level < 200)).toBe(true);
    expect(ours.filter((level, at) => Math.abs(level - theirs[at]) > 48).length).toBe(0);
    expect(gallery.artwork(`${name}.svg`, true).art[0].kind === "picture" ? "bitmap" : "paths").toBe(how);
  });

  test("a bitmap has 300 dpi across a page", async () => {
    expect((await gallery.pixels("shaded.svg", true, ({ width }) => width)).width).toBeGreaterThan(8.5 * 300);
  });

  test("Chinese is set in our font: the character for one is a stroke, and no box", async () => {
    const ink = await printed("chinese.svg");
    const inked = (row: number) => ink.subarray(row * SIDE * 3, (row + 1) * SIDE * 3).some((level) => level < 128);
    expect(Array.from({ length: SIDE }, (_, row) => row).filter(inked).length).toSatisfy(
      (rows) => rows > 2 && rows < 12,
    );
  });

  test("a photo that it links to is in it", async () => {
    expect(await printed("art/linked.svg")).toEqual(await printed("held.svg"));
  });

  test("one that needs a browser, where there is none, is named with its feature", async () => {
    vi.stubEnv("PUPPETEER_EXECUTABLE_PATH", "/bin/false");
    const load = (name: string) => loadPictures(new DiskWorld(folder).gallery, [name], {});
    try {
      await load("shaded.svg");
      await expect(load("themed.svg")).rejects.toThrow(/themed\.svg has fill:light-dark/);
    } finally {
      vi.unstubAllEnvs();
    }
  });
});

const published = async (text: string) =>
  Buffer.from((await pictureFile(new DiskWorld(tempFolder({ "a.svg": text })), "a.svg")).bytes).toString();

test.each([
  ["<flowRoot><flowPara>Hall</flowPara></flowRoot>", /a\.svg has flowed text[^]+Convert to Text/],
  ['<image href="lost.png"/>', /a\.svg links to lost\.png/],
  ['<image href="../outside.png"/>', /a\.svg links to \.\.\/outside\.png/],
  ['<image href="a.svg"/>', /a\.svg .+holds itself/],
  ['<use href="parts.svg#ear"/>', /a\.svg takes a <use> from another file, parts\.svg/],
  ['<foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml"/></foreignObject>', /a\.svg has <iframe>/],
  ["<g><rect></g>", /a\.svg is damaged/],
])("%s is refused, with the file and the feature", async (body, message) => {
  await expect(published(svg(body))).rejects.toThrow(message);
});

describe("as published", () => {
  test("it is well formed, with its names escaped and Illustrator's entities written out", async () => {
    const typed = `<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>
      <svg xmlns="&ns;" width="4" height="4"><flowRoot/><g id="A &amp; &lt;B&gt;"/></svg>`;
    expect(await published(typed)).toBe(
      '<svg width="4" height="4" viewBox="0 0 4 4" xmlns="http://www.w3.org/2000/svg"><g id="A &amp; &lt;B&gt;"/></svg>',
    );
  });

  test("it has no script", async () => {
    const body = `<script>run()</script><s:script xmlns:s="http://www.w3.org/2000/svg">run()</s:script>
      <a xlink:href="javascript:run()"><set attributeName="href" to="javascript:run()"/>${square('onclick="run()"')}</a>
      <foreignObject><div xmlns="http://www.w3.org/1999/xhtml" ONCLICK="run()"><script>run()</script>Hi</div></foreignObject>`;
    const markup = await published(svg(body, 'viewBox="0 0 40 40" onload="run()"'));
    expect(markup).toMatch(/<rect[^]+Hi/);
    expect(markup).not.toMatch(/run|script/);
  });

  test("neither it nor a photo in it has any private note", async () => {
    const inner = `data:image/svg+xml,${encodeURIComponent(svg(`<desc>${SECRET}</desc><image href="${photoUrl}"/>`))}`;
    const body = `<!-- ${SECRET} --><title>${SECRET}</title><metadata>${SECRET}</metadata><e:view>${SECRET}</e:view>
      <style>.a{background:url(${photoUrl})}</style><image xlink:href="${photoUrl}"/><image href="${inner}"/>`;
    const root = `viewBox="0 0 40 40" xmlns:e="urn:editor" e:docname="${SECRET}" content="${SECRET}" data-name="${SECRET}"`;
    const opened = (text: string): string[] => [
      text,
      ...[...text.matchAll(/base64,([\w+/=]+)/g)].flatMap(([, data]) => opened(atob(data))),
    ];
    const parts = opened(await published(svg(body, root)));
    expect(parts.filter((part) => part.startsWith("\xff\xd8"))).toHaveLength(3);
    expect(parts.join()).not.toMatch(/Where|Exif/);
    const alone = await pictureFile(new DiskWorld(folder), "art/our house.jpg");
    expect([photo, alone.bytes].map((bytes) => Buffer.from(bytes).includes(SECRET))).toEqual([true, false]);
  });
});
