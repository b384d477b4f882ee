// Grid puzzles in the exports.
import { answerTable, closingAnswer } from "../puzzle/answer-table.ts";
import { gridOutline } from "../puzzle/outline.ts";
import { CULPRIT_NAME, answerOf, type PuzzleFile, type StoredPuzzle } from "../puzzle/stored.ts";
import { dimacsOf } from "../solve/prove/dimacs.ts";
import { itemFacts } from "../words/item-facts.ts";
import { say, type Phrasebook } from "../words/language/say.ts";
import { rulesOf } from "../words/rules/rules.ts";
import type { ExportPart } from "./part.ts";

/** The story's ending, and the culprit if that does not name one. */
function replyOf(stored: StoredPuzzle, phrasebook: Phrasebook): string {
  const [reply, culprit] = [closingAnswer(stored), stored.culprit?.item];
  const closing = stored.answer || (reply ? say(phrasebook, "export.reply", { question: stored.question, reply }) : "");
  const unmasked =
    culprit &&
    ((stored.asks && stored.asks.item !== CULPRIT_NAME) || !closing.includes(culprit)) &&
    say(phrasebook, "export.culprit", { name: culprit });
  return [closing, unmasked].filter(Boolean).join(" ");
}

export const gridExports: ExportPart<StoredPuzzle, PuzzleFile> = {
  contentsOf: (stored, phrasebook) => ({
    size: gridOutline.size(stored),
    rules: rulesOf(stored, phrasebook, { alone: true }),
    lists: stored.categories.map((category) => ({
      ...category,
      facts: category.items.map((_, index) => itemFacts(category, index)),
    })),
    answer: { ...answerTable(stored), reply: replyOf(stored, phrasebook) },
  }),
  dimacsOf: (file, solved) => dimacsOf(file, solved && answerOf(solved)),
  wordWorkOf: async (puzzle, options) => (await import("./word/grids.ts")).gridWork(puzzle, options),
};
