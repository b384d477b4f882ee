import { needsOf } from "../puzzle/mystery/mystery.ts";
import { formatSize } from "../puzzle/size.ts";
import type { StoredPuzzle } from "../puzzle/stored.ts";
import { inspectSerial, withSerialStories } from "../words/mystery/serial.ts";
import type { Theme } from "../words/theme/theme.ts";
import type { EditorPart, ThemeProofs } from "./editor.ts";
import { inspectTheme, type Inspection } from "./inspect/inspect.ts";
import { phrasesOfItem } from "./inspect/phrases.ts";
import { reworded } from "./reword/reword.ts";
import { wordingsOf } from "./reword/wordings.ts";

const sectionsOf = ({ heading, items }: Inspection["pages"][number]): ThemeProofs["sections"] =>
  [...new Set(items.map(({ category }) => category))].map((category) => [
    heading ? `${heading}: ${category}` : category,
    items.filter((one) => one.category === category).map((one) => phrasesOfItem(one).join(" | ")),
  ]);

export const gridEditor: EditorPart<StoredPuzzle, Theme> = {
  inspect(theme, language) {
    const [lists, serial] = [inspectTheme(theme, language), inspectSerial(theme)];
    const found = {
      ...lists,
      faults: [...lists.faults, ...serial.faults],
      queries: [...lists.queries, ...serial.queries],
    };
    const { pages, samples, served } = found;
    return {
      ...found,
      data: found,
      sections: [...pages.flatMap(sectionsOf), ["Some clues", samples], ["Its running story", serial.lines]],
      served: served.map(({ size, puzzles }) => ({ size: formatSize(size), puzzles })),
    };
  },
  wordings: wordingsOf,
  reworded(puzzle, rewording) {
    const { theme, language } = rewording;
    const closes = needsOf(puzzle).length > 0;
    return reworded(puzzle, closes ? { ...rewording, theme: withSerialStories(theme, language) } : rewording);
  },
};
