// `check --theme`: a theme's proofs, as text.
import { counted } from "../../base/report.ts";
import { inspectTheme, type Inspection } from "../../generate/inspect/inspect.ts";
import { phrasesOfItem } from "../../generate/inspect/phrases.ts";
import { loadLanguage, loadTheme } from "../../project/catalogue.ts";
import { formatSize } from "../../puzzle/size.ts";

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
const section = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [[heading, ...indented(lines)].join("\n")] : [];

function pageText({ heading, items }: Inspection["pages"][number]): string[] {
  return [...new Set(items.map(({ category }) => category))].flatMap((category) =>
    section(
      heading ? `${heading}: ${category}` : category,
      items.filter((one) => one.category === category).map((one) => phrasesOfItem(one).join(" | ")),
    ),
  );
}

function storiesText({ stories, served }: Inspection): string {
  if (stories === 0) return "It has no stories, so its puzzles get plain openings.";
  const sizes = served.map(({ size, puzzles }) => `${counted(puzzles, "puzzle")} at ${formatSize(size)}`);
  return `Its ${stories === 1 ? "story serves" : `${stories} stories serve`} ${sizes.join(", ")} before one comes again.`;
}

/** Prints a theme's proofs, and says whether every clue would say what it means. */
export async function checkOneTheme(
  folder: string,
  name: string,
  flags: { language?: string; json?: boolean },
): Promise<boolean> {
  const theme = await loadTheme(folder, name, { language: flags.language });
  const found = inspectTheme(theme, loadLanguage(folder, theme.language));
  const { pages, samples, served, faults, queries } = found;
  const sizes = Object.fromEntries(served.map(({ size, puzzles }) => [formatSize(size), puzzles]));
  const parts = [
    `${theme.name} (${theme.id}, ${theme.language})`,
    ...pages.flatMap(pageText),
    ...section("Some clues", samples),
    storiesText(found),
    ...section("To look at", queries),
    ...section("To mend", faults),
    `${theme.id}: ${counted(faults.length, "fault")} to mend, and ${counted(queries.length, "point")} to look at.`,
  ];
  console.log(flags.json ? JSON.stringify({ theme: theme.id, ...found, served: sizes }) : parts.join("\n\n"));
  return faults.length === 0;
}
