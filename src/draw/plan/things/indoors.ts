// Things of the house that are known best from the front.
import { UNIT, oval, repeated, roundedBox as box, spaced, spokes } from "../shapes.ts";
import { flat, line, solid, standing, type PaintName, type Sketch, type Stroke } from "./sketch.ts";

const BOOKS: readonly PaintName[] = ["red", "cream", "blue", "gold", "pine", "sky"];
const BOOK_HEIGHTS = [0.92, 0.72, 0.84, 0.92, 0.68];

function bookcase(width: number, height: number): Stroke[] {
  const [across, shelves] = [Math.round((width - 10) / 2.9), Math.round((height - 8) / 8)];
  const [thick, gap] = [(width - 10) / across, (height - 8.4) / shelves];
  const book = (index: number, shelf: number): Stroke => {
    const [turn, foot] = [index + 3 * shelf, 3.9 + (shelf + 1) * gap];
    const tall = (gap - 1) * BOOK_HEIGHTS[turn % BOOK_HEIGHTS.length];
    return solid(BOOKS[turn % BOOKS.length], box(5 + index * thick, foot - tall, thick, tall));
  };
  const books = Array.from({ length: across * shelves }, (_, i) => book(i % across, Math.floor(i / across)));
  return [solid("wood", box(3.5, 3.5, width - 7, height - 7, 0.6)), ...books];
}

function clothesRail(width: number, height: number): Stroke[] {
  const across = width > UNIT ? Math.round((width - 9) / 13) : 1;
  const tiers = Array.from({ length: Math.round(height / UNIT) }, (_, tier) => 4.8 + tier * (UNIT - 2));
  const hung = tiers.flatMap((y) =>
    Array.from({ length: across }, (_, i) => [4.5 + ((i + 0.5) * (width - 9)) / across, y]),
  );
  return [
    line(
      `M3.8 4.8V${height - 4}M${width - 3.8} 4.8V${height - 4}${tiers.map((y) => `M3.8 ${y}H${width - 3.8}`).join("")}`,
      1.8,
    ),
    line(hung.map(([x, y]) => `M${x} ${y}v2.2l-2 1h4l-2-1`).join("")),
    ...hung.map(([x, y], i) =>
      solid(i % 2 ? "water" : "pink", `M${x - 2} ${y + 3.2}q2 2 4 0l4 2.5-1.4 2.8-1.4-.8v6h-6.4v-6l-1.4.8-1.4-2.8z`),
    ),
  ];
}

function displayCase(width: number, height: number): Stroke[] {
  const gems = (draw: (x: number, y: number) => string): string =>
    repeated(Math.round(width / UNIT), (i) =>
      repeated(Math.round(height / UNIT), (j) => draw(12 + i * UNIT, 7 + j * UNIT)),
    );
  const foot = height - 8.8;
  return [
    solid("sky", box(4.5, 4, width - 9, foot - 3.7, 0.6)),
    solid("timber", box(3.6, foot, width - 7.2, 2.4) + box(5.3, foot + 2.4, 2, 3) + box(width - 7.3, foot + 2.4, 2, 3)),
    solid(
      "pink",
      gems((x, y) => `M${x - 2.2} ${y}h4.4l2 2.5-4.2 4.3-4.2-4.3z`),
    ),
    line(gems((x, y) => `M${x - 4.2} ${y + 2.5}h8.4` + (y + UNIT < height ? `M4.5 ${y + 11}H${width - 4.5}` : ""))),
  ];
}

