// A theme's running story, for a collection that is one mystery.
import { z } from "zod";
import { LIMITS } from "../../base/limits.ts";
import { templateSchema } from "../language/template.ts";
import { storySchema } from "./story-schema.ts";

export const MOST_CHAPTERS = 12;

const name = z.string().trim().min(1).max(LIMITS.nameLength);

/** Only an interlude and the ending come after a culprit is known, so only they can name one. */
export const serialTexts = {
  title: templateSchema([]),
  opening: templateSchema(["detective"]),
  interlude: templateSchema(["detective", "who"], ["who"]),
  ending: templateSchema(["detective", "who", "motive"], ["who"]),
  motive: templateSchema(["detective", "who"]),
};

const chapterSchema = z
  .object({
    title: serialTexts.title,
    opening: serialTexts.opening.optional(),
    case: storySchema.optional().describe("The story of its closing case. Without one, that has any of the theme's."),
    interlude: serialTexts.interlude.optional().describe("It follows the closing case, whose culprit is {who}."),
  })
  .strict();

export const serialSchema = z
  .object({
    detective: name.optional(),
    opening: serialTexts.opening.optional(),
    chapters: z
      .array(chapterSchema)
      .min(1)
      .max(MOST_CHAPTERS)
      .optional()
      .describe(
        "A book has them all if that gives each 3 to 13 puzzles. If not, it keeps the first ones and the last.",
      ),
    finale: storySchema.optional().describe("The story of the last puzzle."),
    ending: serialTexts.ending
      .optional()
      .describe("{who} is the mastermind, who can be any suspect, and {motive} is theirs."),
    motives: z.record(name, serialTexts.motive).optional().describe("Why each suspect would have done it, by name."),
  })
  .strict();
export type Serial = z.infer<typeof serialSchema>;
export type SerialChapter = z.infer<typeof chapterSchema>;
