// The texts that can be edited, and where a page has them.
import type { Path } from "../../base/text/document.ts";
import { valueAt } from "../../base/text/issues.ts";
import { BEFORE, type Frame, type Text } from "../../draw/frame.ts";
import type { Rect } from "../../draw/geometry.ts";
import type { AnyPuzzleFile } from "../../puzzle/family.ts";
import type { SetBook } from "./open-book.ts";

/** A text of a puzzle, which goes by its name in the running order, or else of the recipe. */
export interface Editable {
  puzzle?: string;
  path: Path;
  label: string;
  value: string;
}

/** Its place is in points. */
export type Spot = Editable & Rect;

const STORY = { title: "Title", intro: "Story", question: "Question", answer: "Closing words" };
const FRONT = { title: "Title", subtitle: "Subtitle", author: "Author", publisher: "Publisher" };
const MATTER = { ...FRONT, copyright: "Copyright notice", dedication: "Dedication", introduction: "Introduction" };

export function editablesOf(file: AnyPuzzleFile): Editable[] {
  const lists =
    "people" in file
      ? [{ ...file.people, at: ["people"] }]
      : file.categories.map((list, index) => ({ ...list, at: ["categories", index] }));
  const places = [
    ...Object.entries(STORY).map(([key, label]) => ({ path: [key], label })),
    ...file.clues.map((_, index) => ({ path: ["clues", index, "text"], label: `Clue ${index + 1}` })),
    ...lists.flatMap(({ at, items, cards = [] }) =>
      cards.map((_, index) => ({ path: [...at, "cards", index], label: `Card of ${items[index]}` })),
    ),
  ];
  return places.map((place) => ({ ...place, value: String(valueAt(file, place.path) ?? "") }));
}

/** Line breaks, hyphens, capitals and quotes differ between a text and its print. */
export const bareLetters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** A shorter run of letters may be in two texts by chance. */
const TELLING = 16;

function rectOf({ x, y, size, room, align, lines, leading = size * 1.2 }: Text): Rect {
  const top = y - size * 0.35 - leading / 2;
  return { x: x - room * BEFORE[align], y: top, width: room, height: leading * lines.length };
}

/** What a page could have, each with its letters as they are printed. */
function candidatesOn(book: SetBook, page: number): { editable: Editable; printed: string }[] {
  const { bound, members, collection, prepared } = book;
  const numbers = bound.puzzlesOn[page - 1];
  if (numbers.length === 0)
    return Object.entries(MATTER).map(([key, label]) => {
      const path = key === "title" && !collection.book.title ? [key] : ["book", key];
      const value = String(valueAt(collection, path) ?? "");
      return { editable: { path, label, value }, printed: bareLetters(value) };
    });
  return numbers.flatMap((number) =>
    editablesOf(collection.puzzles[number - 1]).map((one) => ({
      editable: { ...one, puzzle: members[number - 1].name, label: `${one.label} of puzzle ${number}` },
      printed: bareLetters(String(valueAt(prepared.manuscript.pieces[number - 1].puzzle, one.path) ?? "")),
    })),
  );
}

export function spotsOn(book: SetBook, page: number, { texts }: Frame): Spot[] {
  const candidates = candidatesOn(book, page).filter(({ printed }) => printed);
  return texts.flatMap((text) => {
    if (!text.tag || text.angle) return [];
    const letters = bareLetters(text.lines.join(""));
    const shares = ({ printed }: { printed: string }): boolean =>
      Math.min(printed.length, letters.length) >= TELLING && (printed.includes(letters) || letters.includes(printed));
    const exact = candidates.find(({ printed }) => [letters, letters.replace(/^\d+/, "")].includes(printed));
    // Where one paragraph holds several texts, they share its height.
    const found = exact ? [exact] : candidates.filter(shares).filter((one) => one.editable.path[0] !== "title");
    const rect = rectOf(text);
    const height = rect.height / found.length;
    return found
      .toSorted((a, b) => letters.indexOf(a.printed) - letters.indexOf(b.printed))
      .map(({ editable }, index) => ({ ...editable, ...rect, y: rect.y + index * height, height }));
  });
}
