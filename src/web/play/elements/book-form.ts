import type { MenuPart } from "../../../generate/menu.ts";
import type { BookWords } from "../make/jobs.ts";
import type { BookMix, MakeRequest } from "../make/make.ts";
import type { FieldsReading } from "../make/part.ts";
import { part } from "./dom.ts";
import { furtherGrades } from "./fields.ts";

export interface BookOrder {
  mix: BookMix;
  words: BookWords;
}

/** Brings the form's part about a book up to date, and gives what it asks for. */
export function readBookForm(
  form: HTMLElement,
  menu: MenuPart,
  request: MakeRequest,
  { akin, cover }: FieldsReading,
): BookOrder {
  const { theme, size, grade, options } = request;
  const field = (name: string): HTMLInputElement => part(form, `[name="${name}"]`);
  const typed = (name: string): string | undefined => field(name).value.trim().normalize("NFC") || undefined;
  const others = akin.filter((other) => other !== theme && menu.fits(other, size, options));
  field("mixed").parentElement?.toggleAttribute("hidden", others.length === 0);
  return {
    mix: {
      count: field("puzzles").valueAsNumber,
      grades: furtherGrades(form, "book", menu.gradesAt(size), grade),
      themes: field("mixed").checked ? [theme, ...others] : [theme],
    },
    words: { subtitle: typed("subtitle"), author: typed("author"), solutions: field("worked").checked, cover },
  };
}
