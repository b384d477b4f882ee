// `check`: proofreads files, collections and themes.
import { InputError } from "../../base/errors.ts";
import { counted } from "../../base/report.ts";
import type { Wording } from "../../generate/proofread/part.ts";
import { chainOf } from "../../project/collection/chain.ts";
import { listCollections, noSuchCollection } from "../../project/collection/folders.ts";
import { readCollectionFolder } from "../../project/collection/members.ts";
import { inOrder } from "../../project/collection/order.ts";
import { remedyIn, wordingOfMember } from "../../project/collection/proofread.ts";
import { openPuzzles } from "../../project/collection/puzzle-files.ts";
import { VOUCHED } from "../../project/collection/vouched.ts";
import { differs, wordingRemedy, wordingText } from "../../project/collection/wording-notes.ts";
import { vouchFor, wordingOf } from "../../project/collection/wording.ts";
import { languageOfPuzzle } from "../../project/languages.ts";
import type { AnyPuzzleFile } from "../../puzzle/family.ts";

export interface CheckFlags {
  collection?: string[];
  theme?: string[];
  language?: string;
  vouch?: boolean;
  vouchFor?: string[];
  json?: boolean;
}

/** One puzzle, proofread. */
interface Proofs {
  readonly file: AnyPuzzleFile;
  readonly source: string;
  readonly collection?: string;
  readonly number?: number;
  readonly wording: readonly Wording[];
}

const ofFile = (folder: string, path: string, { language }: CheckFlags): Proofs[] =>
  Array.from(openPuzzles(path), ({ file, source }) => {
    const spoken = languageOfPuzzle(folder, file, file.language === undefined ? language : undefined);
    return { file, source, wording: wordingOf(folder, file, spoken) };
  });

async function ofCollection(folder: string, collection: string): Promise<Proofs[]> {
  const stored = await readCollectionFolder(folder, collection);
  const members = inOrder(stored);
  if (members.length === 0) throw noSuchCollection(folder, collection);
  chainOf(folder, stored, members);
  return members.map((member, i) => {
    const { puzzle: file, source } = member;
    return { file, source, collection, number: i + 1, wording: wordingOfMember(stored, member) };
  });
}

/** The proofs without the sentences that the flags vouch for, which are recorded. */
function afterVouching(
  folder: string,
  proofs: readonly Proofs[],
  { vouch, vouchFor: names = [], json }: CheckFlags,
): Proofs[] {
  const isVouched = ({ status, stranger }: Wording): boolean =>
    status === "unread" ? vouch === true : names.some((name) => name.toLowerCase() === stranger?.toLowerCase());
  const read = proofs.flatMap(({ file, wording }) => wording.filter(isVouched).map((one) => ({ file, wording: one })));
  vouchFor(folder, read);
  if (read.length > 0 && !json)
    console.log(`You have vouched for ${counted(read.length, "sentence")}, as ${VOUCHED} now records.`);
  return proofs.map((one) => ({ ...one, wording: one.wording.filter((wording) => !isVouched(wording)) }));
}

function reportOn(proofs: readonly Proofs[]): string {
  const lines = proofs.flatMap(({ source, collection, number, wording }) => {
    const name = collection === undefined ? source : `Puzzle ${number} (${source})`;
    return wording.map((one) => `${name}, clue ${one.clue}: ${wordingText(one)}`);
  });
  const all = proofs.flatMap(({ wording }) => wording);
  const wrong = all.filter(differs);
  const sentences = proofs.reduce((sum, { file }) => sum + file.clues.filter(({ text }) => text).length, 0);
  const { collection } = proofs.find(({ wording }) => wording.some(({ falseAmount }) => falseAmount)) ?? {};
  const closing = [
    `${counted(proofs.length, "puzzle")} with ${counted(sentences, "sentence")}: ${counted(wrong.length, "false clue")}, and ${all.length - wrong.length} unchecked.`,
    ...(wrong.length === 0 ? [] : [collection === undefined ? wordingRemedy(wrong) : remedyIn(collection, wrong)]),
    ...(all.length > wrong.length
      ? ["If each unchecked sentence says what its logic says, run this again with --vouch."]
      : []),
  ];
  return [...lines, closing.join("\n")].join("\n\n");
}

/** Prints the proofs, and says whether every sentence that could be read says what its clue says. */
export async function runCheck(folder: string, paths: readonly string[], flags: CheckFlags): Promise<boolean> {
  const { theme: themes = [], json } = flags;
  const named = paths.length + themes.length > 0;
  if (flags.language !== undefined && !named && !flags.collection)
    return (await import("./language.ts")).checkLanguage(folder, flags.language, json);
  const collections = flags.collection ?? (named ? [] : listCollections(folder));
  if (!named && collections.length === 0)
    throw new InputError("This folder has no puzzles to check.", "Name a puzzle file, or a theme with --theme.");
  let sound = true;
  for (const theme of themes) sound = (await (await import("./theme.ts")).checkOneTheme(folder, theme, flags)) && sound;
  const found = paths.flatMap((path) => ofFile(folder, path, flags));
  for (const collection of collections) found.push(...(await ofCollection(folder, collection)));
  const proofs = afterVouching(folder, found, flags);
  if (json) for (const proof of proofs) console.log(JSON.stringify({ ...proof, file: undefined }));
  else if (proofs.length > 0) console.log(reportOn(proofs));
  return sound && !proofs.some(({ wording }) => wording.some(differs));
}
