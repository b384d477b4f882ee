import { z } from "zod";
import { PRINTER_NAMES } from "../printers.ts";
import { SPINE_RANGE } from "../volume.ts";

/** These suit any book, so the seed may pick one. */
export const ANY_BOOKS_DESIGNS = ["zebra", "street", "grid", "keyhole"] as const;
export const DESIGNS = [...ANY_BOOKS_DESIGNS, "casebook", "playroom"] as const;
/** With the fronts that need puzzles of one family to show. */
const EVERY_DESIGN = [...DESIGNS, "floor-plan"] as const;
export type CoverDesign = (typeof EVERY_DESIGN)[number];

export const COLOURS = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink"] as const;
export type ColourName = (typeof COLOURS)[number];

const COLOUR = new RegExp(`^(${COLOURS.join("|")}|#?[0-9a-fA-F]{6}|#[0-9a-fA-F]{3})$`);
const COLOUR_HELP = `Use ${COLOURS.join(", ")}, or a hex colour in quotes, such as "#1f6f8b"`;
const { min, max } = SPINE_RANGE;
const SPINE_HELP = `Give the spine's width in inches, from ${min} to ${max}`;

/** A recipe's `book.cover`. What is left unsaid comes from the seed. */
export const coverSettingsSchema = z
  .object({
    design: z.enum(EVERY_DESIGN).optional().describe("The illustration and layout."),
    colour: z
      .string({ invalid_type_error: COLOUR_HELP })
      .regex(COLOUR, COLOUR_HELP)
      .optional()
      .describe("The main colour: a name, or a hex colour in quotes."),
    seed: z.string().max(200).optional().describe("Varies the drawing without changing the puzzles."),
    blurb: z.string().trim().min(1).max(1200).optional().describe("The text on the back."),
    image: z.string().min(1).optional().describe("Your own front picture: a PNG or JPEG, from the project's folder."),
    lettering: z.boolean().optional().describe("Set to false when your picture already holds the title."),
    printer: z.enum(PRINTER_NAMES).optional().describe("Whose formula gives the spine's width."),
    spine: z.number().min(min, SPINE_HELP).max(max, SPINE_HELP).optional().describe("The spine's width in inches."),
  })
  .strict();

export type CoverSettings = z.infer<typeof coverSettingsSchema>;
