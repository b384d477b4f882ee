// Setting a puzzle of one's own.
import { extname, join } from "node:path";
import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { randomFrom } from "../../base/random.ts";
import { withValue } from "../../base/text/edit.ts";
import { valueAt } from "../../base/text/issues.ts";
import { familyFor } from "../../family/table.ts";
import { finishDraft } from "../../generate/set/finish.ts";
import { helpfulClues } from "../../generate/set/search.ts";
import { asPublished, memberAt } from "../../project/collection/order.ts";
import { refuseMisworded, wordingOf } from "../../project/collection/wording.ts";
import { filesIn } from "../../project/disk/content.ts";
import { puzzlesIn } from "../../project/disk/layout.ts";
import { copy, remove } from "../../project/disk/write.ts";
import { languageOfPuzzle } from "../../project/languages.ts";
import { arrange } from "../../project/revise/arrange.ts";
import { themeIdOf } from "../../project/theme-files.ts";
import { FAMILY_NAMES, type AnyPuzzleFile } from "../../puzzle/family.ts";
import { GRADES, RATINGS } from "../../puzzle/grade.ts";
import type { Language } from "../../words/language/language.ts";
import { call, type Visit } from "../bench.ts";
import { alter } from "../store/change.ts";
import { checkUnchanged } from "../store/clash.ts";
import { changeDraft, checkedPuzzle, draftFiles, draftPath, draftsIn, readDraft, writeDraft } from "../store/drafts.ts";
import { freshName, inBook, pathSchema, pathsOfBook, plainName } from "../store/places.ts";
import { FIRST_SCENES, phrasesIn, sceneOf, sceneSchema, withScene } from "../store/scene.ts";
import { floorSheet } from "../view/floor.ts";
import { bookOn } from "../view/open-book.ts";
import { readBackOf } from "../view/reading.ts";
import { standingOf } from "../view/standing.ts";
import { finishOwnPuzzle } from "../../project/collection/own-puzzle.ts";
import { amended } from "../../project/collection/amend.ts";

const SUGGESTED = 5;

const ofDraft = z.object({ draft: z.string() });
const sentence = z.string().trim().max(LIMITS.textLength);
const aim = ofDraft.extend({ grade: z.enum(GRADES), seed: z.string().max(100) });
type AnyClue = AnyPuzzleFile["clues"][number];

function opened(folder: string, name: string): { file: AnyPuzzleFile; language: Language } {
  const file = readDraft(draftPath(folder, name));
  return { file, language: languageOfPuzzle(folder, file) };
}

const withClues = (file: AnyPuzzleFile, clues: readonly unknown[]): AnyPuzzleFile =>
  ({ ...file, clues }) as AnyPuzzleFile;

function revise(
  visit: Visit,
  { draft, ...step }: { draft: string; label: string; field?: string },
  change: (file: AnyPuzzleFile, language: Language) => AnyPuzzleFile,
): Promise<void> {
  const path = draftPath(visit.folder, draft);
  return alter(visit, { ...step, paths: [path] }, () =>
    changeDraft(path, (file) => change(file, languageOfPuzzle(visit.folder, file))),
  );
}

function begin(visit: Visit, data: { title: string }): Promise<string> {
  const name = freshName(data.title, [...draftFiles(visit.folder).keys()], "draft");
  const path = join(draftsIn(visit.folder), `${name}.yaml`);
  return alter(visit, { label: `Start the puzzle “${data.title}”`, paths: [path] }, () => {
    writeDraft(path, () => data);
    return name;
  });
}

export const newDraft = call(
  z.object({ title: sentence.min(1), family: z.enum(FAMILY_NAMES) }),
  (visit, { title, family }) => {
    const bare = { title, ...FIRST_SCENES[family], clues: [] };
    const [file, language] = [checkedPuzzle(bare), languageOfPuzzle(visit.folder, {})];
    return begin(visit, amended(bare, file, withScene(file, sceneOf(file, language), language)) as typeof bare);
  },
);

/** A copy of a book's puzzle, whose clues can then be changed. */
export const copyToDraft = call(inBook.extend({ puzzle: z.string() }), async (visit, { book, puzzle }) => {
  const stored = asPublished(memberAt((await bookOn(visit.bench, book).read()).members, puzzle));
  const derived = ["id", "renamed", "seed", "generator", "slot", "difficulty", "solution", "answer"];
  const paths = [...derived.map((key) => [key]), ["culprit", "item"]];
  return begin(
    visit,
    paths.reduce<unknown>((data, path) => withValue(data, path, undefined), stored) as { title: string },
  );
});

export const draftState = call(ofDraft, async ({ bench, folder }, { draft }) => {
  const { file, language } = opened(folder, draft);
  const [setter, solver] = [await familyFor(file).setter(), await familyFor(file).solver()];
  const [sentences, doubts] = [setter.sentences(file, language), wordingOf(folder, file, language)];
  const { title = "", intro = "", question = "" } = file;
  return {
    story: { title, intro, question },
    scene: sceneOf(file, language),
    phrases: "people" in file ? [] : phrasesIn(file),
    floor: "people" in file ? await floorSheet(bench, file, language) : undefined,
    clues: file.clues.map((clue, index) => {
      const doubt = doubts.find((one) => one.clue === index + 1);
      return { clue: clue as unknown, text: sentences[index], reading: doubt && readBackOf(doubt) };
    }),
    forms: setter.forms(file).map(({ name, parts }) => ({ name, parts })),
    standing: standingOf(solver.solve(file)),
  };
});

