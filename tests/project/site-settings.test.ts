import { readFileSync, rmSync } from "node:fs";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { planSite } from "../../src/publish/site/site.ts";
import { InputError } from "../../src/base/errors.ts";
import { addressFrom } from "../../src/project/site/address.ts";
import { contrast } from "../../src/base/colour.ts";
import { paletteOf } from "../../src/project/site/colours.ts";
import { loadSiteSettings } from "../../src/project/site/settings-file.ts";
import { settingIn, type SiteSettings } from "../../src/project/site/settings.ts";
import { tempFolder, writeFiles } from "../support/site.ts";

const folder = tempFolder();
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function settingsFrom(text: string): SiteSettings {
  writeFiles(folder, { "content/site.yaml": text });
  return loadSiteSettings(folder);
}

describe("the settings file", () => {
  test("opens in its first format, and keeps the built-in value of what it leaves out", () => {
    const settings = settingsFrom(readFileSync("tests/fixtures/site/settings-1.yaml", "utf8"));
    expect(settings.name).toBe("Riverside Puzzle Club");
    expect(settings.colours.dark).toEqual({ accent: "#1f6f8b", paper: "#101418", ink: "#f1e9d8" });
    expect(planSite(folder).address).toEqual({ origin: "https://example.org", base: "/club/" });
    expect(["th", "zh"].map((code) => settingIn(settings.description, code, settings))).toEqual([
      "ชุดใหม่ทุกภาคเรียน",
      "A new set every term.",
    ]);
    expect(settingsFrom("").name).toBe("Zebrapress");
  });

  test.each(['"#0a5"', "#00AA55", "#0a5 # green", "00aa55"])("takes the colour %s", (typed) => {
    expect(settingsFrom(`colours:\r\n  accent: ${typed}\r\n`).colours.light.accent).toBe("#00aa55");
  });

  test.each([
    ["colors: {}", /site\.yaml[^]*"colours"/],
    ["colours: { accent: 'red;}' }", /hex colour/],
    ["colours: { paper: '#222' }", /hard to read/],
    ["language: xx", /site\.yaml.*no language "xx"/],
    ["url: example.org", /https:/],
    ["links: [{ text: x, url: 'javascript:alert(1)' }]", /https:/],
  ])("refuses %s", (text, message) => {
    expect(() => settingsFrom(text)).toThrow(InputError);
    expect(() => settingsFrom(text)).toThrow(message);
  });

  test("gives legible text with any accent", () => {
    const { light, dark } = settingsFrom("").colours;
    const hex = fc.nat(0xffffff).map((number) => `#${number.toString(16).padStart(6, "0")}`);
    fc.assert(
      fc.property(hex, fc.constantFrom(light, dark), (accent, scheme) => {
        const palette = paletteOf({ ...scheme, accent });
        for (const paper of ["paper", "paper-raised", "paper-sunk", "accent-wash", "on-accent"])
          expect(contrast(palette.accent, palette[paper])).toBeGreaterThanOrEqual(4.5);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("the address", () => {
  test.each([
    [{}, "", "/"],
    [{ base: "club" }, "", "/club/"],
    [{ base: "/échecs club" }, "", "/%C3%A9checs%20club/"],
    [{ site: "https://example.org/club" }, "https://example.org", "/club/"],
    [{ site: "https://example.org", base: "/club/" }, "https://example.org", "/club/"],
    [{ site: "https://example.org/club/", base: "/club" }, "https://example.org", "/club/"],
  ])("of %j", (flags, origin, base) => {
    expect(addressFrom(flags)).toEqual({ origin, base });
  });

  test.each([
    { base: "/../up/" },
    { base: "https://example.org/club/" },
    { base: '/"><b>/' },
    { site: "example.org" },
    { site: "ftp://example.org" },
    { site: "https://example.org/?page=1" },
    { site: "https://example.org/a/", base: "/b/" },
  ])("cannot be %j", (flags) => {
    expect(() => addressFrom(flags)).toThrow(InputError);
  });
});
