// The running order. Each change is the one that its command makes.
import { join } from "node:path";
import { z } from "zod";
import { LIMITS } from "../../base/limits.ts";
import { withValue } from "../../base/text/edit.ts";
import { isStillKept, keptFolder, readHistory } from "../../project/collection/kept.ts";
import { memberAt } from "../../project/collection/order.ts";
import { readPuzzles } from "../../project/collection/puzzle-files.ts";
import { arrange } from "../../project/revise/arrange.ts";
import { makePuzzles } from "../../project/revise/make.ts";
import { replacePuzzles } from "../../project/revise/replace.ts";
import { restore } from "../../project/revise/restore.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { call, type Visit } from "../bench.ts";
import { alter } from "../store/change.ts";
import { editRecipe, inBook, inPuzzle, pathsOfBook } from "../store/places.ts";
import { bookOn } from "../view/open-book.ts";

const place = z.number().int().min(1);

async function revise(
  visit: Visit,
  book: string,
  label: string,
  work: (at: Workspace) => Promise<unknown>,
): Promise<void> {
  await alter(visit, { label, paths: pathsOfBook(visit.folder, book), long: true }, work);
}

async function numberOf({ bench }: Visit, book: string, puzzle: string): Promise<number> {
  const { members } = await bookOn(bench, book).read();
  return members.indexOf(memberAt(members, puzzle)) + 1;
}

export const move = call(inPuzzle.extend({ to: place }), async (visit, { book, puzzle, to }) =>
  revise(visit, book, `Move puzzle ${await numberOf(visit, book, puzzle)} to ${to}`, (workspace) =>
    arrange(workspace, book, { kind: "move", puzzle, to }, visit.reporter),
  ),
);

export const sort = call(inBook, (visit, { book }) =>
  revise(visit, book, "Sort the puzzles", (workspace) => arrange(workspace, book, { kind: "sort" }, visit.reporter)),
);

export const drop = call(inPuzzle, async (visit, { book, puzzle }) =>
  revise(visit, book, `Drop puzzle ${await numberOf(visit, book, puzzle)}`, (workspace) =>
    arrange(workspace, book, { kind: "drop", puzzles: [puzzle] }, visit.reporter),
  ),
);

export const swap = call(inPuzzle, async (visit, { book, puzzle }) =>
  revise(visit, book, `Swap puzzle ${await numberOf(visit, book, puzzle)}`, (workspace) =>
    replacePuzzles(workspace, book, [puzzle], {}, visit.reporter),
  ),
);

export const addPuzzles = call(inBook.extend({ more: place.max(LIMITS.count) }), async (visit, { book, more }) => {
  const { manifest } = (await bookOn(visit.bench, book).read()).stored;
  return revise(visit, book, `Add ${more} more`, () => {
    editRecipe(visit.folder, book, (data) => withValue(data, ["count"], manifest.count + more));
    return makePuzzles(visit.folder, { collection: book }, visit.reporter);
  });
});

/** For a recipe that has no puzzles yet. */
export const makeFirstPuzzles = call(inBook, (visit, { book }) =>
  revise(visit, book, "Make a book's puzzles", () => makePuzzles(visit.folder, { collection: book }, visit.reporter)),
);

/** What has been dropped or swapped out and is still away, the latest first. */
export const departed = call(inBook, async ({ bench, folder }, { book }) => {
  const { stored, members } = await bookOn(bench, book).read();
  const met = new Set(members.map(({ name }) => name));
  return readHistory(folder, book)
    .map((departure, index) => ({ ...departure, change: index + 1 }))
    .reverse()
    .flatMap(({ change, manifest, files }) => {
      const away = manifest
        ? []
        : files.filter((one) => isStillKept(folder, stored, one) && !met.has(one.name) && met.add(one.name));
      const titles = away.map(({ title, name, copy }) => title ?? keptTitle(folder, book, copy) ?? name);
      return away.length > 0 ? [{ change, titles, number: away[0].number }] : [];
    });
});

function keptTitle(folder: string, book: string, copy?: string): string | undefined {
  return copy && readPuzzles(join(keptFolder(folder, book), copy))[0].title;
}

export const bringBack = call(inBook.extend({ change: place }), (visit, { book, change }) =>
  revise(visit, book, "Bring back a puzzle", (workspace) => restore(workspace, book, change, visit.reporter)),
);
