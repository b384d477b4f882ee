// `puzzles --reword`: brings stored puzzles' words in line with their themes.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { defined } from "../../base/defined.ts";
import { counted, type Reporter } from "../../base/report.ts";
import { lostItems, nameChanger, renamingsOf, withFormerNames, type Renaming } from "../../generate/reword/renames.ts";
import { FAMILY_TABLE } from "../../family/table.ts";
import { familyOf, type AnyPuzzle } from "../../puzzle/family.ts";
import { familyOfTheme } from "../../words/theme/any-theme.ts";
import { languageOfPuzzle, loadLanguage } from "../languages.ts";
import { keepingThePast } from "../public/past.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { falseCluesError } from "../collection/proofread.ts";
import { openWorkshop } from "./finish.ts";
import { puzzlesCommand } from "../collection/folders.ts";
import { fileText, textHash, textHashes } from "../collection/identity.ts";
import { readAgain } from "../collection/load.ts";
import type { Manifest, Written } from "../collection/manifest.ts";
import type { CollectionFolder, Member } from "../collection/member.ts";
import { inOrder, orderLineOf } from "../collection/order.ts";
import { onOneLine } from "../collection/running-order.ts";
import { wishFor } from "../collection/settings.ts";
import { withTrueAmounts } from "../collection/wording.ts";
import { storeRevision } from "./store.ts";
import { itemListsOf, membersOfTheme, themeRecords, themesInUse } from "./theme-records.ts";

/** A puzzle in new words, and the title that the user typed for it in the running order. */
interface Reworded {
  puzzle: AnyPuzzle;
  title?: string;
}

/** An edited file stays one, and the texts that were the user's stay theirs. */
function afterRewording({ origin, puzzle }: Member, before: Written, now: Written): Written {
  if (origin === "generated") return now;
  const was = textHashes(puzzle).split(" ");
  const ours = now.texts.split(" ").filter((_, index) => before.texts.includes(was[index]));
  return { hash: before.hash, texts: ours.join(" ") };
}

/** A carried sentence keeps its words, since the theme's would name its suspect. */
const isCarried = ({ clues }: AnyPuzzle, text: string): boolean =>
  clues.some((clue) => clue.from && clue.text === text);

/** New words leave each clue its cipher and its tie to an earlier case. */
function withExtrasOf(before: AnyPuzzle, after: AnyPuzzle): AnyPuzzle {
  const clues = before.clues.map(({ from, gap, cipher }, i) => ({
    ...after.clues[i],
    ...defined({ from, gap, cipher }),
  }));
  return { ...after, clues } as AnyPuzzle;
}

const renamedIn = (renamings: ReadonlyMap<string, Renaming>): string[] =>
  [...renamings].flatMap(([list, { name, items }]) =>
    [[list, name], ...items].flatMap(([was, now]) =>
      now === undefined || now === was ? [] : `"${was}" is now "${now}"`,
    ),
  );

/** The members of each theme in its present words, and by cause the numbers of those that cannot follow it. */
async function followThemes(
  folder: string,
  stored: CollectionFolder,
  members: readonly Member[],
  reporter: Reporter,
): Promise<
  { followed: Map<Member, Reworded>; behind: Map<string, number[]> } & Pick<Manifest, "themes" | "formerNames">
