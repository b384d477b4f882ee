import { type Values } from "../language/say.ts";
import { fillSlots } from "../language/slots.ts";

const NOTES = {
  title: "row {row} is taken as the headings, and what is above it as a title.",
  headings: "row {row} is taken as the headings ({names}). If those are items, add a row of headings above them.",
  across: "the lists run along the rows, so the first cell of each row is taken as a list's name.",
  footer: "from row {row} on, the rows are taken as totals or a footer, and are left out.",
  comment: 'row {row} ("{text}") is taken as a comment, and is left out.',
  rule: "row {row} is a ruled line, as in a Markdown table, and is left out.",
  units: 'row {row} ("{text}") is taken as units, and is left out.',
  repeated: "row {row} repeats the headings, and is left out.",
  lone: 'row {row} has only "{text}", which is taken as an item. If it is a subheading, remove it.',
  error: "cell {cell} shows the error {text}, and is left out.",
  more: "{count} more rows or cells are left out or in doubt in the same ways.",
  reordered: '"{name}" is put in order: {order}.',
  twoWays: 'in "{name}", "{item}" can be read in two ways, so the clues count places in the order {order}.',
  short:
    'row {row} ("{text}") is short of a cell, with {count} for {needed} headings, and is left out. Is a comma missing?',
  shortKept:
    'row {row} ("{text}") is short of a cell, with {count} for {needed} headings. They go under the first headings.',
  overfull:
    'row {row} ("{text}") has more cells than there are headings, and is left out. Put quotation marks round an item that has a comma in it.',
  remarks: 'the column at cell {cell} ("{name}") is taken as remarks, and is left out.',
  identifiers: 'the column at cell {cell} ("{name}") holds ids or e-mail addresses, and is left out.',
  numbering: 'the column at cell {cell} ("{name}") only numbers the rows, and is left out.',
  tooFew: 'the column at cell {cell} ("{name}") has fewer than 3 different items, and is left out.',
  shortColumn: 'the column "{name}" ends before cell {cell}, and is left out, since {size} needs {least} items.',
  noRoom: 'the column at cell {cell} ("{name}") is left out, since {size} has no room for it.',
  drawn: "{size} has no room for every column, so each puzzle draws its own from those at {cells}.",
  queue: "{size} needs one more list than there are, so numbered places are added. {other} has none.",
  noPicture: "there is no picture for {words}.",
  nameColumns: "the names come from {columns}. To choose others, use --name-columns.",
  levelColumns: "the levels come from {columns}. To choose another, use --level-column.",
  unusedLevels:
    'the column "{name}" ({text}) is not used. A level is a grade such as easy, a number from 1 to 5, or a size such as 4x3.',
  noPupil: 'row {row} ("{text}") is not a pupil, and gets no sheet.',
  nameless: "row {row} has no name, and gets no sheet. An id or an e-mail address is never printed.",
  sameName: 'more than one pupil is called "{name}". The key tells their sheets apart by number: {sheets}.',
} as const;

/** A guess that was made in reading a user's lists. Each kind is also a phrase under `make.notes`. */
export interface ListNote {
  kind: keyof typeof NOTES;
  values: Values;
}

export const noteText = ({ kind, values }: ListNote, source: string): string =>
  `${source}: ${fillSlots(NOTES[kind], values)}`;

const MOST_OF_A_KIND = 10;

/** Without so many of one kind that the others would be lost among them. */
export function fewer(notes: readonly ListNote[]): ListNote[] {
  const counts = new Map<string, number>();
  const kept = notes.filter(({ kind }) => {
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    return count <= MOST_OF_A_KIND;
  });
  const count = notes.length - kept.length;
  return count > 0 ? [...kept, { kind: "more", values: { count } }] : kept;
}

/** The first few of some cells, for a note to quote. */
export function excerpt(cells: readonly string[]): string {
  const texts = cells.filter(Boolean);
  const shown = texts.slice(0, 8).map((text) => (text.length > 40 ? `${text.slice(0, 30)}…` : text));
  return [...shown, ...(texts.length > shown.length ? ["…"] : [])].join(", ");
}