export const changeDraftText = call(
  ofDraft.extend({ path: pathSchema, seen: z.string(), value: sentence }),
  async (visit, { draft, path, seen, value }) => {
    if (!/^(title|intro|question|clues,\d+,text)$/.test(path.join()))
      throw new InputError("A draft has no such text.", "Reload the page.");
    await revise(visit, { draft, label: "Edit the draft's words", field: `${draft} ${path}` }, (file) => {
      if (path[0] === "clues" && !file.clues[Number(path[1])]) checkUnchanged("", seen, value);
      checkUnchanged(valueAt(file, path) ?? seen, seen, value);
      return withValue(file, path, value || undefined) as AnyPuzzleFile;
    });
    return value;
  },
);

export const changeScene = call(
  ofDraft.extend({ seen: z.unknown(), value: sceneSchema }),
  async (visit, { draft, seen, value }) => {
    await revise(visit, { draft, label: "Change the draft", field: `${draft} scene` }, (file, language) => {
      checkUnchanged(sceneOf(file, language), seen, value);
      return withScene(file, value, language);
    });
    const { file, language } = opened(visit.folder, draft);
    return sceneOf(file, language);
  },
);

async function inOurWords(
  folder: string,
  draft: string,
  find: (file: AnyPuzzleFile, language: Language) => Promise<readonly AnyClue[]>,
): Promise<{ clue: unknown; text: string; effect: string }[]> {
  const { file, language } = opened(folder, draft);
  const [setter, solver] = [await familyFor(file).setter(), await familyFor(file).solver()];
  return (await find(file, language)).map((clue) => {
    const next = withClues(file, [...file.clues, clue]);
    return { clue, text: setter.sentences(next, language).at(-1)!, effect: standingOf(solver.solve(next)).headline };
  });
}

/** What a typed sentence could mean, each with what it would do. */
export const meaningsOf = call(ofDraft.extend({ text: sentence }), ({ folder }, { draft, text }) =>
  inOurWords(folder, draft, async (file, language) =>
    (await familyFor(file).setter()).meanings(file, text, language).slice(0, SUGGESTED),
  ),
);

/** The clue that some choices in a form make. */
export const chosenClue = call(
  ofDraft.extend({ form: z.string(), values: z.array(z.string()).max(10) }),
  ({ folder }, { draft, form, values }) =>
    inOurWords(folder, draft, async (file) => {
      const found = (await familyFor(file).setter()).forms(file).find(({ name }) => name === form);
      return found ? checkedPuzzle(withClues(file, [found.clue(values)])).clues : [];
    }),
);

export const suggestClues = call(aim, ({ folder }, { draft, grade, seed }) =>
  inOurWords(folder, draft, async (file, language) => {
    const random = randomFrom(seed, "suggest");
    return (await familyFor(file).setter()).withDraft(file, language, (open) =>
      helpfulClues(open, grade, SUGGESTED, random).map((clue) => open.withClues([clue], random).clues.at(-1)!),
    );
  }),
);

export const addClue = call(
  ofDraft.extend({ clue: z.record(z.unknown()), text: sentence.optional() }),
  (visit, { draft, clue, text }) =>
    revise(visit, { draft, label: "Add a clue" }, (file) =>
      withClues(file, [...file.clues, { ...clue, text: text || undefined }]),
    ),
);

export const removeClue = call(
  ofDraft.extend({ index: z.number().int(), seen: z.unknown() }),
  (visit, { draft, index, seen }) =>
    revise(visit, { draft, label: `Remove clue ${index + 1}` }, (file) => {
      checkUnchanged(file.clues[index], seen, seen);
      return withClues(file, file.clues.toSpliced(index, 1));
    }),
);

export const forgetSolution = call(ofDraft, (visit, { draft }) =>
  revise(visit, { draft, label: "Forget the intended answer" }, (file) => ({ ...file, solution: undefined })),
);

/** The answer is left to the clues, so that the setter can go on changing them. */
export const fillIn = call(aim, async (visit, { draft, grade, seed }) => {
  const family = familyFor(opened(visit.folder, draft).file);
  const parts = { setter: await family.setter(), solver: await family.solver() };
  return revise(visit, { draft, label: `Fill in the rest as ${grade}` }, (file, language) => {
    refuseMisworded(visit.folder, file, "The draft", language);
    const finished = finishDraft(parts, file, { grade, seed, language, source: "The draft" });
    return { ...finished, solution: file.solution, culprit: file.culprit } as AnyPuzzleFile;
  });
});

/** The file moves into the book, so that there is one copy to edit. Returns its number there. */
export const placeDraft = call(ofDraft.extend({ book: plainName }), (visit, { draft, book }) => {
  const [{ folder, bench, reporter }, path] = [visit, draftPath(visit.folder, draft)];
  const [paths, check] = [[path, ...pathsOfBook(folder, book)], (): Promise<unknown> => bookOn(bench, book).set()];
  return alter(visit, { label: `Place “${draft}” in a book`, paths, check }, async (workspace) => {
    const { file, language } = opened(folder, draft);
    refuseMisworded(folder, file, "The draft", language);
    const name = freshName(draft, filesIn(join(puzzlesIn(folder), book), /./).map(themeIdOf), "puzzle");
    const renamed = join(workspace.scratch("draft"), name + extname(path));
    copy(path, renamed);
    const { members } = await bookOn(bench, book).read();
    const { difficulty } = finishOwnPuzzle(file, "The draft", language);
    const last = members.findLastIndex(
      ({ puzzle }) => RATINGS.indexOf(puzzle.difficulty.grade) <= RATINGS.indexOf(difficulty.grade),
    );
    await arrange(workspace, book, { kind: "place", file: renamed, at: last + 2 }, reporter);
    remove(path);
    return last + 2;
  });
});

export const discardDraft = call(ofDraft, (visit, { draft }) => {
  const path = draftPath(visit.folder, draft);
  return alter(visit, { label: `Discard “${draft}”`, paths: [path] }, () => remove(path));
});
