import { FAMILY_TABLE, familyFor } from "../../family/table.ts";
import type { Wording } from "../../generate/proofread/part.ts";
import {
  entryOf,
  openDocuments,
  type PuzzleDocument,
  type PuzzleEntry,
} from "../../project/collection/puzzle-documents.ts";
import { differs, uncheckedInFile, wordingRemedy, wordingText } from "../../project/collection/wording-notes.ts";
import { familyOf, familyOfData, type FamilyName } from "../../puzzle/family.ts";
import type { AnyVerdict } from "../../solve/part.ts";
import type { SolveFlags } from "./describe.ts";
import type { ExplainingWords, VerdictWords } from "./words.ts";

const WORDS: Readonly<
  Record<FamilyName, { verdict(): Promise<VerdictWords>; explaining(): Promise<ExplainingWords> }>
> = {
  grid: {
    verdict: async () => (await import("./grid-words.ts")).gridVerdictWords,
    explaining: async () => (await import("./grid-steps.ts")).gridExplainingWords,
  },
  plan: {
    verdict: async () => (await import("./plan-words.ts")).planVerdictWords,
    explaining: async () => (await import("./plan-steps.ts")).planExplainingWords,
  },
};

/** Waits for a slow reader, and gives Ctrl-C and a closed pipe their turn. */
const print = (text: string): Promise<unknown> => new Promise((done) => process.stdout.write(`${text}\n`, done));

/** Only the families that a file has are loaded. */
const read = async (typed: PuzzleDocument): Promise<PuzzleEntry> =>
  entryOf(typed, await FAMILY_TABLE[familyOfData(typed.document.value)].file());

function summaryOf(statuses: readonly AnyVerdict["status"][]): string {
  const count = (wanted: AnyVerdict["status"]): number => statuses.filter((status) => status === wanted).length;
  const gaveUp = count("gave-up") > 0 ? `, ${count("gave-up")} with no verdict` : "";
  return `${statuses.length} puzzles: ${count("unique")} with one solution, ${count("ambiguous")} with several, ${count("impossible")} with none${gaveUp}.`;
}

/** A puzzle's sentences that are not proved, and what to say of them. With no sentence, no words are loaded. */
async function proofread(
  folder: string,
  { file }: PuzzleEntry,
  flags: SolveFlags,
): Promise<{ wording?: Wording[]; notes: string[] }> {
  if (!file.clues.some(({ text }) => text)) return { notes: [] };
  const [part, { unvouchedIn }, { languageOfPuzzle }] = await Promise.all([
    familyFor(file).proofreading(),
    import("../../project/collection/vouched.ts"),
    import("../../project/languages.ts"),
  ]);
  const wording = unvouchedIn(
    part,
    folder,
    file,
    languageOfPuzzle(folder, { language: file.language ?? flags.language }),
  );
  const [wrong, unread] = [wording.filter(differs), wording.filter((one) => !differs(one))];
  const notes = [
    ...wrong.map((one) => `Clue ${one.clue} is false as it is worded: ${wordingText(one)}\n  ${wordingRemedy([one])}`),
    ...(unread.length > 0 ? [uncheckedInFile(unread)] : []),
  ];
  return { wording, notes };
}

/** Prints a verdict for each puzzle, and says whether all have one solution and no false clue. */
export async function solveFiles(folder: string, paths: readonly string[], flags: SolveFlags): Promise<boolean> {
  const files = paths.map(openDocuments);
  // Every puzzle is checked first, so that a mistake in the last leaves no half of an output.
  for (const documents of files) for (const typed of documents) await read(typed);
  // Bare JSON needs no language, and starts sooner without one.
  const bare = flags.json && !flags.explain && flags.language === undefined;
  const describe = bare ? undefined : (await import("./describe.ts")).describer(folder, flags);
  const statuses: AnyVerdict["status"][] = [];
  let withFalse = 0;
  for (const documents of files)
    for (const typed of documents) {
      const entry = await read(typed);
      const verdict = (await familyFor(entry.file).solver()).solve(entry.file);
      const { wording, notes } = await proofread(folder, entry, flags);
      const listed = wording?.map(({ clue, status, reason, lacks }) => ({ clue, status, reason, lacks }));
      if (listed) Object.assign(verdict, { wording: listed });
      const words = WORDS[familyOf(entry.file)];
      const explaining = flags.explain ? await words.explaining() : undefined;
      const described = describe?.(entry, verdict, await words.verdict(), explaining) ?? JSON.stringify(verdict);
      await print((flags.json || statuses.length === 0 ? "" : "\n") + described);
      if (!flags.json) for (const note of notes) await print(`\n${note}`);
      if (wording?.some(differs)) withFalse++;
      statuses.push(verdict.status);
    }
  if (!flags.json && statuses.length > 1)
    await print(`\n${summaryOf(statuses)}${withFalse > 0 ? ` ${withFalse} with a false clue.` : ""}`);
  return withFalse === 0 && statuses.every((status) => status === "unique");
}
