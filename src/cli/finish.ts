// `finish`: completes a setter's draft.
import { extname, resolve } from "node:path";
import { InputError } from "../base/errors.ts";
import { counted } from "../base/report.ts";
import { editData, sameData, typedData } from "../base/text/edit.ts";
import { familyFor } from "../family/table.ts";
import { finishDraft } from "../generate/set/finish.ts";
import type { AnyPuzzleFile } from "../puzzle/family.ts";
import type { Grade } from "../puzzle/grade.ts";
import { amended } from "../project/collection/amend.ts";
import { readPuzzles } from "../project/collection/puzzle-files.ts";
import { uncheckedInFile } from "../project/collection/wording-notes.ts";
import { refuseMisworded } from "../project/collection/wording.ts";
import { checkReplaceable } from "../project/disk/overwrite.ts";
import { readText } from "../project/disk/read.ts";
import { samePath, writeFileWhole } from "../project/disk/write.ts";
import { languageOfPuzzle } from "../project/languages.ts";

export interface FinishFlags {
  grade?: Grade;
  out?: string;
  seed?: string;
  language?: string;
}

const isJson = (path: string): boolean => extname(path).toLowerCase() === ".json";

/** What two finishings of one draft have in common. */
const draftIn = (file: AnyPuzzleFile, clues: number): object => ({
  ...{ ...file, solution: undefined, culprit: undefined, lexicon: undefined },
  clues: file.clues.slice(0, clues),
});

/** Only the draft itself, or another finishing of it, may be replaced. */
function checkOut(out: string, draft: string, finished: AnyPuzzleFile, own: number): void {
  if (!/\.(json|ya?ml)$/i.test(out))
    throw new InputError(`${out} would not be read as a puzzle.`, "Give --out a name that ends in .yaml or .json.");
  const recognises = (): boolean =>
    readPuzzles(out).every((one) => sameData(draftIn(one, own), draftIn(finished, own)));
  if (!samePath(out, draft)) checkReplaceable(out, { name: "made from this draft", recognises });
}

export async function runFinish(folder: string, path: string, flags: FinishFlags): Promise<void> {
  const { grade = "easy", seed = "", out = path } = flags;
  const [file, another] = readPuzzles(path);
  const typed = readText(path);
  if (another || Array.isArray(typedData(typed, path)))
    throw new InputError(`${path} is a list of puzzles.`, "Put the draft in a file of its own.");
  const [family, language] = [familyFor(file), languageOfPuzzle(folder, file, flags.language)];
  const unchecked = refuseMisworded(folder, file, path, language);
  const parts = { setter: await family.setter(), solver: await family.solver() };
  const finished = finishDraft(parts, file, { grade, seed, language, source: path });
  const whole = flags.language === undefined ? finished : { ...finished, language: language.code };
  const data = amended(typedData(typed, path), file, whole);
  const text = isJson(out) === isJson(path) ? editData(typed, path, () => data) : editData("", out, () => data);
  if (flags.out === undefined) process.stdout.write(text);
  else {
    checkOut(out, path, whole, file.clues.length);
    writeFileWhole(resolve(folder, out), text);
  }
  const added = counted(finished.clues.length - file.clues.length, "clue");
  console.error(`${out}: ${added} added to your ${file.clues.length}. It has one answer, and is ${grade}.`);
  const verdict = parts.solver.solve(finished);
  const spare = verdict.status === "unique" ? verdict.redundant.filter((number) => number <= file.clues.length) : [];
  if (spare.length > 0) console.error(`Of your own clues, it could now do without any one of: ${spare.join(", ")}.`);
  if (unchecked.length > 0) console.error(uncheckedInFile(unchecked));
}
