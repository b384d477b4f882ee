// Things of the open air that are known best from the front.
import { oval, roundedBox as box, scalloped, slices, spokes } from "../shapes.ts";
import { flat, line, solid, standing, type Sketch } from "./sketch.ts";

export const OUTDOOR_THINGS = {
  deckchair: standing(
    line("M6.5 3.5L9 15l-3 5.5M16 3.5L18.5 15l-3 5.5M8 11l3.5 7M17.5 11l3 7.5", 1.5),
    solid("white", "M6.5 4H16q2.5 10-.5 13.5H4Q9 14 6.5 4z"),
    solid("blue", "M9.7 4h3.1q2.5 10-1.1 13.5H7.8Q12.2 14 9.7 4z"),
  ),
  tree: standing(
    solid("timber", "M10.7 14h2.6l.6 6.8h-3.8z"),
    solid("leaf", scalloped(12, 10, 6.7, 9, 0.85)),
    line("M8 9.5q1.3 1.5 2.6 0M13 7.5q1.3 1.5 2.6 0M12 12q1.3 1.5 2.6 0"),
  ),
  fir: standing(
    solid("timber", box(10.8, 17.5, 2.4, 3.4)),
    solid("pine", "M12 3l4.2 5.5h-2l4 4.8h-2.4l4 4.7H4.2l4-4.7H5.8l4-4.8h-2z"),
  ),
  palm: standing(
    solid("wood", "M11.3 9q.5 6-2.3 11.7h3.6Q14.2 14 13 9z"),
    solid(
      "leaf",
      "M12 8.5Q6 7.5 4.5 14 2.5 5 12 8.5zM12 8.5q6-1 7.5 5.5Q21.5 5 12 8.5zM12 8.5Q9 5.5 5 5.5q5.5-5 7 3zM12 8.5q3-3 7-3-5.5-5-7 3z",
    ),
    solid("timber", oval(10.9, 9.8, 1.2) + oval(13.3, 9.8, 1.2)),
  ),
  bamboo: standing(
    solid("leaf", box(7.5, 3.4, 2.8, 17.2, 0.6) + box(13, 5.5, 2.8, 15.1, 0.6)),
    line("M7.2 8h3.4M7.2 12.5h3.4M7.2 17h3.4M12.7 10.5h3.4M12.7 15.5h3.4", 1.4),
    solid(
      "pine",
      "M16 10.5q.5-4 4.5-4.5-.5 4-4.5 4.5zM16 15.5q2-2.8 4.8-2-2 2.8-4.8 2zM7.3 12.5q-3.5-.5-4-4.5 3.5 .5 4 4.5z",
    ),
  ),
  bush: standing(
    solid(
      "leaf",
      "M6.5 18.8a3.5 3.5 0 0 1-1-6.6 3.6 3.6 0 0 1 3.3-4.2 3.7 3.7 0 0 1 6.6 0 3.6 3.6 0 0 1 3.1 4.2 3.5 3.5 0 0 1-1 6.6z",
    ),
    flat(
      "red",
      oval(8, 14.5, 1.1) + oval(11, 10.6, 1.1) + oval(15.4, 12, 1.1) + oval(12.6, 15.6, 1.1) + oval(17, 15.8, 1),
    ),
  ),
  fountain: standing(
    solid("sky", "M12 10Q10.5 1 6 4.5 4 6.5 4.5 11 7.5 3 12 10 16.5 3 19.5 11 20 6.5 18 4.5 13.5 1 12 10z"),
    solid("stone", box(10.9, 12, 2.2, 4.5) + "M7.5 10.3h9q-1 3-4.5 3t-4.5-3z"),
    solid("stone", "M3.8 16h16.4l-1.5 4.4H5.3z"),
    line("M6.5 18.2h11", 1.4, "blue"),
  ),
  well: standing(
    line("M7 8v6M17 8v6M12 8v2.5", 1.6),
    solid("red", "M7 3.6h10l3.2 4.6H3.8z"),
    solid("wood", "M10.4 10.3h3.2l-.4 2.6h-2.4z"),
    solid("stone", box(5, 14, 14, 6.6, 0.8)),
    line("M5 17.3h14M9.5 14v3.3M14.5 14v3.3M7.5 17.3v3.3M12 17.3v3.3M16.5 17.3v3.3"),
  ),
  rock: standing(
    solid("stone", "M3.6 16l2.4-7 5.5-3.8L17 7l3.4 7.5-1.4 4.7H6z"),
    solid("steel", "M17 7l3.4 7.5-1.4 4.7h-6.5l2-7z"),
    line("M6 9l4 2.3 4.5 .9"),
  ),
  campfire: standing(
    solid("timber", "M4 17l.7-2L20 18.7l-.7 2zM20 17l-.7-2L4 18.7l.7 2z"),
    solid("orange", "M12 3q.5 3 3 5.3l1-1.5q3.8 9.2-4 9.7-7.5-.5-4.3-8.3l1.3 1.6Q8.7 5.5 12 3z"),
    solid("gold", "M12 10q4.5 5.8 0 6.5-4.5-.7 0-6.5z"),
  ),
  tent: standing(
    line("M10.7 3.5L12 5.5l1.3-2"),
    solid("gold", "M12 5.5l9 14H3z"),
    solid("coal", "M12 10.5q.8 5.5 3.5 9h-7q2.7-3.5 3.5-9z"),
  ),
  "hay-bale": standing(
    solid("gold", "M3.6 10l3-3.5h13.8V15l-3 3.5H3.6z"),
    line("M3.6 10h13.8v8.5m0-8.5l3-3.5M5 13h1.2m3 2.5h2.6m-2.3-3h2M5 16h1m9-2h1.2"),
    line("M7.6 18.5V10l3-3.5M13.4 18.5V10l3-3.5", 1.8, "timber"),
  ),
  tractor: standing(
    line("M17 11V6.5", 1.8),
    solid("red", "M5.5 4.5h7l1 6h6q1 0 1 1v5h-15z"),
    flat("sky", "M7 6h4.3l.7 4.5H7z"),
    solid("coal", oval(8, 15.8, 4.5) + oval(17.6, 17.6, 2.7)),
    flat("gold", oval(8, 15.8, 2.3) + oval(17.6, 17.6, 1.2)),
  ),
  cart: standing(
    line("M20.8 7.5L17 9.5M8 16l8-2 1.5 5.5", 1.8),
    solid("leaf", "M3.5 8h14.5l-2.5 6.5H8z"),
    solid("coal", oval(7, 16.8, 3)),
    flat("white", oval(7, 16.8, 1.2)),
  ),
  bicycle: standing(
    solid("white", oval(6.7, 15, 3.7) + oval(17.3, 15, 3.7)),
    line("M6.7 15l3-5.5h6L12 15zM12 15L9 7.8M7.7 7.7h3M17.3 15L15 6.5h2.5", 1.6),
  ),
  sheep: standing(
    line("M10 16v3.8M16 16v3.8", 2),
    solid("white", scalloped(13.2, 11.8, 6.2, 10, 0.75)),
    solid("coal", oval(6.3, 10.6, 2.3, 3.1) + oval(8.9, 8.6, 1.5, 0.7)),
    flat("white", oval(5.8, 10, 0.65)),
  ),
  hen: standing(
    line("M11 17v3.5H9.5M14 17v3.5h-1.5", 1.2),
    solid("red", scalloped(8, 5.3, 1.6, 5) + oval(5.9, 10.3, 0.9, 1.3)),
    solid("gold", "M5.7 7l-2.3 1.2 2.3 1z"),
    solid(
      "white",
      "M5.5 8a2.6 2.6 0 0 1 5.2-.3q.5 3.3 3.3 2.8 2-.5 3-4.5l1.5 1.5 1.8 .3Q21 17.5 12.5 17.7 5.5 17.5 5.5 8z",
    ),
    line("M10 12.7q3 3.5 6 0M7.8 7.8h.1"),
  ),
  snowman: standing(
    line("M8 13.5L4 11M16 13.5l4-2.5", 1.3),
    solid("white", oval(12, 16.2, 5, 4.6)),
    solid("white", oval(12, 9.3, 3.4)),
    solid("coal", "M8.2 6.6h7.6v-.6h-1.5V3.2H9.7V6H8.2z"),
    flat("coal", oval(10.8, 8.7, 0.6) + oval(13.2, 8.7, 0.6) + oval(12, 15.2, 0.7) + oval(12, 17.8, 0.7)),
    line("M9.3 12.2q2.7 1.3 5.4 0", 2, "red"),
  ),
  present: standing(
    solid("red", "M12 8.5Q6 8.5 7 5q2.5-3 5 3.5Q14.5 2 17 5q1 3.5-5 3.5z"),
    solid("gold", box(5.3, 11, 13.4, 9.3) + box(4.2, 8.4, 15.6, 3.3)),
    solid("red", box(10.6, 8.4, 2.8, 11.9)),
  ),
  cannon: standing(
    solid("coal", "M6 10.5L18.3 5.5l.3-.7 1-.3 1.3 4.3-1 .4-.6-.4L8 15.7a2.7 2.7 0 0 1-2-5.2z"),
    solid("timber", "M10 14l-6.5 5v1.3H6l6-3.5z"),
    solid("wood", oval(11.5, 15.8, 4.5)),
    line(spokes(11.5, 15.8, 0, 4.5, 8)),
  ),
  rope: standing(
    line("M12 12a1.5 1.5 0 0 1-3 0 3 3 0 0 1 6 0 4.5 4.5 0 0 1-9 0 6 6 0 0 1 12 0q0 4.5-2.5 6.5 1.5 1.5 4 .5", 4.2),
    line(
      "M12 12a1.5 1.5 0 0 1-3 0 3 3 0 0 1 6 0 4.5 4.5 0 0 1-9 0 6 6 0 0 1 12 0q0 4.5-2.5 6.5 1.5 1.5 4 .5",
      2.2,
      "wood",
    ),
  ),
  lifebelt: standing(
    solid("white", oval(12, 12, 8.3)),
    solid("red", slices(12, 12, 8.3, 8)),
    solid("steel", oval(12, 12, 4.3)),
  ),
  parasol: standing(
    line("M12 3v17M8.5 20.3h7", 1.7),
    solid("red", "M3.3 12a8.7 8 0 0 1 17.4 0q-2.7-1.6-5.4 0H8.7Q6 10.4 3.3 12z"),
    solid("white", "M12 4q3.3 2.5 3.3 8-3.3-1.6-6.6 0 0-5.5 3.3-8z"),
  ),
  slide: standing(
    line("M4.5 20V4.5M8.5 20V4.5M4.5 8h4m-4 3h4m-4 3h4m-4 3h4", 1.3),
    solid("red", "M8.5 6.5c5.5 0 4.5 10.5 12 10.5v3C11 20 12.5 9.5 8.5 9.5z"),
  ),
  lily: standing(
    solid("leaf", "M12 14.5l6.5 3.2a8.6 5.2 0 1 1 2-2.7z"),
    solid("pink", "M11.5 14Q6 14 5.5 8.5q5 0 6 5.5 1-5.5 6-5.5Q17 14 11.5 14z"),
    solid("pink", "M11.5 14q-4.5-4 0-9 4.5 5 0 9z"),
  ),
  carriage: standing(
    solid("plum", "M5.5 5.5h13l.8 5q-.5 5.5-7.3 5.5t-7.3-5.5z"),
    solid("sky", box(9.3, 7.3, 5.4, 4.2, 0.8)),
    line("M4.5 5.3h15", 1.8),
    solid("gold", oval(6.8, 16.8, 3.5) + oval(17.2, 16.8, 3.5)),
    line(spokes(6.8, 16.8, 0, 3.5, 6) + spokes(17.2, 16.8, 0, 3.5, 6)),
  ),
  barbecue: standing(
    line("M9.5 15L7 20.7M14.5 15l2.5 5.7M8.3 18.3h7.4", 1.5),
    line("M8.5 8q-1.3-1.2 0-2.3t0-2.2M12 8q-1.3-1.2 0-2.3t0-2.2M15.5 8q-1.3-1.2 0-2.3t0-2.2"),
    solid("red", "M5 11h14a7 5.2 0 0 1-14 0z"),
    solid("stone", box(4, 9.6, 16, 1.7, 0.8)),
  ),
} satisfies Record<string, Sketch>;
