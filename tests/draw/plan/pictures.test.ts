import { test } from "vitest";
import { layered, placed, type Frame } from "../../../src/draw/frame.ts";
import { fitted } from "../../../src/draw/pictures/gallery.ts";
import { legendOf } from "../../../src/draw/plan/legend.ts";
import { drawPlan } from "../../../src/draw/plan/plan.ts";
import { svgOf } from "../../../src/draw/svg.ts";
import { openSvg } from "../../../src/project/pictures/vectors.ts";
import { FLOOR_DRAWINGS } from "../../../src/puzzle/plan/drawings.ts";
import { EXTRAS, HAIR_COLOURS, HAIR_STYLES, portraitName } from "../../../src/puzzle/plan/portrait.ts";
import { expectPicture } from "../../support/pictures.ts";
import { HOUSE, measurer } from "./floors.ts";

const INKS = [false, true];

async function expectSheet(name: string, frames: Frame[], across: number) {
  const [wide, tall] = [frames[0].width + 2, frames[0].height + 2];
  const drawing = layered(frames.map((frame, i) => placed(frame, (i % across) * wide, Math.floor(i / across) * tall)));
  const sheet = { ...drawing, width: across * wide, height: Math.ceil(frames.length / across) * tall };
  const png = openSvg(await svgOf(sheet, measurer), Math.round(sheet.width * 2))
    .render()
    .asPng();
  await expectPicture(`plans/${name}`, png);
}

test("a plan looks as it did, in one ink and in colour", () => {
  const people = [
    { cell: 0x33, initials: "A", role: "culprit" as const },
    { cell: 0x54, initials: "V", role: "victim" as const },
  ];
  const overlay = { people, crosses: [0x03], highlights: [0x21], candidates: [{ cell: 0x74, initials: ["B", "C"] }] };
  return expectSheet(
    "house",
    INKS.map((colour) => drawPlan(HOUSE, { cell: 26, colour, measurer }, overlay)),
    2,
  );
});

test("the things look as they did", () => {
  const things = FLOOR_DRAWINGS.map((name) => ({ name, cells: ["a1"], blocks: true }));
  return expectSheet(
    "things",
    INKS.flatMap((colour) => legendOf({ things }, { colour }).map(({ draw }) => draw(26))),
    17,
  );
});

test("portraits look as they did", () => {
  const names = HAIR_STYLES.map((hair, i) =>
    portraitName({ seed: hair, hair, hairColour: HAIR_COLOURS[i % 4], [EXTRAS[i % 6] ?? "plain"]: true }),
  );
  const square = { x: 0, y: 0, width: 34, height: 34 };
  const frames = INKS.flatMap((colour) =>
    names.map((name) => ({ ...square, ...layered(fitted(measurer.gallery.artwork(name, colour), square)) })),
  );
  return expectSheet("portraits", frames, names.length);
});
