// Starting a book: its pages are shown first, and it is written only when the user says.
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import { kept } from "../../base/maps.ts";
import { DESIGN_NAMES } from "../../book/interior.ts";
import type { BookSettings } from "../../book/settings.ts";
import { TRIMS } from "../../book/trims.ts";
import { outlineOf } from "../../family/outlines.ts";
import { writeFileWhole } from "../../project/disk/write.ts";
import { makePuzzles } from "../../project/revise/make.ts";
import { call } from "../bench.ts";
import { alter } from "../store/change.ts";
import { BOOK_KINDS, KIND_NAMES, themesOfKind } from "../store/kinds.ts";
import { editRecipe, pathsOfBook } from "../store/places.ts";
import { themesIn } from "../store/themes.ts";
import { namesFor, recipeFor, wishSchema } from "../store/wish.ts";
import { frontSheet } from "../view/front.ts";
import { lengthFault, setBook, type ReadBook, type SetBook } from "../view/open-book.ts";
import { firstPageOf, pageSheet, type ShownSheet } from "../view/sheet.ts";
import { trialOf } from "../view/trial.ts";
import { spreadAt } from "../view/spread.ts";

const SAMPLE_LISTS = "Name,Pet,Snack\nAsha,cat,apple\nBen,dog,bun\nCleo,fish,pear\nDev,rabbit,toast\n";
/** A mystery's sample is its cover, which needs a whole short book. */
const SAMPLE_MYSTERY = 12;

/** A book of only its largest puzzle, under other settings. There is none if the puzzle cannot be set so. */
function withLargestAlone(read: ReadBook, settings: BookSettings): Promise<SetBook | undefined> {
  const { collection } = read;
  const cells = collection.puzzles.map((puzzle) => outlineOf(puzzle).cells(puzzle));
  const puzzles = [collection.puzzles[cells.indexOf(Math.max(...cells))]];
  const book = { ...collection.book, ...settings, hints: false, solutions: false, without: ["how-to-solve" as const] };
  return setBook({ ...read, collection: { ...collection, puzzles, book, mystery: undefined } }).catch(
    (error: unknown) => (error instanceof InputError ? undefined : Promise.reject(error)),
  );
}

const samples = (): Map<string, ShownSheet> => new Map();

/** A real page of a kind of book. */
export const kindSample = call(
  z.object({ kind: z.enum(KIND_NAMES), language: z.string() }),
  async (visit, { kind, language }) => {
    const [{ bench, folder }, { title, sizes }] = [visit, BOOK_KINDS[kind]];
    const known = bench.state(samples).get(kind + language);
    if (known) return known;
    const themes = (await themesOfKind(folder, kind, language)).slice(-1).map(({ id }) => id);
    const count = kind === "mystery" ? SAMPLE_MYSTERY : 1;
    const wish = { kind, title, language, themes, lists: SAMPLE_LISTS, count, seed: "sample", trim: "8.5x11" };
    const set = await setBook(
      await trialOf(visit, { ...wish, sizes: [kind === "lists" ? "4x2" : sizes[0]], grades: ["easy"] }),
    );
    const sheet = await (kind === "mystery"
      ? frontSheet(bench, set.prepared, set.volume.trim)
      : pageSheet(bench, set, firstPageOf(set, 1)));
    return kept(bench.state(samples), kind + language, () => sheet);
  },
);

/** The book's length, its front, and the spreads of its first and last puzzles and of its answers. */
export const tryBook = call(wishSchema, async (visit, wish) => {
  const trial = await trialOf(visit, wish);
  const set = await setBook(trial);
  const { volume, prepared, bound, members } = set;
  const starts = [
    firstPageOf(set, 1),
    firstPageOf(set, members.length),
    bound.bookmarks.findLast(({ depth }) => depth === 0)!.page,
  ];
  const spreads = [...new Set(starts.map((page) => page - (page % 2)))].map((left) =>
    Promise.all(spreadAt(left, volume.pages).map((page) => pageSheet(visit.bench, set, page))),
  );
  return {
    pages: volume.pages,
    notes: [...trial.notes, lengthFault(volume) ?? []].flat(),
    front: await frontSheet(visit.bench, prepared, volume.trim),
    spreads: await Promise.all(spreads),
  };
});

/** The trims that can hold its puzzles, and a page of it in each design. */
export const tryLooks = call(wishSchema, async (visit, wish) => {
  const read = await trialOf(visit, wish);
  const [trims, designs] = [[] as (typeof TRIMS)[number][], [] as { design: string; sheet: ShownSheet }[]];
  for (const trim of TRIMS) if (await withLargestAlone(read, { trim: trim.name })) trims.push(trim);
  for (const design of DESIGN_NAMES) {
    const set = await withLargestAlone(read, { design });
    if (set) designs.push({ design, sheet: await pageSheet(visit.bench, set, firstPageOf(set, 1)) });
  }
  return { trims, designs };
});

/** Returns the new book's name. */
export const startBook = call(wishSchema, async (visit, wish) => {
  const { folder, reporter } = visit;
  const { name, listsFile } = namesFor(folder, wish);
  const [recipe, lists] = [await recipeFor(folder, wish, listsFile), join(themesIn(folder), listsFile)];
  const paths = [...pathsOfBook(folder, name), lists];
  return alter(visit, { label: `Start “${wish.title}”`, paths, long: true }, async () => {
    if (wish.kind === "lists") writeFileWhole(lists, wish.lists);
    editRecipe(folder, name, () => recipe);
    // Its notes were shown with its trial.
    await makePuzzles(folder, { collection: name }, { ...reporter, note() {} });
    return name;
  });
});
