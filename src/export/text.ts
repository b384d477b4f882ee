import { isolated } from "../base/text/direction.ts";
import type { ExportFormat } from "./format.ts";
import { handoutOf, isHandout, paragraphs, type Handout } from "./handout.ts";
import { textTable } from "./table.ts";

function asText(handout: Handout): string {
  const { answer, clues, map } = handout;
  const width = String(clues.length).length;
  return paragraphs(
    `${handout.title}\n${handout.facts}`,
    handout.intro,
    handout.rules,
    map?.lines,
    map && [map.note, ...map.key].join("\n"),
    handout.categories
      .flatMap(({ name, line, listed, detailed }) =>
        detailed ? [name, ...listed.map((item) => `  ${item.line}`)] : line,
      )
      .join("\n"),
    clues.map(({ number, text }) => `${String(number).padStart(width)}. ${text}`).join("\n"),
    handout.question,
    ...(answer ? [handout.answerHeading, textTable(answer), answer.reply] : []),
  );
}

export const plainText: ExportFormat = {
  write: (puzzle, { answer }) => asText(handoutOf(puzzle, answer, isolated)),
  recognises: (earlier) => isHandout(earlier, /^.+\n.*\dx\d.*\n\n/),
};