export const INDOOR_THINGS = {
  "display-case": { lies: "front", draw: displayCase },
  bookcase: { lies: "front", draw: bookcase },
  "clothes-rail": { lies: "front", draw: clothesRail },
  box: standing(
    solid("orange", "M6 9.5l2-3.5h8l2 3.5z"),
    solid("wood", box(6, 9.5, 12, 10.3) + "M6 9.5L3.2 13l-.2-3L8 6zM18 9.5l2.8 3.5.2-3L16 6z"),
    line("M9.5 17.5v-4m-1.3 1.4l1.3-1.4 1.3 1.4M13 17.5h3"),
  ),
  blackboard: standing(
    solid("wood", box(3.3, 5, 17.4, 13, 0.6)),
    flat("coal", box(4.8, 6.5, 14.4, 10)),
    line("M6.5 14l1.7-5 1.7 5m-2.9-1.5h2.4M12 10h5m-5 3h3.5", 1, "white"),
    solid("wood", box(5, 18, 14, 1.5)),
  ),
  till: standing(
    solid("sky", box(11.5, 3.8, 6.5, 3.8, 0.6) + box(13.8, 7.6, 2, 2)),
    solid("stone", "M6.5 9.3h11l2 6.7h-15z"),
    solid("red", box(4, 16, 16, 4.2, 0.6)),
    flat(
      "coal",
      spaced(8.6, 15.4, 3.4, (x) => oval(x, 11.4, 0.8) + oval(x, 13.9, 0.8)),
    ),
    line("M10.5 18.1h3", 1.3, "white"),
  ),
  rack: standing(
    solid("wood", box(3.5, 8.5, 17, 2) + box(3.5, 18.3, 17, 2.2)),
    solid(
      "white",
      spaced(7.5, 16.5, 4.5, (x) => `M${x - 1.1} 18.3V6l1.1-2.5L${x + 1.1} 6v12.3z`),
    ),
  ),
  stool: standing(
    line("M8.5 10L6.5 20M15.5 10l2 10M12 11v7.5M7.5 15.5h9", 1.7),
    solid("timber", "M5.5 7.5v1.8a6.5 2.8 0 0 0 13 0V7.5z"),
    solid("wood", oval(12, 7.3, 6.5, 2.8)),
  ),
  cushion: standing(
    solid("plum", "M4.5 4.5Q12 7 19.5 4.5 17 12 19.5 19.5 12 17 4.5 19.5 7 12 4.5 4.5z"),
    line("M9 9l1.5 1.5M15 9l-1.5 1.5M9 15l1.5-1.5M15 15l-1.5-1.5"),
    solid(
      "gold",
      oval(12, 12, 1) + oval(4.3, 4.3, 1.1) + oval(19.7, 4.3, 1.1) + oval(4.3, 19.7, 1.1) + oval(19.7, 19.7, 1.1),
    ),
  ),
  throne: standing(
    solid("gold", "M6.5 15V3.5l2.8 2L12 2.8l2.7 2.7 2.8-2V15z" + box(5.2, 16, 2.4, 5) + box(16.4, 16, 2.4, 5)),
    solid("red", box(8.6, 7.3, 6.8, 8, 2) + box(6, 14, 12, 3.6, 1)),
    solid("gold", box(4, 11.5, 3, 6.2, 1.4) + box(17, 11.5, 3, 6.2, 1.4)),
  ),
  trapdoor: standing(
    solid("wood", box(4, 4, 16, 16, 0.6)),
    line("M8 4v16M12 4v16M16 4v16", 1, "timber"),
    solid("coal", box(3, 6.3, 7, 2, 1) + box(3, 15.7, 7, 2, 1)),
    line(oval(15.6, 12, 2.2), 1.6),
  ),
  shower: standing(
    solid("sky", box(3.5, 3.5, 17, 17, 2)),
    line("M6.5 18.5V9q0-3.2 3.5-3.2T13.5 8", 1.7),
    solid("steel", "M9.7 11a3.8 3.3 0 0 1 7.6 0z"),
    line("M11 13l-.4 1.5m-.4 1.5l-.4 1.5M13.5 13v1.5m0 1.5v1.5M16 13l.4 1.5m.4 1.5l.4 1.5"),
  ),
  plant: standing(
    solid("leaf", "M11.5 14.5Q4 14 3.8 7.5 10 7.5 11.5 14.5zM12.5 14.5Q20 14 20.2 7.5 14 7.5 12.5 14.5z"),
    solid("leaf", "M12 14.5Q6.5 8 12 3q5.5 5 0 11.5z"),
    line("M12 14V8"),
    solid("orange", "M8.3 15.5h7.4l-1 5.3H9.3z" + box(7.5, 13.8, 9, 2.2, 0.5)),
  ),
  lamp: standing(
    line("M12 11v8.5", 2),
    line("M15.5 12v3"),
    solid("timber", "M7.8 20.6a4.2 2.4 0 0 1 8.4 0z"),
    solid("gold", "M8.8 3.6h6.4l3.3 8.4h-13z"),
  ),
  fireplace: standing(
    solid("stone", box(4.5, 6, 15, 14.3)),
    solid("wood", box(3.2, 4, 17.6, 2.6, 0.5)),
    solid("coal", "M7 20.3v-7a5 4.5 0 0 1 10 0v7z"),
    flat("gold", "M12 11q.5 2.2 2 3.5l.6-1q2.4 5.8-2.6 6-4.5-.2-2.8-4.8l.8 1q0-3 2-4.7z"),
  ),
  fridge: standing(solid("white", box(6, 3.2, 12, 17.6, 1.6)), line("M6 9.6h12"), line("M8.6 5.6v1.8M8.6 12v4", 1.7)),
  wardrobe: standing(
    solid("timber", box(6, 18.5, 2, 2.4) + box(16, 18.5, 2, 2.4)),
    solid("wood", box(5, 5, 14, 14)),
    solid("timber", box(4, 3.3, 16, 2, 0.5)),
    line("M12 5.3V19"),
    flat("coal", oval(10.2, 12.4, 0.95) + oval(13.8, 12.4, 0.95)),
  ),
  locker: standing(
    solid("water", box(4.5, 3.5, 7.5, 17) + box(12, 3.5, 7.5, 17)),
    line(spaced(6, 9.6, 1.8, (y) => `M6.5 ${y}h3.5m4 0h3.5`)),
    line("M10 13v2.5M17.5 13v2.5", 1.7),
  ),
  chest: standing(
    solid("wood", "M3.8 19V10q0-4.5 4.5-4.5h7.4q4.5 0 4.5 4.5v9z"),
    solid("timber", box(6.3, 5.6, 2, 13.4) + box(15.7, 5.6, 2, 13.4)),
    line("M3.8 11.5h16.4"),
    solid("gold", box(10.2, 10, 3.6, 4.6, 0.8)),
    line("M12 11.8v1"),
  ),
  crate: standing(
    solid("wood", box(4, 4, 16, 16)),
    solid("orange", box(6.5, 6.5, 11, 11)),
    line("M10.2 6.5v11M13.8 6.5v11"),
    solid("wood", "M6.5 17.5v-2l9-9h2v2l-9 9z"),
  ),
  barrel: standing(
    solid("wood", "M7.5 3.8h9q4.5 8.2 0 16.4h-9Q3 12 7.5 3.8z"),
    line("M10.5 3.8Q9 12 10.5 20.2M13.5 3.8Q15 12 13.5 20.2"),
    line("M6 8h12M6 16h12", 2.2),
  ),
  sack: standing(
    solid("cream", "M10 8L8 3.8q2 1 4 0 2 1 4 0L14 8q5.5 4 5 9.5-.2 3-3 3H8q-2.8 0-3-3Q4.5 12 10 8z"),
    line("M9.6 8h4.8l2.5 1", 1.8),
    line("M12 18v-6m0 2.3l-1.8-1.6m1.8 1.6l1.8-1.6M12 16.7l-1.8-1.6m1.8 1.6l1.8-1.6"),
  ),
  suitcase: standing(
    line("M9.3 8V5.8q0-1 1-1h3.4q1 0 1 1V8", 1.8),
    solid("orange", box(3.6, 7.8, 16.8, 11.6, 1.8)),
    solid("timber", box(6.4, 7.8, 1.8, 11.6) + box(15.8, 7.8, 1.8, 11.6)),
    solid("white", oval(12, 13.4, 1.8)),
  ),
  statue: standing(
    solid("stone", box(9, 15, 6, 4) + box(7, 18.6, 10, 2.2)),
    solid("white", "M10.6 9v1.8Q6 11.3 6 13l2.5 2.6h7L18 13q0-1.7-4.6-2.2V9z"),
    solid("white", oval(12, 6.6, 2.9, 3.4)),
    line("M9.3 5.8q2.7 0 3.7-1.3l1.7 1.5"),
  ),
  easel: standing(
    line("M12 3v3M9.5 14L7 20.8M14.5 14l2.5 6.8M12 14v5", 1.8),
    solid("white", box(5.5, 4.8, 13, 10)),
    flat("pine", "M6.5 14l3.7-5.5 2.8 3.7 1.5-1.7 3 3.5z"),
    flat("red", oval(15.3, 7.6, 1.3)),
    solid("wood", box(4.5, 14.5, 15, 1.7)),
  ),
  globe: standing(
    line("M16.5 3.8A8 8 0 0 1 6.5 16M12 18v2M8.5 20.4h7", 1.8),
    solid("sky", oval(11.3, 9.8, 6)),
    flat("pine", "M7 6.5l3-1.5 1.5 2-2 2 1.5 2-1 3-2-2.5-2-2zM13.5 6l3 2 .3 3-2.3 2.5-.7-3-1.5-1.5z"),
  ),
  drum: standing(
    solid("red", "M4.5 10v7.5a7.5 3 0 0 0 15 0V10z"),
    line("M5 12l2.5 7 3-6 3 7 3-7.3 2.5 5.3", 1, "white"),
    solid("cream", oval(12, 10, 7.5, 3)),
    line("M5 4l5.5 5.5M19 4l-5.5 5.5", 1.7),
  ),
  armour: standing(
    solid("red", "M12 6q-1-3.5 3-3 3 .5 3.5 4-3-2.5-6.5-1z"),
    solid("stone", "M4.5 20.7q0-4.7 5-4.7h5q5 0 5 4.7z"),
    solid("stone", "M7.3 15V10a4.7 4.7 0 0 1 9.4 0v5L12 17.5z"),
    flat("coal", box(8.3, 9.5, 7.4, 1.8, 0.6)),
    line("M10 13v1.5M12 13v2.3M14 13v1.5"),
  ),
  television: standing(
    line("M8.5 3.5L12 7.5l3.5-4M7 19v1.6M17 19v1.6", 1.3),
    solid("timber", box(3.6, 7.5, 16.8, 11.6, 1.8)),
    solid("sky", box(5.4, 9.3, 10.4, 8, 1.8)),
    flat("white", oval(18.1, 11, 0.95) + oval(18.1, 14, 0.95)),
  ),
  computer: standing(
    solid("steel", box(10.5, 13, 3, 4)),
    solid("coal", box(4.5, 4, 15, 10.5, 1)),
    flat("sky", box(5.8, 5.3, 12.4, 7.8)),
    solid("white", "M5.5 16.5h13l2 3.8h-17z"),
    line(spaced(7, 16, 2.2, (x) => `M${x} 18.4h.7`)),
  ),
  "washing-machine": standing(
    solid("white", box(4.8, 3.6, 14.4, 16.8, 1.3)),
    line("M4.8 7.6h14.4M7 5.6h3m4.5 0h.1m2.3 0h.1"),
    solid("steel", oval(12, 14, 4.7)),
    solid("blue", oval(12, 14, 3)),
  ),
  clock: standing(
    solid("timber", box(8.6, 11, 6.8, 8.5) + box(7.3, 19, 9.4, 1.9)),
    solid("timber", "M7 12.5V8a5 5 0 0 1 10 0v4.5z"),
    solid("white", oval(12, 8.1, 3.7)),
    line("M12 5.8v2.3l1.7 1M12 12.5V16"),
    solid("gold", oval(12, 16.4, 1.6)),
  ),
  vase: standing(
    solid("white", "M8.8 3.6h6.4q-2.4 3.4 0 5.2 4.8 4 0 10l.6 1.7H8.2l.6-1.7q-4.8-6 0-10 2.4-1.8 0-5.2z"),
    line("M7.5 13.8l1.5-1.8 2 2.6 2-2.6 2 2.6 1.5-1.8", 1.5, "blue"),
    line("M8.3 9.5h7.4M8.2 17.6h7.6"),
  ),
  jar: standing(
    solid("timber", "M8 6.5Q3 8.5 4 13.5q.8 4 4 6.8h8q3.2-2.8 4-6.8 1-5-4-7z"),
    line("M5.5 11.5q6.5 3 13 0", 1.5, "gold"),
    solid("wood", oval(12, 6, 5.3, 2.2)),
    flat("blue", oval(12, 6, 3.5, 1.1)),
  ),
  spotlight: standing(
    line("M10 13v3.5l-3.5 4m3.5-4l3.5 4m-3.5-4v4", 1.6),
    solid("coal", "M4 9.5l8.5-4.5 3.3 7.5L6.5 14.5z"),
    solid("gold", "M12.5 5q4.5 2 3.3 7.5-3.8-2-3.3-7.5z"),
    line("M16.5 5l2.3-1.7M17.8 7.7l2.9-.9M18.2 10.6l2.6 .3"),
  ),
  bin: standing(
    line("M10 5.5V3.7h4v1.8", 1.3),
    solid("stone", "M6.3 8h11.4l-1.2 12.5h-9z" + box(5, 5.5, 14, 2.6, 1)),
    line("M9.3 10.5l.4 7.5M12 10.5V18M14.7 10.5l-.4 7.5"),
  ),
  basket: standing(
    line("M6.5 12a5.5 8 0 0 1 11 0", 2),
    solid("wood", "M4.8 12.5h14.4L17.3 20H6.7z"),
    line("M5.7 16.5h12.6M8.5 13l.6 7M12 13v7M15.5 13l-.6 7"),
    solid("orange", box(3.8, 11, 16.4, 2.3, 1.1)),
  ),
  screen: standing(
    solid("cream", "M3.6 6l5.6-2v14.5l-5.6 2zM14.8 6l5.6-2v14.5l-5.6 2z"),
    solid("red", "M9.2 4l5.6 2v14.5l-5.6-2z"),
    line("M6.4 16.5V9m0 3.5l1.4-1.8M17.6 16.5V9m0 4.5l-1.4-1.5"),
  ),
  lantern: standing(
    line("M12 3v2M12 18v3m-1.3-2.5l-.4 2.2m3-2.2l.4 2.2"),
    solid("red", oval(12, 11.4, 7.2, 5.8)),
    line(oval(12, 11.4, 3.4, 5.5), 1, "gold"),
    solid("gold", box(9, 4.6, 6, 1.9) + box(9, 16.4, 6, 1.9)),
  ),
  skeleton: standing(
    solid(
      "white",
      "M3.6 9.5q.4-2.5 5-3 3-2.5 7.5-2.2 4.4 .7 4.3 6.7l-1 5.5q-2 2.5-5 2.5l-9 .7-.6-2.5 1.5-1.4 1 1.4 1.3-1.7 1.2 1.4 1.3-1.8 1.2 1.2 2.6-3.3-1.8-.7-1.2 1.9-1.2-1.9-1.2 1.9-1.2-1.9-1.2 1.9-1.2-1.9-1.3 1.7z",
    ),
    flat("coal", oval(16, 8.4, 1.7, 2) + oval(11.2, 8.8, 1.5, 1) + oval(6, 9.2, 0.8)),
  ),
  wheel: standing(
    line(spokes(12, 12, 0, 8.6, 8), 2),
    line(oval(12, 12, 5.6), 4),
    line(oval(12, 12, 5.6), 2, "wood"),
    solid("gold", oval(12, 12, 1.9)),
  ),
} satisfies Record<string, Sketch>;
