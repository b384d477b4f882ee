import { THIN, type Ink } from "../../draw/frame.ts";

export const [BLACK, GREY] = ["#000", "#444"];

/** All that a page's shapes are drawn in. Presses need greys of 10% or more. */
export const INKS = {
  heavy: { stroke: BLACK, width: 1.5, cap: "square" },
  rule: { stroke: BLACK, width: THIN },
  light: { stroke: "#8c8c8c", width: THIN },
  faint: { stroke: "#b8b8b8", width: THIN },
  dots: { stroke: BLACK, width: 1, cap: "round", dash: [0, 4.5] },
  pencil: { stroke: BLACK, width: 1.7, cap: "round" },
  tint: { fill: "#e0e0e0" },
  solid: { fill: BLACK },
} as const satisfies Record<string, Ink>;

export type InkName = keyof typeof INKS;
