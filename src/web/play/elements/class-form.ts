import { markup } from "../../../base/markup.ts";
import { gradesAt } from "../../../generate/feasible.ts";
import { dealSeats, type Seat } from "../../../generate/seats.ts";
import { GRADES, type Grade } from "../../../puzzle/grade.ts";
import type { Size } from "../../../puzzle/model.ts";
import { say, type Phrasebook } from "../../../words/language/say.ts";
import { readClass } from "../make/classroom.ts";
import { fill, part } from "./dom.ts";

export interface Classroom {
  seats: Seat[];
  /** One puzzle for each grade, and not one for each pupil. */
  same: boolean;
  solutions: boolean;
}

/** The form's part about the class. */
export class ClassForm {
  readonly #form: HTMLElement;
  readonly #words: Phrasebook;
  readonly #languages: readonly Phrasebook[];

  /** A level may be named in any of the `languages`. */
  constructor(form: HTMLElement, words: Phrasebook, languages: readonly Phrasebook[]) {
    [this.#form, this.#words, this.#languages] = [form, words, languages];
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

  /** Brings it and what is `wanted` up to date, and gives what it asks for, unless the class list has a fault. */
  read(size: Size, grade: Grade, wanted: Record<string, string>): Classroom | undefined {
    const [words, open, roll] = [this.#words, gradesAt(size), part(this.#form, ".roll")];
    for (const one of GRADES)
      this.#field(`also-${one}`).parentElement?.toggleAttribute("hidden", one === grade || !open.includes(one));
    const { pupils, notes, fault } = readClass(this.#field("pupils").value, open, words, this.#languages);
    const ends = { count: pupils.length, first: pupils.at(0)?.name ?? "", last: pupils.at(-1)?.name ?? "" };
    const found = fault ?? say(words, pupils.length > 0 ? "make.class.found" : "make.class.help", ends);
    fill(roll, markup`${found}${notes.map((note) => markup`<strong>${note}</strong>`)}`);
    roll.classList.toggle("problem", fault !== undefined);
    const count = this.#countSheets(pupils.length, wanted);
    if (fault) return undefined;
    const usual = open.filter((one) => one === grade || this.#field(`also-${one}`).checked);
    const [same, solutions] = ["same", "solutions"].map((name) => this.#field(name).checked);
    return { seats: dealSeats(pupils, { count, grades: usual, usual: grade, sizes: [size] }), same, solutions };
  }
}
