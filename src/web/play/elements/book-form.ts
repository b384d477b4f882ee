import { gradesAt } from "../../../generate/feasible.ts";
import { themeFits } from "../../../words/theme/cast.ts";
import type { Theme } from "../../../words/theme/theme.ts";
import type { BookWords } from "../make/jobs.ts";
import type { BookMix, MakeRequest } from "../make/make.ts";
import { part } from "./dom.ts";
import { furtherGrades } from "./fields.ts";

export interface BookOrder {
  mix: BookMix;
  words: BookWords;
}

/** Brings the form's part about a book up to date, and gives what it asks for. `themes` are those that may be mixed in. */
export function readBookForm(form: HTMLElement, request: MakeRequest, themes: readonly Theme[]): BookOrder {
  const { theme, size, grade, options } = request;
  const field = (name: string): HTMLInputElement => part(form, `[name="${name}"]`);
  const typed = (name: string): string | undefined => field(name).value.trim().normalize("NFC") || undefined;
  const isAlike = (other: Theme): boolean => !other.mystery === !theme.mystery && !other.early === !theme.early;
  const others = themes.filter((other) => other !== theme && isAlike(other) && themeFits(other, size, options));
  field("mixed").parentElement?.toggleAttribute("hidden", others.length === 0);
  return {
    mix: {
      count: field("puzzles").valueAsNumber,
      grades: furtherGrades(form, "book", gradesAt(size), grade),
      themes: field("mixed").checked ? [theme, ...others] : [theme],
    },
    words: { subtitle: typed("subtitle"), author: typed("author"), solutions: field("worked").checked },
  };
}
