import type { ExportFormat } from "./format.ts";
import { handoutOf, isHandout, paragraphs, type Handout } from "./handout.ts";
import { aligned } from "./table.ts";

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Entities for HTML's signs, since older Markdown takes no backslash before them. Some signs only count at a line's start. */
const escapeMarkdown = (text: string): string =>
  text
    .replace(/[\\`*_[\]|~#]|\$(?=.*\$)/g, "\\$&")
    .replace(/[&<>]/g, (sign) => ENTITIES[sign])
    .replace(/^[ \t]+/gm, "")
    .replace(/^[-+=]/gm, "\\$&")
    .replace(/^(\d+)([.)])(?=\s|$)/gm, "$1\\$2");

function asMarkdown(handout: Handout): string {
  const { answer } = handout;
  const table = answer && aligned(answer, 3);
  const lines = table && [table.lines[0], table.widths.map((width) => "-".repeat(width)), ...table.lines.slice(1)];
  return paragraphs(
    `# ${handout.title}`,
    handout.facts,
    handout.intro,
    handout.categories.map(({ line }) => `- ${line}`).join("\n"),
    `## ${handout.cluesHeading}`,
    handout.clues.map(({ number, text }) => `${number}. ${text}`).join("\n"),
    handout.question,
    answer && `## ${handout.answerHeading}`,
    lines?.map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
    answer?.reply,
  );
}

export const markdown: ExportFormat = {
  title: "Markdown",
  write: (puzzle, { answer }) => asMarkdown(handoutOf(puzzle, answer, escapeMarkdown)),
  recognises: (earlier) => isHandout(earlier, /^# .+\n\n.*\dx\d.*\n\n/),
};
