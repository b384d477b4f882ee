import { isolated } from "../base/text/direction.ts";
import type { ExportFormat, FormatOptions } from "./format.ts";
import { handoutOf, isHandout, paragraphs, type ListedItem, type Handout } from "./handout.ts";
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

function asMarkdown(handout: Handout, addresses: FormatOptions["pictures"]): string {
  const { answer, map } = handout;
  // Their addresses are long, so they stand at the end.
  const pictures = [...(addresses?.keys() ?? [])];
  const isShown = ({ picture = "" }: ListedItem): boolean => pictures.includes(picture);
  const itemOf = (item: ListedItem): string =>
    `  - ${isShown(item) ? `![][picture-${pictures.indexOf(item.picture!) + 1}] ` : ""}${item.line}`;
  const lists = handout.categories.flatMap(({ name, line, listed, detailed }) =>
    detailed || listed.some(isShown) ? [`- ${name}`, ...listed.map(itemOf)] : `- ${line}`,
  );
  const table = answer && aligned(answer, 3);
  const lines = table && [table.lines[0], table.widths.map((width) => "-".repeat(width)), ...table.lines.slice(1)];
  return paragraphs(
    `# ${handout.title}`,
    handout.facts,
    handout.intro,
    handout.rules && `*${handout.rules}*`,
    map && ["```text", map.lines, "```"].join("\n"),
    map?.note,
    [...(map?.key ?? []).map((line) => `- ${line}`), ...lists].join("\n"),
    `## ${handout.cluesHeading}`,
    handout.clues.map(({ number, text }) => `${number}. ${text}`).join("\n"),
    handout.question,
    answer && `## ${handout.answerHeading}`,
    lines?.map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
    answer?.reply,
    pictures.map((name, index) => `[picture-${index + 1}]: ${addresses!.get(name)}`).join("\n"),
  );
}

export const markdown: ExportFormat = {
  write: (puzzle, { answer, pictures }) =>
    asMarkdown(
      handoutOf(puzzle, answer, (text) => escapeMarkdown(isolated(text))),
      pictures,
    ),
  recognises: (earlier) => isHandout(earlier.replace(/^\[picture-\d+\]: data:.*$/gm, ""), /^# .+\n\n.*\dx\d.*\n\n/),
};
