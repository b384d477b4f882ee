// A detective's files: every puzzle on a tabbed card, chapters as folders, thumbprints and perforations.
import { rectangle, rounded, type Rect } from "../../draw/geometry.ts";
import { randomFrom } from "../../base/random.ts";
import { slabOf, bottomOf, moved, ruleAt, shape, type Box } from "../page/boxes.ts";
import { phrase, text, widthOf, type Layout } from "../page/layout.ts";
import type { Design, GradeSigns } from "./design.ts";
import { capitals, centredAt, factsLine, firstFitting, headOf, scale, titleLine } from "./parts.ts";

const PAD = 7.5;

const boxes: GradeSigns = (grade, x, y, size) =>
  scale(grade, { x, y, width: size * 6.6, height: size }, (at) => rectangle(at * size * 1.4, 0, size, size));

/** Broken ridges round a core. */
function thumbprint({ x, y, height }: Omit<Rect, "width">, seed: string): Box {
  const random = randomFrom("thumbprint", seed);
  const [width, ridges] = [height * 0.75, Math.round(height / 7.5)];
  let path = "";
  for (let ridge = 1; ridge <= ridges; ridge++) {
    const reach = (ridge - 0.4) / ridges / 2;
    const start = random() * 7;
    let [down, left] = [false, 0];
    for (let step = 0; step <= 60; step++) {
      const angle = start + (step / 64) * 2 * Math.PI;
      const [across, along] = [Math.cos(angle) * reach * (1 + 0.1 * Math.sin(angle)), Math.sin(angle) * reach];
      // The core sits low, and the inner ridges lean.
      const sink = (0.5 - reach) * 0.2;
      const point = `${rounded(width * (0.5 + across - along * sink * 2))} ${rounded(height * (0.5 + along + sink))}`;
      const lifts = down && left-- <= 0 && ridge > 2;
      path += down && !lifts ? `L${point}` : lifts ? "" : `M${point}`;
      if (!down) left = 8 + Math.floor(random() * 24);
      down = !lifts;
    }
  }
  return shape("pencil", path, { x, y, width, height });
}

/** Things on a card, `pad` clear of its top and foot, under a tab that has the label. */
function card(layout: Layout, label: string, width: number, on: readonly Box[], pad: number): Box[] {
  const top = label ? layout.types.kicker.leading + 4.5 : 0;
  const whole = { x: 0, y: 0, width, height: top + bottomOf(on) + 2 * pad };
  const body = [shape("rule", rectangle(0, top, width, whole.height - top), whole), ...moved(on, 0, top + pad)];
  if (!label) return body;
  const words = capitals(layout, label);
  const wide = widthOf(layout, "kicker", words) + 2 * PAD;
  const tab = `M0 ${top}V0H${rounded(wide)}L${rounded(wide + top * 0.7)} ${top}z`;
  const name = text(layout, "kicker", words, { x: PAD, y: 2.25, width: wide - PAD });
  return [shape("tint", tab, whole), shape("rule", tab, whole), name, ...body];
}

export const casebook: Design = {
  scale: boxes,

  header(layout, words) {
    const { number } = words;
    const right = words.right - PAD;
    const title = text(layout, "title", words.title, { x: PAD, width: right - PAD, tag: "h2", even: true });
    const facts = factsLine(layout, { ...words, right }, PAD, title.height + 1.5);
    const label = number === undefined ? "" : phrase(layout, "design.case", { number });
    return card(layout, label, words.right, [title, ...facts], 4.5);
  },

  furniture(layout, { page, right, heads }) {
    const [y, figures] = [headOf(layout), `[ ${page} ]`];
    const width = widthOf(layout, "heading", figures) + 1;
    const room = layout.width - width - 18;
    const flush = right || layout.clearPrint;
    const [head = ""] = firstFitting(layout, "small", heads, room);
    const taken = widthOf(layout, "small", head);
    const x = right ? 0 : flush ? width + 18 : layout.width - taken;
    const dots = ruleAt("dots", (right ? taken : width) + 9, y + layout.types.small.leading * 0.55, room - taken);
    return [
      ...(head ? [text(layout, "small", head, { x, y, width: taken }), ...(layout.clearPrint ? [] : [dots])] : []),
      text(layout, "heading", figures, { x: right ? layout.width - width : 0, y, width }),
    ];
  },

  heading(layout, title) {
    const print = thumbprint({ x: layout.width - 36, y: 0, height: 45 }, "heading");
    const words = text(layout, "chapter", title, { y: 9, width: layout.width - 45, tag: "h1", even: true });
    const rule = ruleAt("dots", 1, bottomOf([words, print]) + 4.5, layout.width - 2);
    return [print, words, { ...rule, height: 4.5 }];
  },

  opening(layout, { number, title, grade, range }) {
    const height = layout.height * 0.16;
    const print = thumbprint({ x: layout.width - height * 0.75 - 18, y: 0, height }, title);
    const width = print.x - 30;
    const type = layout.largePrint || widthOf(layout, "display", title) > width ? "chapter" : "display";
    const heading = text(layout, type, title, { x: 18, width, tag: "h1", even: true });
    const puzzles = text(layout, "lead", range, { x: 18, y: heading.height + 9, width });
    const signs = grade ? boxes(grade, 18.5, bottomOf([puzzles]) + 9, 8) : [];
    const label = phrase(layout, "design.file", { number });
    const folder = card(layout, label, layout.width, [heading, puzzles, ...signs, print], 21);
    return [...folder, { ...ruleAt("heavy", 0, bottomOf(folder), layout.width), height: 12 }];
  },

  titling(layout, { title, subtitle, author, series = "" }, type) {
    const inner = { ...layout, width: layout.width - 36 };
    const [name] = titleLine(inner, type, title, 0);
    const [under] = titleLine(inner, "lead", subtitle, 0);
    const rule = ruleAt("dots", 0, name.height + 15, inner.width);
    const label = moved([...name.boxes, rule, ...moved(under.boxes, 0, name.height + 27)], 18, 0);
    const onTab = widthOf(layout, "kicker", capitals(layout, series)) < layout.width - 48;
    const height = layout.height * 0.15;
    return [
      ...titleLine(layout, "subhead", onTab ? undefined : series, 0),
      slabOf(card(layout, onTab ? series : "", layout.width, label, 27), 12),
      ...titleLine(layout, "title", author, 27),
      slabOf([thumbprint({ x: centredAt(layout, height * 0.75), y: 0, height }, title)], 30),
    ];
  },

  divider: (layout) => [ruleAt("dots", 1, 0, layout.width - 2)],
  underOpening: 6,
  leaders: true,
};