> {
  const { name, manifest } = stored;
  const [followed, themes, behind] = [new Map<Member, Reworded>(), { ...manifest.themes }, new Map<string, number[]>()];
  let { formerNames } = manifest;
  const { found, unread } = await themesInUse(folder, stored, wishFor(folder, stored).settings);
  if (found.length === 0 && unread.length > 0 && !falseCluesError(stored, members)) throw unread[0];
  for (const { message } of unread) reporter.note(`${name}: the puzzles of one theme stay as they are. ${message}`);
  // A mystery's cast comes from its finale's theme, and has that theme's names in every case.
  const finale = stored.story && members.at(-1)?.puzzle;
  const leads = ({ theme }: (typeof found)[number]): boolean => theme.id === finale?.theme;
  let castNames: Renaming["items"] = new Map();
  for (const { theme, isOwn } of [...found.filter(leads), ...found.filter((one) => !leads(one))]) {
    const [its, language] = [membersOfTheme(members, theme), loadLanguage(folder, theme.language)];
    const family = FAMILY_TABLE[familyOfTheme(theme)];
    const [{ lists }, { reworded }] = [family.outline, await family.editor()];
    // An item that the user renamed in one file is not the theme's.
    const asDrawn = its.flatMap(({ puzzle, name }) => (puzzle.id === name ? [lists(puzzle)] : []));
    const former = formerNames?.[theme.id] ?? {};
    const renamings = new Map(renamingsOf(asDrawn, await itemListsOf(theme), themes[theme.id]?.lists, !isOwn, former));
    const suspects = finale && its.length > 0 ? lists(its[0].puzzle)[0].name : undefined;
    if (suspects && theme.id === finale?.theme) castNames = renamings.get(suspects)?.items ?? castNames;
    else if (suspects) renamings.set(suspects, { name: suspects, items: castNames });
    const renamed = renamedIn(renamings);
    if (renamed.length > 0) reporter.note(`${name}: in "${theme.id}", ${renamed.join(", ")}.`);
    if (renamed.length > 0) formerNames = { ...formerNames, [theme.id]: withFormerNames(former, renamings) };
    let isInLine = isOwn;
    for (const member of its) {
      const { puzzle, file, line } = member;
      // Our sentences are true of the clues that we drew. Of clues that the user has changed, they may not be.
      const isOurs = (text: string): boolean =>
        puzzle.id === member.name && !isCarried(puzzle, text) && manifest.files[file].texts.includes(textHash(text));
      const after = await interruptibly(() => reworded(puzzle, { theme, language, renamings, isOurs }));
      const typed = line?.title !== undefined && line.title !== onOneLine(puzzle.title) ? line.title : undefined;
      if (after)
        followed.set(member, {
          puzzle: withExtrasOf(puzzle, after),
          title: typed && nameChanger(lists(puzzle), renamings)(typed),
        });
      const [lost] = lostItems(lists(puzzle), renamings);
      if (after && lost === undefined) continue;
      const cause = after
        ? `"${theme.id}" no longer has "${lost}", and nothing tells what took its place`
        : `an amount in "${theme.id}" has changed, and their clues may depend on it`;
      behind.set(cause, [...(behind.get(cause) ?? []), members.indexOf(member) + 1]);
      isInLine = false;
    }
    if (isInLine) Object.assign(themes, await themeRecords([theme], []));
  }
  return { followed, behind, themes, formerNames };
}

/** Returns how many puzzles have changed. */
export async function rewordCollection(workspace: Workspace, name: string, reporter: Reporter): Promise<number> {
  const { folder } = workspace;
  const stored = await readAgain(workspace, name);
  const [members, staged] = [inOrder(stored), workspace.scratch("puzzles")];
  const { followed, behind, ...records } = await followThemes(folder, stored, members, reporter);
  const [files, lines] = [{ ...stored.manifest.files }, members.map(orderLineOf)];
  const { finish } = await openWorkshop(members.map(({ puzzle }) => familyOf(puzzle)));
  const changed: { member: Member; successor: string }[] = [];
  for (const [place, member] of members.entries()) {
    const { puzzle, file, origin, line } = member;
    const { puzzle: inLine, title } = followed.get(member) ?? { puzzle, title: line?.title };
    const after = withTrueAmounts(inLine, languageOfPuzzle(folder, inLine));
    if (origin === "own" || fileText(after) === fileText(puzzle)) continue;
    const { text, written } = finish(after);
    writeFileSync(join(staged, file), text);
    files[file] = afterRewording(member, files[file], written);
    changed.push({ member, successor: file });
    if (line?.title !== undefined) lines[place] = { ...line, title: title ?? after.title };
  }

  const leaving = changed.length > 0 ? { cause: "reword" as const, puzzles: changed } : undefined;
  const revision = {
    staged,
    manifest: { ...stored.manifest, files, ...records },
    lines: leaving && stored.runningOrder && lines,
    leaving,
  };
  await keepingThePast(workspace, reporter, () => storeRevision(workspace, stored, revision, reporter));
  for (const [cause, numbers] of behind)
    reporter.note(
      `${name}: ${cause}. So ${counted(numbers.length, "puzzle")} cannot follow: ${numbers.join(", ")}. Change one name ` +
        `at a time, edit their files, or swap them with ${puzzlesCommand(name, "--replace", numbers.join())}.`,
    );
  return changed.length;
}
