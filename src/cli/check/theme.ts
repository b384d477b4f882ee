// `check --theme`: a theme's proofs, as text.
import { counted } from "../../base/report.ts";
import { FAMILY_TABLE } from "../../family/table.ts";
import type { ThemeProofs } from "../../generate/editor.ts";
import { loadLanguage, loadTheme } from "../../project/catalogue.ts";
import { familyOfTheme } from "../../words/theme/any-theme.ts";

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
export const section = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [[heading, ...indented(lines)].join("\n")] : [];

function storiesText({ stories, served }: ThemeProofs): string {
  if (stories === 0) return "It has no stories, so its puzzles get plain openings.";
  const sizes = served.map(({ size, puzzles }) => `${counted(puzzles, "puzzle")} at ${size}`);
  return `Its ${stories === 1 ? "story serves" : `${stories} stories serve`} ${sizes.join(", ")} before one comes again.`;
}

/** Prints a theme's proofs, and says whether every clue would say what it means. */
export async function checkOneTheme(
  folder: string,
  name: string,
  flags: { language?: string; json?: boolean },
): Promise<boolean> {
  const theme = await loadTheme(folder, name, { language: flags.language });
  const editor = await FAMILY_TABLE[familyOfTheme(theme)].editor();
  const found = editor.inspect(theme, loadLanguage(folder, theme.language));
  const { data, sections, served, faults, queries } = found;
  const sizes = Object.fromEntries(served.map(({ size, puzzles }) => [size, puzzles]));
  const parts = [
    `${theme.name} (${theme.id}, ${theme.language})`,
    ...sections.flatMap(([heading, lines]) => section(heading, lines)),
    storiesText(found),
    ...section("Left out of the English theme", theme.leftOut ?? []),
    ...section("To look at", queries),
    ...section("To mend", faults),
    `${theme.id}: ${counted(faults.length, "fault")} to mend, and ${counted(queries.length, "point")} to look at.`,
  ];
  console.log(flags.json ? JSON.stringify({ theme: theme.id, ...data, served: sizes }) : parts.join("\n\n"));
  return faults.length === 0;
}
