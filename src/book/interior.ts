// What makes a book its publisher's own: the part of a recipe's `book:` that shapes the pages.
import { z } from "zod";
import { parsed } from "../base/text/data.ts";
import { RATINGS } from "../puzzle/grade.ts";
import { formatSize, parseAnySize } from "../puzzle/size.ts";

export const DESIGN_NAMES = ["zebra", "classic", "modern", "casebook"] as const;
export type DesignName = (typeof DESIGN_NAMES)[number];

export const MOST_TO_A_PAGE = 4;

/** The pages that Zebrapress makes, in their order. */
export const BUILT_IN = [
  "cover",
  "title",
  "copyright",
  "dedication",
  "contents",
  "introduction",
  "how-to-solve",
  "progress",
  "openers",
  "certificate",
  "hints",
  "solutions",
  "answers",
  "notes",
] as const;
export type BuiltIn = (typeof BUILT_IN)[number];

const DIVISIONS = ["grade", "size", "theme"] as const;
export type Division = (typeof DIVISIONS)[number];

const name = z.string().trim().min(1).max(1000);
const title = z.string().trim().min(1).max(200);

/** A list, or its entries with commas between. */
const several = <T>(entry: z.ZodType<T, z.ZodTypeDef, unknown>): z.ZodType<T[], z.ZodTypeDef, unknown> =>
  z.preprocess((value) => (typeof value === "string" ? value.split(/\s*,\s*/) : value), z.array(entry).max(2000));

const chapterSchema = z
  .object({
    title: title.optional().describe("Left unsaid: the name of its grade, size or theme."),
    text: z.string().trim().max(50_000).optional().describe("Its opening text, in Markdown."),
    grades: several(z.enum(RATINGS)).optional(),
    sizes: several(parsed((text) => formatSize(parseAnySize(text)))).optional(),
    themes: several(name).optional(),
    puzzles: several(name).optional().describe("Numbers in the running order, ranges such as 1-10, or ids."),
  })
  .strict();
export type ChapterSettings = z.infer<typeof chapterSchema>;

const pageSchema = z
  .object({
    file: name.describe("A Markdown file, from the folder that holds content/."),
    at: z.enum(["front", "back"]).optional().describe("Left unsaid: back."),
    before: title.optional().describe("A chapter's title or number, or a built-in page."),
    replaces: title.optional().describe("A built-in page, or the title or number of a chapter whose opener it is."),
  })
  .strict()
  .refine(({ at, before, replaces }) => [at, before, replaces].filter(Boolean).length < 2, {
    message: 'A page has one place. Keep one of "at", "before" and "replaces".',
  });
export type PageSettings = z.infer<typeof pageSchema>;

export const interiorSettings = {
  design: z.enum(DESIGN_NAMES).optional().describe("The look of the pages. Left unsaid: zebra."),
  fonts: z
    .object({ text: name.optional(), display: name.optional() })
    .strict()
    .optional()
    .describe("For stories and clues, and for headings: a family or a file in content/fonts."),
  perPage: z.number().int().min(1).max(MOST_TO_A_PAGE).optional().describe("The most puzzles on a page."),
  staircase: z.boolean().optional().describe("Every puzzle has its staircase, on a facing page if need be."),
  clearPrint: z.boolean().optional().describe("Large print at 18 pt: sans serif, flush left, with no turned text."),
  logo: name.optional().describe("The imprint's SVG, PNG or JPEG, for the title page."),
  chapters: z
    .union([z.enum(DIVISIONS), z.array(chapterSchema).max(200)])
    .optional()
    .describe("What divides the book, or a list of your own chapters."),
  pages: z.array(pageSchema).max(200).optional().describe("Your own pages."),
  without: several(z.enum(BUILT_IN)).optional().describe("Built-in pages to leave out."),
  keep: several(z.enum(BUILT_IN)).optional().describe("Built-in pages that a booklet keeps, whatever paper they take."),
};

export type InteriorSettings = z.infer<z.ZodObject<typeof interiorSettings>>;
export type InteriorFlags = Pick<InteriorSettings, "design" | "perPage" | "staircase" | "clearPrint">;

/** Whether a built-in page is neither left out nor replaced. */
export const keeps = ({ without = [], pages = [] }: InteriorSettings, page: BuiltIn): boolean =>
  !without.includes(page) && !pages.some(({ replaces }) => replaces?.toLowerCase() === page);
