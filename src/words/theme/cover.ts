// What a theme may say of its books' covers. A recipe may say the same, and more.
import { z } from "zod";
import { LIMITS } from "../../base/limits.ts";

/** For a book with no motifs, the seed picks one of these. */
export const PLAIN_DESIGNS = ["zebra", "street", "grid", "keyhole"] as const;
/** These are made of a book's motifs. */
export const MOTIF_DESIGNS = ["medallion", "patchwork"] as const;
export const DESIGNS = [...PLAIN_DESIGNS, ...MOTIF_DESIGNS, "casebook", "playroom"] as const;
/** With the fronts that need puzzles of one family to show. */
const EVERY_DESIGN = [...DESIGNS, "floor-plan"] as const;
export type CoverDesign = (typeof EVERY_DESIGN)[number];

export const COLOURS = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink"] as const;
export type ColourName = (typeof COLOURS)[number];

const COLOUR = new RegExp(`^(${COLOURS.join("|")}|#?[0-9a-fA-F]{6}|#[0-9a-fA-F]{3})$`);
const COLOUR_HELP = `Use ${COLOURS.join(", ")}, or a hex colour in quotes, such as "#1f6f8b"`;

export const MOST_MOTIFS = 8;

export const themeCoverSchema = z
  .object({
    design: z.enum(EVERY_DESIGN).optional().describe("The illustration and layout."),
    colour: z
      .string({ invalid_type_error: COLOUR_HELP })
      .regex(COLOUR, COLOUR_HELP)
      .optional()
      .describe("The main colour: a name, or a hex colour in quotes."),
    motifs: z
      .preprocess(
        (value) => (typeof value === "string" ? value.split(",") : value),
        z.array(z.string().trim().min(1).max(LIMITS.nameLength)).min(1).max(MOST_MOTIFS),
      )
      .optional()
      .describe("Pictures for the front, spine and back: built-in ones or your own files. The first is the largest."),
    headline: z.string().trim().min(1).max(120).optional().describe("The large line on the back."),
  })
  .strict();
export type ThemeCover = z.infer<typeof themeCoverSchema>;

/** The theme with each of its cover's motifs changed. */
export function withMotifs<T extends { cover?: ThemeCover }>(
  theme: T,
  change: (picture: string, owner: string) => string,
): T {
  const motifs = theme.cover?.motifs?.map((motif) => change(motif, "cover"));
  return motifs ? { ...theme, cover: { ...theme.cover, motifs } } : theme;
}
