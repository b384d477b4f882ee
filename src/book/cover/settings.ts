import { z } from "zod";
import { themeCoverSchema } from "../../words/theme/cover.ts";
import { PRINTER_NAMES } from "../printers.ts";
import { SPINE_RANGE } from "../volume.ts";

const { min, max } = SPINE_RANGE;
const SPINE_HELP = `Give the spine's width in inches, from ${min} to ${max}`;

const MOST_BULLETS = 4;

const line = (most: number): z.ZodString => z.string().trim().min(1).max(most);
const lineOrNone = (most: number): z.ZodOptional<z.ZodUnion<[z.ZodString, z.ZodLiteral<false>]>> =>
  z.union([line(most), z.literal(false)]).optional();

/** A recipe's `book.cover`. What is left unsaid comes from the book's themes, or from the seed. */
export const coverSettingsSchema = themeCoverSchema
  .extend({
    seed: z.string().max(200).optional().describe("Varies the drawing without changing the puzzles."),
    badge: lineOrNone(30).describe("The words in the seal on the front, or false for no seal."),
    tagline: lineOrNone(100).describe("The line along the front's foot, or false for none."),
    volume: line(24).optional().describe("What the front calls this volume of a series."),
    bullets: z.array(line(80)).max(MOST_BULLETS).optional().describe("The ticked points on the back."),
    caption: lineOrNone(40).describe("The label over the puzzle on the back, or false for none."),
    more: line(100).optional().describe("The last line of the puzzle on the back, where not all its clues fit."),
    blurb: z.string().trim().min(1).max(1200).optional().describe("The text on the back."),
    image: z.string().min(1).optional().describe("Your own front picture: a PNG or JPEG, from the project's folder."),
    lettering: z.boolean().optional().describe("Set to false when your picture already holds the title."),
    printer: z.enum(PRINTER_NAMES).optional().describe("Whose formula gives the spine's width."),
    spine: z.number().min(min, SPINE_HELP).max(max, SPINE_HELP).optional().describe("The spine's width in inches."),
  })
  .strict();

export type CoverSettings = z.infer<typeof coverSettingsSchema>;
