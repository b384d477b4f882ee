import { markup } from "../../../base/markup.ts";
import { gradesAt } from "../../../generate/feasible.ts";
import { GRADES, type Grade } from "../../../puzzle/grade.ts";
import type { Size } from "../../../puzzle/model.ts";
import { say, type Phrasebook } from "../../../words/language/say.ts";
import { readClass, seatsFor, type Seat } from "../make/classroom.ts";
import { fill, part } from "./dom.ts";

export interface Classroom {
  seats: Seat[];
  /** One puzzle for each grade, and not one for each pupil. */
  same: boolean;
  solutions: boolean;
}

/** Brings the form's part about the class up to date, and gives what it asks for, unless the class list has a fault. */
export function readClassForm(form: HTMLElement, words: Phrasebook, size: Size, grade: Grade): Classroom | undefined {
  const field = (name: string): HTMLInputElement => part(form, `[name="${name}"]`);
  const open = gradesAt(size);
  for (const one of GRADES)
    field(`also-${one}`).parentElement?.toggleAttribute("hidden", one === grade || !open.includes(one));
  const { pupils, notes, fault } = readClass(field("pupils").value, open, words);
  const ends = { count: pupils.length, first: pupils.at(0)?.name ?? "", last: pupils.at(-1)?.name ?? "" };
  const found = fault ?? say(words, pupils.length > 0 ? "make.class.found" : "make.class.help", ends);
  fill(part(form, ".roll"), markup`${found}${notes.map((note) => markup`<strong>${note}</strong>`)}`);
  part(form, ".roll").classList.toggle("problem", fault !== undefined);
  // A class list sets the number of sheets, until the teacher asks for spares.
  const sheets = field("sheets");
  if (pupils.length > 0 && sheets.dataset.pupils !== String(pupils.length))
    sheets.valueAsNumber = Math.max(2, pupils.length);
  sheets.dataset.pupils = String(pupils.length);
  if (fault) return undefined;
  const usual = open.filter((one) => one === grade || field(`also-${one}`).checked);
  const count = sheets.validity.valid ? sheets.valueAsNumber : 0;
  return { seats: seatsFor(pupils, count, usual), same: field("same").checked, solutions: field("solutions").checked };
}
