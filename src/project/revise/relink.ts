// A collection's next state is stored only with its chain mended and proved.
import { join } from "node:path";
import { counted, type Reporter } from "../../base/report.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { readText } from "../disk/read.ts";
import { writeFileWhole } from "../disk/write.ts";
import { chainOf } from "../collection/chain.ts";
import { fileText, hashOf, textHash, textHashes } from "../collection/identity.ts";
import type { Leaving } from "../collection/kept.ts";
import { writeManifest, type Written } from "../collection/manifest.ts";
import type { CollectionFolder, Member } from "../collection/member.ts";
import { memberName, readCollectionFolder } from "../collection/members.ts";
import { inOrder } from "../collection/order.ts";
import { RUNNING_STORY } from "../collection/running-story.ts";
import { literal } from "../../base/text/literal.ts";

/** The running story names a closing case's successor. Its other text stays as it was typed. */
function renameClosings(staged: string, { story }: CollectionFolder, { puzzles = [] }: Leaving): void {
  const closings = story ? [...story.chapters.map(({ closes }) => closes), story.finale] : [];
  for (const { member, successor } of puzzles) {
    const was = closings.find((name) => name === member.name || name === member.puzzle.id);
    if (was === undefined || successor === undefined || successor === member.file) continue;
    const path = join(staged, RUNNING_STORY);
    const line = new RegExp(`(?<=(?:closes|finale)"?: *)["']?${literal(was)}["']?`, "g");
    writeFileWhole(
      path,
      readText(path).replace(line, () => JSON.stringify(memberName(successor))),
    );
  }
}

/** Writes a mended puzzle's clues into its file, and leaves all else there alone. An edited file stays one. */
function rewrite(path: string, { origin, puzzle }: Member, mended: AnyPuzzle, before: Written): Written {
  if (origin === "generated") {
    writeFileWhole(path, fileText(mended));
    return { hash: hashOf(fileText(mended)), texts: textHashes(mended) };
  }
  let data: { clues: object[] };
  try {
    data = JSON.parse(readText(path)) as typeof data;
  } catch {
    // A file that is no longer plain JSON is mended each time that it is read.
    return before;
  }
  const ours: string[] = [];
  mended.clues.forEach(({ text, from, gap }, index) => {
    const was = puzzle.clues[index];
    if (text !== was.text || from !== was.from) data.clues[index] = { ...data.clues[index], text, from, gap };
    if (before.texts.includes(textHash(was.text))) ours.push(textHash(text));
  });
  writeFileWhole(path, fileText(data));
  return { hash: before.hash, texts: [...new Set([...before.texts.split(" "), ...ours])].join(" ") };
}

/** Mends the staged state of a collection in place, or throws a CheckError. The user's own files are never written. */
export async function relink(
  folder: string,
  stored: CollectionFolder,
  staged: string,
  leaving: Leaving | undefined,
  reporter: Reporter,
): Promise<void> {
  if (leaving) renameClosings(staged, stored, leaving);
  const next = await readCollectionFolder(folder, stored.name, { staged });
  const found = inOrder(next);
  const { members } = chainOf(folder, next, found, true);
  const changed = [...found.keys()].filter((place) => members[place].mended && found[place].origin !== "own");
  const files = { ...next.manifest.files };
  for (const place of changed) {
    const { file } = found[place];
    files[file] = rewrite(join(staged, file), found[place], members[place].puzzle, files[file]);
  }
  writeManifest(staged, { ...next.manifest, files });
  const old = changed.filter((place) => stored.members.some(({ file }) => file === found[place].file));
  if (old.length > 0 && leaving?.cause !== "anew")
    reporter.note(
      `${stored.name}: mended the carried clues of ${counted(old.length, "puzzle")}: ${old.map((place) => place + 1).join(", ")}.`,
    );
}
