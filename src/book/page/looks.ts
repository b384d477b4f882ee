import type { Face } from "../../draw/type.ts";
import type { DesignName } from "../interior.ts";

type PlainFace = Pick<Face, "role" | "weight" | "italic">;

/** What a design settles before anything is drawn. Its drawings are in ../designs. */
export interface Look {
  readonly text: Face["role"];
  readonly display: PlainFace;
  readonly chapter: PlainFace;
  readonly number: PlainFace;
  readonly title: PlainFace;
  readonly subhead: PlainFace;
  readonly kicker: PlainFace;
  /** Clue numbers and bullets. */
  readonly marker: PlainFace;
  readonly italicLead: boolean;
  /** Where the running words and the page's number need room. */
  readonly head: boolean;
  readonly foot: boolean;
  /** The width of the lines round a grid's blocks. */
  readonly heavy?: number;
}

const SANS_BOLD: PlainFace = { role: "labels", weight: 700 };

export const LOOKS: Readonly<Record<DesignName, Look>> = {
  zebra: {
    text: "text",
    display: { role: "display", weight: 900 },
    chapter: { role: "display", weight: 700 },
    number: { role: "display", weight: 900 },
    title: { role: "display", weight: 600 },
    subhead: SANS_BOLD,
    kicker: SANS_BOLD,
    marker: SANS_BOLD,
    italicLead: true,
    head: true,
    foot: false,
  },
  classic: {
    text: "text",
    display: { role: "text", weight: 400 },
    chapter: { role: "text", weight: 400 },
    number: { role: "text", weight: 400 },
    title: { role: "text", weight: 400, italic: true },
    subhead: { role: "text", weight: 600 },
    kicker: { role: "text", weight: 400 },
    marker: { role: "text", weight: 400 },
    italicLead: true,
    head: true,
    foot: true,
  },
  modern: {
    text: "labels",
    display: SANS_BOLD,
    chapter: SANS_BOLD,
    number: SANS_BOLD,
    title: SANS_BOLD,
    subhead: SANS_BOLD,
    kicker: SANS_BOLD,
    marker: SANS_BOLD,
    italicLead: false,
    head: false,
    foot: true,
    heavy: 2.25,
  },
  casebook: {
    text: "text",
    display: { role: "display", weight: 400, italic: true },
    chapter: { role: "display", weight: 400, italic: true },
    number: { role: "display", weight: 700 },
    title: { role: "text", weight: 700 },
    subhead: { role: "text", weight: 700 },
    kicker: { role: "labels", weight: 600 },
    marker: { role: "display", weight: 900 },
    italicLead: false,
    head: true,
    foot: false,
  },
};
