import { z } from "zod";
import { parsed } from "../base/text/data.ts";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { childrenSettings } from "./children/settings.ts";
import { coverSettingsSchema } from "./cover/settings.ts";
import { interiorSettings } from "./interior.ts";
import { PAPERS } from "./printers.ts";
import { stockSettingsSchema } from "./stock-settings.ts";
import { TRIMS, parseTrim } from "./trims.ts";

export const EDITIONS = ["screen", "print"] as const;
export type Edition = (typeof EDITIONS)[number];

const LINE = 200;
const INTRODUCTION = 50_000;

const words = (most: number, meaning: string): z.ZodOptional<z.ZodString> =>
  z.string().trim().max(most).optional().describe(meaning);

/** An ISBN as it was typed, hyphens included, once its check digit agrees. */
export function parseIsbn(text: string): string {
  const isbn = text.trim().replace(/^ISBN(-1[03](?=[:\s]))?[:\s]*/i, "");
  const digits = [...isbn.replace(/[\s\p{Pd}]/gu, "")].map((digit) => (/x/i.test(digit) ? 10 : Number(digit)));
  const sum = (weight: (index: number) => number): number =>
    digits.reduce((total, digit, index) => total + digit * weight(index), 0);
  if (digits.length === 13 && sum((index) => (index % 2 ? 3 : 1)) % 10 === 0) return isbn;
  if (digits.length === 10 && sum((index) => 10 - index) % 11 === 0) return isbn;
  const fault = [10, 13].includes(digits.length) ? "its check digit does not agree" : "an ISBN has 13 digits, or 10";
  throw new InputError(`"${text}" is not an ISBN: ${fault}.`, "Copy it again from where it was issued.");
}

/** A recipe's `book:`. The flags of `zebrapress book` override it. */
export const bookSettingsSchema = z
  .object({
    title: words(LINE, "The book's title, if it is not the collection's."),
    subtitle: words(LINE, "Under the title, on the cover and the title page."),
    author: words(LINE, "The author or editor."),
    publisher: words(LINE, "The imprint, on the title page."),
    copyright: words(LIMITS.textLength, "The notice on the back of the title page."),
    isbn: parsed(parseIsbn).optional().describe("Printed with the copyright notice."),
    dedication: words(1000, "On a page of its own."),
    introduction: words(INTRODUCTION, "Your own opening pages. An empty line starts a new paragraph."),
    trim: parsed((text) => parseTrim(text).name)
      .optional()
      .describe(`The page's size for "zebrapress book": ${TRIMS.map((trim) => trim.name).join(", ")}.`),
    paper: z.enum(PAPERS).optional().describe("Decides the spine's width and the most pages."),
    largePrint: z.boolean().optional().describe("All type at 16 pt or more."),
    hints: z.boolean().optional().describe("A section with a hint for each puzzle. On unless set to false."),
    solutions: z.boolean().optional().describe("A section with every puzzle's worked solution."),
    site: z
      .string()
      .max(LINE)
      .regex(/^https?:\/\/\S+$/i, "Write the address whole, such as https://example.org/club/")
      .optional()
      .describe("The archive's address, if it is not the one in the site's settings."),
    qr: z.boolean().optional().describe("Where the address is known, each puzzle has a QR code unless this is false."),
    ...stockSettingsSchema.shape,
    ...interiorSettings,
    ...childrenSettings,
    cover: coverSettingsSchema.optional(),
  })
  .strict();

export type BookSettings = z.infer<typeof bookSettingsSchema>;
