import { expect, test } from "vitest";
import type { Frame } from "../../src/draw/frame.ts";
import { svgOf } from "../../src/draw/svg.ts";
import { openTypecase } from "../../src/prepare/fonts/typecase.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { rasterise } from "../../src/publish/png.ts";
import { glyphsSvg } from "../../src/publish/print/glyphs.ts";
import { tempFolder } from "../support/folders.ts";

const world = new DiskWorld(tempFolder());

test.each([
  ["en", "AVAST, the fluffy Łódź office", "left", {}],
  ["en", "SPACED OUT 12", "centre", { letterSpacing: 0.1, wordSpacing: 0.2 }],
  ["th", "น้ำที่ป่าใหญ่ 12 ปี", "right", {}],
  ["zh", "他说：“猫在第3号。” Ann", "centre", {}],
] as const)("in %s, a page letters “%s” as satori does", async (language, line, align, spacing) => {
  const text = { lines: [line], x: 400, y: 50, align, room: 400, size: 24, colour: "#000", angle: 2 };
  const frame: Frame = {
    width: 800,
    height: 90,
    art: [],
    texts: [{ ...text, face: { role: "text", weight: 400, ...spacing } }],
  };
  const [ours, satoris] = await Promise.all(
    [glyphsSvg, undefined].map(async (lettering) =>
      (await rasterise(await svgOf(frame, openTypecase(world, language), { lettering }), 1600, true)).raw().toBuffer(),
    ),
  );
  const inked = satoris.filter((level) => level < 128).length;
  expect(inked).toBeGreaterThan(3000);
  expect(ours.filter((level, at) => Math.abs(level - satoris[at]) > 160).length / inked).toBeLessThan(0.01);
});
