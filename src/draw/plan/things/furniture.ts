// Things that are seen from above, and turned to fit their room.
import { oval, roundedBox as box, repeated, scalloped, spaced } from "../shapes.ts";
import { flat, line, solid, type PaintName, type Sketch, type Stroke } from "./sketch.ts";

const along =
  (lies: "back" | "seat" | "head") =>
  (draw: (length: number) => Stroke[]): Sketch => ({ lies, draw });
const [backed, seat, headed] = [along("back"), along("seat"), along("head")];

const upholstered = (paint: PaintName, length: number, seats: number): Stroke[] => {
  const width = (length - 13) / seats;
  return [
    solid(paint, box(3.5, 3.2, length - 7, 12, 3)),
    solid(
      "cream",
      repeated(seats, (i) => box(6.5 + i * width, 8, width, 12.5, 1.8)),
    ),
    solid(paint, box(2.8, 7, 4, 12.5, 2) + box(length - 6.8, 7, 4, 12.5, 2)),
  ];
};

export const FURNITURE = {
  chair: seat((w) => [
    solid("wood", `M6.5 8.5H${w - 6.5}l1 9q.2 2.5-2.3 2.5H7.8q-2.5 0-2.3-2.5z`),
    line(spaced(8.5, w - 8.5, 3.5, (x) => `M${x} 6v2.5`)),
    solid("timber", `M4.8 5.2Q${w / 2} 1.5 ${w - 4.8} 5.2l-.6 2.4Q${w / 2} 4.3 5.4 7.6z`),
  ]),
  armchair: seat((w) => upholstered("red", w, 1)),
  sofa: seat((w) => upholstered("blue", w, Math.max(2, Math.round(w / 18)))),
  bench: backed((w) => [
    solid("timber", box(4.5, 5, 2.2, 14.5, 0.8) + box(w - 6.7, 5, 2.2, 14.5, 0.8)),
    solid("timber", box(2.8, 4.5, w - 5.6, 2.6, 0.8)),
    solid(
      "wood",
      repeated(3, (i) => box(2.8, 8.6 + 3.2 * i, w - 5.6, 3.2, 0.8)),
    ),
  ]),
  bed: headed((w) => [
    solid("white", box(3.5, 3.8, w - 6.5, 16.4, 1.6)),
    solid("timber", box(2.6, 3, 2, 18, 0.8)),
    solid("white", box(5.8, 6.5, w > 24 ? 6.5 : 4, 11, 1.8)),
    solid("blue", box(w > 24 ? 15 : 11.2, 3.3, w - (w > 24 ? 17.6 : 13.8), 17.4, 1.6)),
    solid("white", box(w > 24 ? 15 : 11.2, 3.3, w > 24 ? 4 : 2.6, 17.4, 0.8)),
  ]),
  "sleeping-bag": headed((w) => [
    solid("orange", `M10 4.5L${w - 7} 6.5q4.5 .5 4.5 5.5t-4.5 5.5L10 19.5a7.5 7.5 0 0 1 0-15z`),
    solid("red", "M11 7.5v9a5 4.5 0 1 1 0-9z"),
    line(spaced(14.5, w - 7, 5.5, (x) => `M${x} 6.6q1.5 5.4 0 10.8`)),
  ]),
  hammock: headed((w) => [
    line(`M3 12L8 7.5M3 12H8M3 12L8 16.5M${w - 3} 12l-5-4.5m5 4.5h-5m5 0l-5 4.5`),
    solid("gold", `M8 7.5Q${w / 2} 2 ${w - 8} 7.5v9Q${w / 2} 22 8 16.5z`),
    solid("red", `M8 10.5Q${w / 2} 8.5 ${w - 8} 10.5v3Q${w / 2} 15.5 8 13.5z`),
    solid("timber", oval(3.4, 12, 1.3) + oval(w - 3.4, 12, 1.3)),
  ]),
  stairs: headed((w) => [
    solid("stone", box(3, 4.5, w - 6, 15)),
    line(spaced(3, w - 3, 3.6, (x) => `M${x} 4.5v15`)),
    solid("timber", box(2.5, 3.3, w - 5, 1.8, 0.6) + box(2.5, 18.9, w - 5, 1.8, 0.6)),
  ]),
  mat: backed((w) => [
    solid("pine", box(3, 5.5, w - 6, 13, 2)),
    solid("cream", box(5.4, 7.9, w - 10.8, 8.2, 0.6)),
    line(
      spaced(8.4, w - 8.4, 2.4, (x) => `M${x} 10v4`),
      1,
      "pine",
    ),
  ]),
  desk: backed((w) => [
    solid("oak", box(3, 4.5, w - 6, 15, 1)),
    solid("leaf", box(w / 2 - 7, 7.5, w > 24 ? 14 : 10.5, 10, 0.6)),
    solid("white", `M${w / 2 - (w > 24 ? 3.2 : 5)} 8.5l6.6 .6-.7 7.6-6.6-.6z`),
    line(`M${w / 2 - (w > 24 ? 1.7 : 3.5)} 11l3.3 .3m-3.5 2.2l3.3 .3`),
    line(`M${w / 2 + (w > 24 ? 11 : 6.6)} 10l-.8 6.5`, 1.8, "white"),
    ...(w > 24 ? [solid("water", box(6, 7.5, 6.5, 8.5, 0.5)), solid("white", oval(w - 7.5, 9, 2.1))] : []),
  ]),
  piano: backed((w) => [
    solid("coal", box(3, 4, w - 6, 15.5, 1.2)),
    solid("white", box(4.4, 10.5, w - 8.8, 9)),
    line(spaced(4.4, w - 4.4, 3, (x) => `M${x} 10.5v9`)),
    flat(
      "coal",
      repeated(Math.round((w - 8.8) / 3) - 1, (i) => {
        const x = 4.4 + ((i + 1) * (w - 8.8)) / Math.round((w - 8.8) / 3);
        return i % 7 === 2 || i % 7 === 6 ? "" : box(x - 0.95, 10.5, 1.9, 5.2);
      }),
    ),
    flat("white", box(w / 2 - 3.5, 5.6, 7, 3.2)),
  ]),
  stove: backed((w) => [
    solid("white", box(3.5, 3.5, w - 7, 17, 1.5)),
    solid(
      "coal",
      spaced(8.3, w - 8.3, 7.4, (x) => oval(x, 7.6, 2.3) + oval(x, 13.6, 2.3)),
    ),
    flat(
      "orange",
      spaced(8.3, w - 8.3, 7.4, (x) => oval(x, 7.6, 1) + oval(x, 13.6, 1)),
    ),
    flat(
      "coal",
      spaced(7.5, w - 7.5, 3, (x) => oval(x, 18.3, 0.8)),
    ),
  ]),
  sink: backed((w) => [
    solid("white", box(3.3, 4, w - 6.6, 16, 2)),
    solid("water", box(5.8, 8.8, w - 11.6, 9, 3.2)),
    flat("coal", oval(w / 2, 14.6, 1.1) + oval(w / 2 - 3.8, 6.4, 1.2) + oval(w / 2 + 3.8, 6.4, 1.2)),
    solid("steel", box(w / 2 - 1.1, 5.2, 2.2, 6.6, 1.1)),
  ]),
  bath: headed((w) => [
    solid("white", box(3, 4, w - 6, 16, 4)),
    solid("water", `M8 6.5H${w - 11}a5.5 5.5 0 0 1 0 11H8q-2 0-2-2v-7q0-2 2-2z`),
    solid("steel", box(3.8, 10.9, 5.4, 2.2, 1.1)),
    flat("coal", oval(4.6, 8.4, 1) + oval(4.6, 15.6, 1) + oval(11.5, 12, 1)),
    solid("white", oval(w - 10, 10.4, 1.7) + (w > 24 ? oval(w - 13.5, 13.6, 2.2) + oval(w - 17, 10.2, 1.2) : "")),
  ]),
  toilet: backed((w) => [
    solid("white", `M${w / 2 - 5.2} 8v6.5a5.2 6.5 0 0 0 10.4 0V8z`),
    solid("water", oval(w / 2, 14.4, 2.9, 4.2)),
    solid("white", box(w / 2 - 7, 3.2, 14, 5, 1.4)),
    flat("coal", oval(w / 2, 5.7, 1)),
  ]),
  trough: backed((w) => [
    solid("timber", box(5, 4.8, 2.4, 14.4, 0.6) + box(w - 7.4, 4.8, 2.4, 14.4, 0.6)),
    solid("wood", box(3, 6.5, w - 6, 11, 1)),
    solid("water", box(5, 8.5, w - 10, 7, 1)),
    line(spaced(7, w - 11.5, 9, (x) => `M${x} 12q1.1-1.3 2.2 0t2.2 0`)),
  ]),
  log: headed((w) => [
    solid("timber", `M6.5 7.5H${w / 2 - 1}l2.5-3.5 3 1-1.5 2.5H${w - 6}a3 5 0 0 1 0 10H6.5z`),
    line(`M12 10.8H${w - 9}M14 14.2H${w - 6}`),
    solid("cream", oval(6.8, 12.5, 3.6, 5)),
    line(oval(6.8, 12.5, 1.4, 2.2)),
  ]),
  boat: headed((w) => {
    const hull = (inset: number): string =>
      `M${3 + inset} ${7 + inset}Q${w * 0.66} ${1.5 + inset} ${w - 2.5 - 2.2 * inset} 12Q${w * 0.66} ${22.5 - inset} ${3 + inset} ${17 - inset}z`;
    return [
      solid("red", hull(0)),
      solid("cream", hull(1.6)),
      solid("wood", box(w * 0.28, 7.2, 2.8, 9.6) + (w > 24 ? box(w * 0.58, 7.2, 2.8, 9.6) : "")),
      line(`M${w * 0.5} 10l-3-6.5M${w * 0.5} 14l-3 6.5`, 1.7),
    ];
  }),
  car: headed((w) => [
    solid("coal", [w * 0.17, w * 0.67].map((x) => box(x, 3.8, w * 0.15, 16.4, 1)).join("")),
    solid("orange", box(2.8, 5, w - 5.6, 14, 4.2)),
    solid("coal", box(w * 0.29, 6.8, w * 0.52, 10.4, 2.6)),
    solid("orange", box(w * 0.42, 7.4, w * 0.3, 9.2, 1)),
    solid("white", oval(4.8, 8.3, 0.9, 1.4) + oval(4.8, 15.7, 0.9, 1.4)),
  ]),
  sledge: headed((w) => [
    line(`M${w - 3} 6H7q-3.5 0-3.5 3v6q0 3 3.5 3H${w - 3}`, 2),
    solid("red", box(8, 4.8, 2, 14.4, 0.6) + box(w - 8, 4.8, 2, 14.4, 0.6)),
    solid(
      "wood",
      repeated(3, (i) => box(6.5, 7.8 + 2.8 * i, w - 10.5, 2.8, 1)),
    ),
  ]),
  hedge: backed((w) => [
    solid(
      "leaf",
      spaced(9.2, w - 9.2, 7, (x) => scalloped(x, 12, 4.6, 7, 1.2)),
    ),
    flat("leaf", box(7, 7.3, w - 14, 9.4, 2)),
    line(spaced(7, w - 10, 7, (x) => `M${x} 10q1.5 1.8 3 0m-2 4q1.5 1.8 3 0`)),
  ]),
} satisfies Record<string, Sketch>;
