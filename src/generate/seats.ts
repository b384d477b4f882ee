// Who in a class gets which grade and size. The command and the make page both come here.
import { InputError } from "../base/errors.ts";
import { GRADES, type Grade } from "../puzzle/grade.ts";
import type { Size } from "../puzzle/model.ts";
import { formatSize } from "../puzzle/size.ts";
import type { ListedLevel } from "../words/lists/levels.ts";
import type { Pupil } from "../words/lists/pupils.ts";
import { gradesAt as gridGradesAt } from "./feasible.ts";

/** One sheet of a class set. A spare has no name. */
export interface Seat {
  name?: string;
  grade: Grade;
  size: Size;
}

/** What the teacher asks for, besides the levels on the class list. */
export interface Seating {
  count: number;
  /** They go in turn to those who have no level. */
  grades?: readonly Grade[];
  /** The grade where neither those nor the list give any. */
  usual: Grade;
  /** One for all, or one for each grade. */
  sizes: readonly Size[];
  /** The grades that a size allows. Left out, a grid's. */
  gradesAt?(size: Size): Grade[];
}

export const levelLabel = ({ grade, size }: Seat): string => `${grade} ${formatSize(size)}`;

export const cellCount = ({ positions, categories }: Size): number => positions * categories;

/** One seat of each level, without its name, the easiest first. */
export const levelsAmong = (seats: readonly Seat[]): Seat[] =>
  [...new Map(seats.map(({ grade, size }) => [levelLabel({ grade, size }), { grade, size }])).values()].sort(
    (a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade) || cellCount(a.size) - cellCount(b.size),
  );

/** The grades that the sizes go with: as they were given, or else all that are in use, the easiest first. */
function gradesBySize(pupils: readonly Pupil[], { grades = [], usual, sizes }: Seating): readonly Grade[] {
  const listed = pupils.flatMap(({ grade, size }) => (grade && !size ? grade : []));
  if (grades.length === sizes.length && listed.every((grade) => grades.includes(grade))) return grades;
  const used = GRADES.filter((grade) => grades.includes(grade) || listed.includes(grade));
  if (used.length < 2) return sizes.map(() => used[0] ?? usual);
  if (sizes.length === 1 || sizes.length === used.length) return used;
  throw new InputError(
    `There are ${sizes.length} sizes for ${used.length} grades (${used.join(", ")}).`,
    "Give one size for all, or one for each grade in that order.",
  );
}

export function dealSeats(pupils: readonly Pupil[], seating: Seating): Seat[] {
  const { count, grades, usual, sizes, gradesAt = gridGradesAt } = seating;
  const paired = gradesBySize(pupils, seating);
  const complete = ({ grade, size: own }: ListedLevel): Seat => {
    const size = own ?? sizes[paired.indexOf(grade ?? usual)] ?? sizes[0];
    const unasked = gradesAt(size).includes(usual) ? usual : gradesAt(size)[0];
    return { grade: grade ?? grades?.find((one) => gradesAt(size).includes(one)) ?? unasked, size };
  };
  const listed = levelsAmong(pupils.filter(({ grade, size }) => grade ?? size).map(complete));
  const bySize = sizes.length > 1 && (grades ? paired.every((grade) => grades.includes(grade)) : listed.length === 0);
  const asked = bySize
    ? sizes.map((size, index) => complete({ grade: grades && paired[index], size }))
    : grades?.map((grade) => complete({ grade }));
  const turns = asked ?? (listed.length > 0 ? listed : [complete({})]);
  let turn = 0;
  return Array.from({ length: Math.max(count, pupils.length) }, (_, index) => {
    const pupil = pupils.at(index);
    if (pupil?.grade ?? pupil?.size) return { name: pupil.name, ...complete(pupil) };
    // A pupil whose level is left empty is given nothing harder than the rest have.
    return { name: pupil?.name, ...turns[pupil && !asked ? 0 : turn++ % turns.length] };
  });
}

/** Each seat's sheet. With `same`, there is a puzzle for each of `levelsAmong(seats)`, and otherwise one for each seat. */
export function handedOut<Puzzle>(
  seats: readonly Seat[],
  puzzles: readonly Puzzle[],
  same = false,
): { puzzle: Puzzle; pupil?: string }[] {
  const levels = levelsAmong(seats).map(levelLabel);
  return seats.map((seat, at) => ({ puzzle: puzzles[same ? levels.indexOf(levelLabel(seat)) : at], pupil: seat.name }));
}
