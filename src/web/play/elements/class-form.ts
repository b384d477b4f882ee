import { markup } from "../../../base/markup.ts";
import type { MenuPart } from "../../../generate/menu.ts";
import { dealSeats } from "../../../generate/seats.ts";
import { formatSize } from "../../../puzzle/size.ts";
import { say, type Phrasebook } from "../../../words/language/say.ts";
import type { ColumnChoice } from "../../../words/lists/class-columns.ts";
import { readClass, type ClassList } from "../make/classroom.ts";
import type { Classroom } from "../make/jobs.ts";
import type { MakeRequest } from "../make/make.ts";
import { sizeLabel } from "../size-label.ts";
import { fill, part } from "./dom.ts";
import { furtherGrades, offerOptions } from "./fields.ts";

/** The form's part about the class. */
export class ClassForm {
  readonly #form: HTMLElement;
  readonly #menu: MenuPart;
  readonly #words: Phrasebook;
  readonly #languages: readonly Phrasebook[];

  /** A level may be named in any of the `languages`. */
  constructor(form: HTMLElement, menu: MenuPart, words: Phrasebook, languages: readonly Phrasebook[]) {
    [this.#form, this.#menu, this.#words, this.#languages] = [form, menu, words, languages];
  }

  #field(name: string): HTMLInputElement {
    return part(this.#form, `[name="${name}"]`);
  }

  /** A class list sets the number of sheets when its length changes, so spares that were asked for since stay. */
  #countSheets(pupils: number, wanted: Record<string, string>): number {
    const sheets = this.#field("sheets");
    if (pupils > 0 && wanted.listed !== String(pupils)) sheets.value = wanted.sheets = String(Math.max(2, pupils));
    wanted.listed = String(pupils);
    return sheets.validity.valid ? sheets.valueAsNumber : 0;
  }

  /** Offers the list's columns, and gives those that are chosen. A choice lasts only while its column has that heading. */
  #chooseColumns(columns: ClassList["columns"], wanted: Record<string, string>): ColumnChoice {
    const [found, none] = (["found", "none"] as const).map((key) => say(this.#words, `make.class.columns.${key}`));
    const listed = columns.map(({ letter, label }) => [`${letter} ${label}`, label] as const);
    const chosen = (name: string, ...first: [string, string][]): string =>
      offerOptions(part(this.#form, `[name=${name}]`), [...first, ...listed], wanted[name]).split(" ")[0];
    const [name, surname] = [chosen("names", ["", found]), chosen("surnames", ["", none])];
    part(this.#form, ".columns").hidden = columns.length === 0;
    this.#field("surnames").parentElement?.toggleAttribute("hidden", !name);
    return {
      nameColumns: name ? [...new Set([name, surname || name])] : undefined,
      levelColumn: chosen("levels", ["", found], ["none", none]) || undefined,
    };
  }

  #readList({ theme, size, options }: MakeRequest, wanted: Record<string, string>): ClassList {
    const read = (choice?: ColumnChoice): ClassList =>
      readClass(
        this.#field("pupils").value,
        (own = size) => this.#menu.gradesAt(own),
        this.#words,
        this.#languages,
        choice,
      );
    const list = read(this.#chooseColumns(read().columns, wanted));
    const misfit = list.pupils.find((pupil) => pupil.size && !this.#menu.fits(theme, pupil.size, options));
    if (list.fault || !misfit?.size) return list;
    const values = { name: misfit.name, size: sizeLabel(formatSize(misfit.size)) };
    return { ...list, fault: say(this.#words, "make.class.size", values) };
  }

  /** Brings it and what is `wanted` up to date, and gives what it asks for, unless the class list has a fault. */
  read(request: MakeRequest, wanted: Record<string, string>): Classroom | undefined {
    const [words, { size, grade }, roll] = [this.#words, request, part(this.#form, ".roll")];
    const grades = furtherGrades(this.#form, "also", this.#menu.gradesAt(size), grade);
    const { pupils, notes, fault } = this.#readList(request, wanted);
    const ends = { count: pupils.length, first: pupils.at(0)?.name ?? "", last: pupils.at(-1)?.name ?? "" };
    const found = fault ?? say(words, pupils.length > 0 ? "make.class.found" : "make.class.help", ends);
    fill(roll, markup`${found}${notes.map((note) => markup`<strong>${note}</strong>`)}`);
    roll.classList.toggle("problem", fault !== undefined);
    const count = this.#countSheets(pupils.length, wanted);
    if (fault) return undefined;
    const [same, solutions] = ["same", "solutions"].map((name) => this.#field(name).checked);
    const seats = dealSeats(pupils, { count, grades, usual: grade, sizes: [size], gradesAt: this.#menu.gradesAt });
    return { seats, same, solutions };
  }
}
