// The words of a collection that is one mystery, in a file among its puzzles that the owner may edit.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import { parseData } from "../../base/text/data.ts";
import { label } from "../../puzzle/field-schemas.ts";
import { templateSchema } from "../../words/language/template.ts";
import { serialTexts } from "../../words/theme/serial-schema.ts";
import { readText } from "../disk/read.ts";

export const RUNNING_STORY = "running-story.yaml";

const puzzleName = z.string().trim().min(1);

const storySchema = z
  .object({
    detective: label,
    opening: serialTexts.opening,
    chapters: z
      .array(
        z
          .object({
            title: serialTexts.title,
            opening: serialTexts.opening.optional(),
            /** Its closing case, as the running order calls it. */
            closes: puzzleName,
            interlude: templateSchema(["detective", "who"]),
          })
          .strict(),
      )
      .min(1),
    finale: puzzleName,
    ending: templateSchema(["detective", "who", "motive"]),
    motives: z.record(serialTexts.motive),
  })
  .strict();

/** Its texts still have their slots, so it follows the puzzles when they change, and spoils nothing for its owner. */
export type RunningStory = z.infer<typeof storySchema>;

const HEAD = `# The running story. Change any of its words. A blank line parts paragraphs.
# {who} is the culprit of the chapter's closing case, or in the ending the mastermind, whose {motive} is below.
# "closes" and "finale" name puzzles, as the running order does.

`;

export const formatRunningStory = (story: RunningStory): string =>
  HEAD + stringify(storySchema.parse(story), { blockQuote: "literal", lineWidth: 0 });

/** `shown` is the collection's folder as the user would name it, and `expected` says that we wrote the file there. */
export function readRunningStory(home: string, shown: string, expected: boolean): RunningStory | undefined {
  const [path, source] = [join(home, RUNNING_STORY), join(shown, RUNNING_STORY)];
  if (existsSync(path)) return parseData(readText(path), source, storySchema);
  if (!expected) return undefined;
  throw new InputError(
    `${source} is missing. It has the mystery's chapters and story.`,
    "Bring it back from git or a backup, or make the collection anew with --fresh.",
  );
}
