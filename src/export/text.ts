import type { Handout } from "./handout.ts";
import { aligned, textTable } from "./table.ts";

const paragraphs = (...blocks: readonly (string | undefined)[]): string => `${blocks.filter(Boolean).join("\n\n")}\n`;

export function asText(handout: Handout): string {
  const { answer, clues } = handout;
  const width = String(clues.length).length;
  return paragraphs(
    `${handout.title}\n${handout.facts}`,
    handout.intro,
    handout.categories.map(({ line }) => line).join("\n"),
    clues.map(({ number, text }) => `${String(number).padStart(width)}. ${text}`).join("\n"),
    handout.question,
    ...(answer ? [handout.answerHeading, textTable(answer), answer.reply] : []),
  );
}

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Entities for HTML's signs, since older Markdown takes no backslash before them. Some signs only count at a line's start. */
export const escapeMarkdown = (text: string): string =>
  text
    .replace(/[\\`*_[\]|~#]|\$(?=.*\$)/g, "\\$&")
    .replace(/[&<>]/g, (sign) => ENTITIES[sign])
    .replace(/^[ \t]+/gm, "")
    .replace(/^[-+=]/gm, "\\$&")
    .replace(/^(\d+)([.)])(?=\s|$)/gm, "$1\\$2");

export function asMarkdown(handout: Handout): string {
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
