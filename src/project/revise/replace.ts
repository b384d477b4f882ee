import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Reporter } from "../../base/report.ts";
import { familyFor } from "../../family/table.ts";
import type { AnyOrder } from "../../generate/maker.ts";
import { partOf } from "../../generate/slots.ts";
import { GRADES } from "../../puzzle/grade.ts";
import type { Theme } from "../../words/theme/theme.ts";
import { keepingThePast } from "../public/past.ts";
import { overridden, type Overrides, type PuzzleSettings } from "../recipe.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { arranged } from "./arrange.ts";
import { withChoicesOf } from "./mixes.ts";
import { inRoleOf, leadTheme } from "./mystery.ts";
import { namedThemes } from "./named-themes.ts";
import { generateBatches, type ThreadOptions } from "./generate.ts";
import { readAgain } from "../collection/load.ts";
import type { Member } from "../collection/member.ts";
import { readCollectionFolder } from "../collection/members.ts";
import { inOrder, orderLineOf, memberAt } from "../collection/order.ts";
import { commissionFor, type Commission } from "./commission.ts";
import type { Line } from "../collection/running-order.ts";
import { placeInSeries, volumesOf } from "../collection/series.ts";
import { REPLACEMENT_PART, wishFor } from "../collection/settings.ts";
import { storeRevision } from "./store.ts";
import { Taken } from "./taken.ts";

/** A commission for one puzzle of a member's family, size and grade, from the themes of its part or, failing that, of any. */
async function commissionLike(
  folder: string,
  name: string,
  usual: PuzzleSettings,
  overrides: Overrides,
  { puzzle, origin, source }: Member,
  lead: Theme | undefined,
): Promise<Commission> {
  const grade = GRADES.find((known) => known === puzzle.difficulty.grade);
  if (!grade) throw new InputError(`${source} is beyond expert, and none like it can be made.`, "Drop it instead.");
  const family = familyFor(puzzle);
  // The flags are for these puzzles alone.
  const settings = overridden(withChoicesOf(await family.menu(), usual), overrides);
  const own = origin === "own" ? undefined : settings.parts?.[partOf(puzzle.slot ?? 0)];
  const kin = (settings.parts ?? [settings]).filter(
    (part) => (part.family ?? settings.family ?? family.name) === family.name,
  );
  // A theme from a flag is the part's own, so that one of another family is refused.
  const { themes } = overrides;
  const lists = (own && kin.includes(own) ? [own] : kin).map((part) => part.themes ?? settings.themes);
  return commissionFor(
    folder,
    name,
    {
      ...settings,
      // A part that names its family takes only that family's themes from the recipe.
      parts: [{ family: family.name, sizes: [family.outline.size(puzzle)], grades: [grade], themes, count: 1 }],
      devices: (own && kin.includes(own) ? own.devices : undefined) ?? settings.devices,
      themes: lists.length > 0 && lists.every((list) => list !== undefined) ? [...new Set(lists.flat())] : undefined,
      count: 1,
    },
    lead,
  );
}

/** Puts new puzzles of the same size and grade at some numbers. Returns those numbers, with their new lines. */
export async function replacePuzzles(
  workspace: Workspace,
  name: string,
  typed: readonly string[],
  { overrides = {}, ...options }: ThreadOptions & { overrides?: Overrides },
  reporter: Reporter,
): Promise<Map<number, Line>> {
  const { folder } = workspace;
  const stored = await readAgain(workspace, name);
  const members = inOrder(stored);
  const chosen = new Set(typed.map((one) => memberAt(members, one)));
  const leaving = members.filter((member) => chosen.has(member));

  const series = placeInSeries(folder, name)?.name;
  const taken = new Taken().addAll(stored);
  for (const other of series === undefined ? [] : volumesOf(folder, series).keys())
    if (other !== name) taken.addAll(await readCollectionFolder(folder, other));

  const usual = { language: stored.language, ...wishFor(folder, stored).settings, series, finale: undefined };
  const { story } = stored;
  const named = story && (await namedThemes(folder, usual));
  const lead = named && leadTheme(folder, [...named.themes.values()], named.language);
  const first = REPLACEMENT_PART * LIMITS.count + stored.manifest.removed.length;
  const orders: AnyOrder[] = [];
  let retold = 0;
  for (const member of leaving) {
    const commission = await commissionLike(folder, name, usual, overrides, member, lead);
    const { themes } = commission.parts[0].sizes[0];
    const theme =
      themes.find(({ id }) => id === member.puzzle.theme) ?? themes[(first + orders.length) % themes.length];
    const order = { ...commission.orders[0], theme };
    const dealt = taken.deal({
      ...commission,
      orders: [story && lead ? inRoleOf(member, members, order, lead, story) : order],
    });
    retold += dealt.retold;
    orders.push({ ...dealt.orders[0], slot: first + orders.length });
  }
  const staged = workspace.scratch("puzzles");
  const batch = { name, series, count: members.length, orders, retold, taken, retitles: true, staged };
  const [made] = await generateBatches([batch], options, reporter);

  const [lines, later] = [members.map(orderLineOf), new Set(stored.manifest.later)];
  const puzzles = leaving.map((member, index) => {
    const [place, line] = [members.indexOf(member), made.lines[index]];
    lines[place] = { ...line, above: member.line?.above };
    if (later.has(member.name)) later.add(line.name);
    return { member, number: place + 1, successor: `${line.name}.json` };
  });
  const { files, ...rest } = arranged(stored, members, leaving);
  const manifest = { ...rest, later: [...later], files: { ...files, ...made.files } };
  await keepingThePast(workspace, reporter, () =>
    storeRevision(workspace, stored, { staged, manifest, lines, leaving: { cause: "replace", puzzles } }, reporter),
  );
  return new Map(puzzles.map(({ number }) => [number, lines[number - 1]]));
}
