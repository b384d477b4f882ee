import { cpSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import sharp from "sharp";
import { beforeAll, describe, expect, test } from "vitest";
import { silent } from "../../src/base/report.ts";
import { linkUnder } from "../../src/project/site/address.ts";
import { loadSiteSettings } from "../../src/project/site/settings-file.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { readClub } from "../../src/publish/site/club.ts";
import { siteStyles } from "../../src/publish/site/stylesheet.ts";
import { OWN } from "../support/collections.ts";
import { command } from "../support/command.ts";
import { recording, tempFolder, write } from "../support/folders.ts";
import { crawl, filesOf } from "../web/archive/crawl.ts";

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>';
const FONT = createRequire(import.meta.url).resolve("@fontsource/sarabun/files/sarabun-latin-400-normal.woff2");

describe("a club's site under a base", () => {
  let folder = "";
  const read = (path: string): string => readFileSync(join(folder, "dist", path), "utf8");
  const linked = (page: string, pattern: RegExp): string => pattern.exec(read(page))![1].replace("/club/", "");

  beforeAll(async () => {
    folder = tempFolder({
      "content/puzzles/ours/own.yaml": OWN,
      "content/puzzles/names/own.yaml": `title: For דנה, נועה and Bo\n${OWN}`,
      "content/collections/names.yaml": "title: By דנה, נועה",
      "content/site.yaml": `url: https://example.org/club/
logo: logo.svg
font: Sarabun
css: club.css
menu: [about, { text: Easy ones, url: /browse/ }, { text: Shop, url: "https://example.com/" }]
links: [{ text: Rules, url: /house-rules/ }]`,
      "content/site/logo.svg": SVG,
      "content/site/club.css": '@import "more/tiles.css";\nh1 { color: teal }',
      "content/site/more/tiles.css": "body { background: url(../logo.svg) }",
      "content/site/about.md":
        "# Who *we* are\r\n\r\nWe meet on Mondays. <!-- key under the mat -->\r\n\r\n![Our team](our%20team.jpg)\r\n\r\n" +
        "[Rules](house%20rules.md#fair-play), [puzzles](/browse/), [form](form.pdf)\r\n\r\n| Day | Room |\r\n|-|-|\r\n| Mon | 4 |",
      "content/site/house rules.md": "---\ntitle: Our rules\n---\n## Fair play\n\nNo <script>alert(1)</script> here.",
      "content/site/form.pdf": "%PDF-",
      "content/site/unlinked.pdf": "%PDF-",
      "content/site/_notes.md": "Private",
      "content/site/soon.md": "---\ndraft: true\n---\nPrivate",
    });
    cpSync(FONT, join(folder, "content/fonts/brand.woff2"));
    await sharp({ create: { width: 40, height: 30, channels: 3, background: "red" } })
      .withExif({ IFD0: { Artist: "A pupil" } })
      .toFile(join(folder, "content/site/our team.jpg"));
    const { code, stderr } = await command(folder, "site");
    expect([code, stderr]).toEqual([
      0,
      expect.stringContaining("house rules.md, line 6: HTML is shown as it is typed"),
    ]);
  });

  test("has its pages in the site's frame and in the sitemap, and no broken link", () => {
    const page = read("about/index.html");
    for (const part of ["<title>Who we are · ", 'class="masthead"', "<td>Mon</td>", "/club/house-rules/#fair-play"])
      expect(page).toContain(part);
    expect(read("house-rules/index.html")).toMatch(/<h1>Our rules<\/h1>\s*<h2 id="fair-play">[^]*No &#x3C;script>/);
    for (const name of ["about", "house-rules"])
      expect(read("sitemap.xml")).toContain(`<loc>https://example.org/club/${name}/</loc>`);
    expect(crawl(join(folder, "dist"), "https://example.org/club/").broken).toEqual([]);
  });

  test("keeps right-to-left names in order in every title", () => {
    const pages = filesOf(join(folder, "dist")).filter((path) => /\.(html|xml)$/.test(path));
    const texts = pages.map((path) => read(path).replace(/<script[^]*?<\/script>|<[^>]*>/g, ""));
    expect(pages.filter((_, index) => texts[index].includes("דנה, נועה"))).toEqual([]);
    expect(read("collections/names/index.html")).toContain("<title>By \u2067דנה\u2069, \u2067נועה\u2069 · ");
  });

  test("publishes no draft, comment, unlinked file or camera's note", async () => {
    expect(filesOf(join(folder, "dist")).filter((path) => /notes|soon|\.pdf$/.test(path))).toEqual([
      expect.stringMatching(/^files\/\w+\/form\.pdf$/),
    ]);
    expect(read("about/index.html")).not.toContain("under the mat");
    const photo = linked("about/index.html", /src="([^"]+\.jpg)"/);
    expect(await sharp(join(folder, "dist", photo)).metadata()).toSatisfy(({ width, exif }) => width === 40 && !exif);
  });

  test("gives every page the logo, menu, links, font and styles", () => {
    const [puzzle] = filesOf(join(folder, "dist")).filter((path) => path.startsWith("puzzles/"));
    for (const page of ["index.html", "about/index.html", puzzle]) {
      expect(read(linked(page, /class="brand"[^>]*>\s*<img src="([^"]+)"/))).toContain("<svg");
      expect(read(page)).toMatch(/"\/club\/about\/"[^>]*>\s*Who we are[^]*"\/club\/browse\/">\s*Easy ones/);
      expect(read(page)).toContain('<a href="/club/house-rules/">Rules</a>');
      expect(read(linked(page, /<body>[^]*?"stylesheet" href="([^"]+)"/))).toMatch(/url\("?\.\.\/pictures\/[^]*teal/);
    }
    const styles = read(linked("index.html", /href="([^"]+\/site\.\w+\.css)"/));
    const [, family] = /--font-text:("Club \w+")/.exec(styles)!;
    const [, file] = new RegExp(`font-family:${family}.*url\\("\\.\\./(.*?)"`).exec(styles)!;
    expect(readFileSync(join(folder, "dist", file))).toEqual(readFileSync(FONT));
  });

  test("shows the books' page at /books/", () => {
    expect(read("books/index.html")).toBe(read("downloads/index.html"));
  });

  test("is built again when a file that it names changes, and its feed has no half address without a url", async () => {
    write(folder, { "content/site/more/tiles.css": "body { color: plum }" });
    await command(folder, "site");
    expect(read(linked("index.html", /href="([^"]+\/club\.\w+\.css)"/))).toContain("plum");
    expect(read("feed.xml")).toContain("<link>https://example.org/club/puzzles/");
    rmSync(join(folder, "content/site.yaml"));
    await command(folder, "site");
    expect(read("feed.xml")).not.toMatch(/<link>|isPermaLink="true"/);
    expect(read("feed.xml")).toContain('<atom:link rel="alternate" href="/puzzles/');
    expect(read("index.html")).toMatch(/Who we are[^]*Our rules/);
  });
});

async function clubOf(files: Record<string, string>, reporter = silent): ReturnType<typeof readClub> {
  const world = new DiskWorld(tempFolder(files));
  const settings = loadSiteSettings(world);
  siteStyles(world, settings, "", ["en"]);
  return readClub(world, settings, "/", reporter);
}

test.each([
  ...["browse", "Make", "index", "puzzles", "books", "404", "zh", "assets", "workbench"].map(
    (name) => [{ [`content/site/${name}.md`]: "Hi" }, `${name}.md would be the page /${name}/, but the site`] as const,
  ),
  [{ "content/site/a b.md": "", "content/site/a-b.md": "" }, "but content/site/a b.md has that address"],
  [{ "content/site/why?.md": "" }, "only letters, digits and hyphens"],
  [{ "content/site/a.md": "---\ntitle: A\n---\n\n![](gone.png)" }, /a\.md, line 5: .*gone\.png/],
  [{ "content/site/a.md": "[b](b.md)" }, "a.md, line 1: There is no page b.md"],
  [{ "content/site/a.md": "[b](javascript:go())" }, "is not a link"],
  [{ "content/site/a.md": "[b](../../class.csv)", "class.csv": "Ann" }, "is not in content/site/"],
  [{ "content/site/a.md": "---\ntitel: A\n---" }, /line 2[^]*"title"/],
  [{ "content/site/about.md": "", "content/site.yaml": "menu: [abuot]" }, /"abuot"[^]*"about"/],
  [{ "content/site.yaml": "logo: gone.png" }, "site.yaml: There is no file gone.png"],
  [{ "content/site.yaml": "font: Literatta" }, /site\.yaml: There is no font[^]*"Literata"/],
  [
    { "content/site.yaml": "css: a.css", "content/a.css": "\np { background: url(b.png) }" },
    /a\.css, line 2: .*b\.png/,
  ],
] as const)("names the mistake in %j", async (files, message) => {
  await expect(clubOf(files)).rejects.toThrow(message);
});

test("notes a slip in a style sheet, and a page in a folder", async () => {
  const reporter = recording();
  await clubOf({ "content/site.yaml": "css: a.css", "a.css": "p { color: red", "content/site/old/a.md": "" }, reporter);
  expect(reporter.notes).toEqual([expect.stringContaining("old/a.md"), expect.stringContaining("a.css, line 1")]);
});

test("a link starts from the base, once", () => {
  const links = ["/about/", "/club/about/", "/", "//example.org/", "mailto:a@example.org"];
  expect(links.map((url) => linkUnder("/club/", url))).toEqual([
    "/club/about/",
    "/club/about/",
    "/club/",
    ...links.slice(3),
  ]);
});
