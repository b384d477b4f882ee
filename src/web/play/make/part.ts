// All that the make page knows of a family. Each family has a page of its own, which loads only its parts.
import type { Markup } from "../../../base/markup.ts";
import type { MenuPart } from "../../../generate/menu.ts";
import type { Outline } from "../../../puzzle/outline.ts";
import type { Language } from "../../../words/language/language.ts";
import type { PhraseIn, Phrasebook, Values } from "../../../words/language/say.ts";
import type { AnyTheme } from "../../../words/theme/any-theme.ts";
import type { BookSettings } from "../../../book/settings.ts";
import type { Pictures } from "../subject.ts";
import type { MakeRequest } from "./make.ts";
import type { StageParts } from "../part.ts";

/** What is needed to make a family's puzzles in one language. */
export interface Catalogue<T extends AnyTheme = AnyTheme> {
  language: Language;
  themes: T[];
}

/** What a family's fields can ask of the form that they are in. */
export interface FormLink {
  readonly element: HTMLFormElement;
  readonly phrasebook: Phrasebook;
  /** What the user last chose, by field, to go back to once it is possible again. */
  readonly wanted: Readonly<Record<string, string>>;
  text(key: PhraseIn<"make">, values?: Values): string;
  /** Says something of the chosen words, or what is `bad` about them. */
  note(note: Markup, bad?: boolean): undefined;
  /** Every picture that the site has; undefined if their list is out of reach. */
  pictures(): Promise<Pictures | undefined>;
}

/** What a family's fields ask for. The grade is the one to offer until the user chooses. */
export interface FieldsReading extends Pick<MakeRequest, "theme" | "size" | "grade" | "options"> {
  /** The themes that a book may mix in, if they fit. */
  akin: readonly AnyTheme[];
  /** A book's cover, where the theme calls for one of its own kind. */
  cover?: BookSettings["cover"];
}

/** The fields that choose a theme and a size. They offer only what can be made. */
export interface ThemeFields<T extends AnyTheme = AnyTheme> {
  /** Brings them up to date. If they ask for nothing, the form's note says why. */
  read(catalogue: Catalogue<T>, submitted: boolean): FieldsReading | undefined | Promise<FieldsReading | undefined>;
  /** Puts the focus where the user can mend that. */
  focus(): void;
}

export interface MakePart<T extends AnyTheme = AnyTheme> {
  readonly menu: MenuPart<T>;
  readonly outline: Outline;
  readonly stages: StageParts;
  fieldsIn(form: FormLink): ThemeFields<T>;
  /** A new worker, which answers a MakeRequest. */
  worker(): Worker;
}
