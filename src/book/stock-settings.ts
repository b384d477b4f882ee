import { z } from "zod";
import { BINDINGS, PRINTER_NAMES, PRINTINGS } from "./printers.ts";

/** The keys of a recipe's `book:` that say how its print edition is made. */
export const stockSettingsSchema = z.object({
  printer: z.enum(PRINTER_NAMES).optional().describe("Whose rules the print edition follows."),
  binding: z
    .enum(BINDINGS)
    .optional()
    .describe("A hardcover is KDP's, a coil Lulu's, and a booklet an office printer's."),
  ink: z.enum(PRINTINGS).optional().describe("What the print edition's pages are printed in."),
});

export type StockSettings = z.infer<typeof stockSettingsSchema>;
