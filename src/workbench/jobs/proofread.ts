// Mending a puzzle's words where they stand.
import { join } from "node:path";
import { z } from "zod";
import { InputError, ZebrapressError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Path } from "../../base/text/document.ts";
import { sameData, withValue } from "../../base/text/edit.ts";
import { familyFor } from "../../family/table.ts";
import type { Wording } from "../../generate/proofread/part.ts";
import { loadTheme } from "../../project/catalogue.ts";
import type { Member } from "../../project/collection/member.ts";
import { asPublished, memberAt } from "../../project/collection/order.ts";
import { readPuzzles } from "../../project/collection/puzzle-files.ts";
import { formatRunningOrder, onOneLine, RUNNING_ORDER } from "../../project/collection/running-order.ts";
import { VOUCHED } from "../../project/collection/vouched.ts";
import { vouchFor, wordingOf } from "../../project/collection/wording.ts";
import { writeFileWhole } from "../../project/disk/write.ts";
import { familyOf, type AnyPuzzle } from "../../puzzle/family.ts";
import { call } from "../bench.ts";
import { alter, editFile } from "../store/change.ts";
import { checkUnchanged } from "../store/clash.ts";
import { inPuzzle, pathSchema } from "../store/places.ts";
import { bookOn, type ReadBook } from "../view/open-book.ts";
import { readBackOf } from "../view/reading.ts";
import { editablesOf, type Editable } from "../view/spots.ts";

const MOST_WORDINGS = 5;

const text = z.string().max(LIMITS.textLength);
const clue = z.number().int().min(0);

const withText = (puzzle: AnyPuzzle, path: Path, value: string): AnyPuzzle =>
  withValue(puzzle, path, value) as AnyPuzzle;

function editableAt(member: Member, path: Path): Editable {
  const found = editablesOf(asPublished(member)).find((one) => sameData(one.path, path));
  if (found) return found;
  throw new InputError("The puzzle no longer has that text.", "Click the text on its page again.");
}

/** What is in doubt about one clue, were it to have this sentence. */
function doubtOf({ world }: ReadBook, member: Member, index: number, sentence: string): Wording | undefined {
  const { path } = editableAt(member, ["clues", index, "text"]);
  const puzzle = withText(member.puzzle, path, sentence);
  return wordingOf(world.folder, puzzle, world.language(puzzle.language)).find((one) => one.clue === index + 1);
}

export const textsOf = call(inPuzzle, async ({ bench }, { book, puzzle }) => {
  const { members } = await bookOn(bench, book).read();
  return editablesOf(asPublished(memberAt(members, puzzle)));
});

export const readBack = call(inPuzzle.extend({ clue, text }), async ({ bench }, input) => {
  const read = await bookOn(bench, input.book).read();
  return readBackOf(doubtOf(read, memberAt(read.members, input.puzzle), input.clue, input.text));
});

export const otherWordings = call(inPuzzle.extend({ clue }), async ({ bench }, input) => {
  const read = await bookOn(bench, input.book).read();
  const [{ world }, member] = [read, memberAt(read.members, input.puzzle)];
  const [{ puzzle }, { value }] = [member, editableAt(member, ["clues", input.clue, "text"])];
  // A carried clue's words hold its gap.
  if (puzzle.clues[input.clue].gap) return [];
  const { language, children } = puzzle;
  const theme = await loadTheme(world.folder, puzzle.theme, { language, children, family: familyOf(puzzle) }).catch(
    (error: unknown) => (error instanceof ZebrapressError ? undefined : Promise.reject(error)),
  );
  const editor = await familyFor(puzzle).editor();
  const all = new Set(editor.wordings(puzzle, input.clue, world.language(language), theme));
  const others = [...all].filter((one) => one !== value).slice(0, 2 * MOST_WORDINGS);
  return others.filter((one) => !doubtOf(read, member, input.clue, one)).slice(0, MOST_WORDINGS);
});

/** A title that the running order gives is changed there, since it would hide the file's. */
function retitle({ stored: { home, runningOrder } }: ReadBook, { line }: Member, title: string): void {
  const lines = runningOrder!.lines.map((one) => (one.source === line!.source ? { ...one, title } : one));
  writeFileWhole(join(home, RUNNING_ORDER), formatRunningOrder({ ...runningOrder!, lines }));
}

export const changeText = call(
  inPuzzle.extend({ path: pathSchema, seen: z.string(), value: text, vouched: z.boolean().optional() }),
  async (visit, { book, puzzle, path, seen, vouched, ...input }) => {
    const [{ folder }, open] = [visit, bookOn(visit.bench, book)];
    const { stored, members } = await open.read();
    const first = memberAt(members, puzzle);
    const [file, value] = [
      join(stored.home, first.file),
      path[0] === "intro" ? input.value.trim() : onOneLine(input.value),
    ];
    const label = `Edit ${editableAt(first, path).label.toLowerCase()} of puzzle ${members.indexOf(first) + 1}`;
    const paths = [file, join(stored.home, RUNNING_ORDER), join(folder, VOUCHED)];
    return alter(visit, { label, field: `${file} ${path}`, paths, check: () => open.set() }, async () => {
      const read = await open.read();
      const member = memberAt(read.members, puzzle);
      checkUnchanged(editableAt(member, path).value, seen, value);
      if (value === "" && ["title", "clues"].includes(String(path[0])))
        throw new InputError("This cannot be empty.", "Give it a few words.");
      if (stored.members.filter((one) => one.file === member.file).length > 1)
        throw new InputError(
          `${member.file} holds several puzzles.`,
          "Edit that file, or give each a file of its own.",
        );
      const doubt = path[0] === "clues" ? doubtOf(read, member, Number(path[1]), value) : undefined;
      if (doubt?.status === "differs")
        throw new InputError(readBackOf(doubt).message, "It is not saved, since it would make the key wrong.");
      if (path[0] === "title" && member.line?.title !== undefined) retitle(read, member, value);
      else editFile(file, (data) => withValue(data, path, value));
      if (doubt && vouched) vouchFor(folder, [{ file: readPuzzles(file)[0], wording: doubt }]);
      return value;
    });
  },
);
