import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Reporter } from "../../base/report.ts";
import { defined } from "../../base/text/document.ts";
import type { Order } from "../../generate/compose.ts";
import { partOf } from "../../generate/slots.ts";
import { GRADES } from "../../puzzle/grade.ts";
import { formatSize } from "../../puzzle/size.ts";
import { sizeOf } from "../../puzzle/stored.ts";
import { findRecipe, overridden, type Overrides, type PuzzleSettings } from "../recipe.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { memberAt } from "./arrange.ts";
import { generateCollections, type GenerateOptions, type Job } from "./generate.ts";
import { takeAll } from "./jobs.ts";
import { fingerprint } from "./manifest.ts";
import { inRunningOrder, lineOf, readHoldings, type Member, type Holdings } from "./members.ts";
import { planCollection, type Plan } from "./plan.ts";
import { NEW_RUNNING_ORDER, type Line } from "./running-order.ts";
import { placeInSeries, volumesOf } from "./series.ts";
import { REPLACEMENT_PART } from "./staying.ts";
import { ledgerOf } from "./store.ts";
import { Taken } from "./taken.ts";

/** The settings that the puzzles were made with, flags included, unless the recipe was edited since. */
function settingsNow(folder: string, name: string, { manifest, language }: Holdings): PuzzleSettings {
  const recipe = findRecipe(folder, name);
  const asMade = manifest && (!recipe || manifest.recipe === fingerprint(recipe));
  return { language, ...defined((asMade ? manifest.settings : recipe) ?? {}) };
}

/** A plan for one puzzle of a member's size and grade, from the themes of its part or, failing that, of any. */
function planLike(
  folder: string,
  name: string,
  settings: PuzzleSettings,
  member: Member,
  number: number,
): Promise<Plan> {
  const { puzzle, origin } = member;
  const grade = GRADES.find((known) => known === puzzle.difficulty.grade);
  if (!grade)
    throw new InputError(`Puzzle ${number} is beyond expert, and none like it can be made.`, "Drop it instead.");
  const own = origin === "own" ? undefined : settings.parts?.[partOf(puzzle.slot ?? 0)];
  const lists = (own ? [own] : (settings.parts ?? [settings])).map((part) => part.themes ?? settings.themes);
  const themes = lists.every((list) => list !== undefined) ? [...new Set(lists.flat())] : undefined;
  const sizes = [formatSize(sizeOf(puzzle))];
  return planCollection(folder, name, {
    ...settings,
    parts: undefined,
    devices: own?.devices ?? settings.devices,
    themes,
    sizes,
    grades: [grade],
    count: 1,
  });
}

/** Puts new puzzles of the same size and grade at some numbers. Returns those numbers, with their new lines. */
export async function replacePuzzles(
  workspace: Workspace,
  name: string,
  typed: readonly string[],
  { overrides = {}, ...options }: GenerateOptions & { overrides?: Overrides },
  reporter: Reporter,
): Promise<Map<number, Line>> {
  const { folder } = workspace;
  const holdings = await readHoldings(folder, name);
  const members = inRunningOrder(holdings);
  const chosen = new Set(typed.map((one) => memberAt(members, one)));
  const leaving = members.filter((member) => chosen.has(member));

  const series = placeInSeries(folder, name);
  const taken = takeAll(new Taken(), holdings);
  for (const other of series ? volumesOf(folder, series.name).keys() : [])
    if (other !== name) takeAll(taken, await readHoldings(folder, other));

  const settings = overridden({ ...settingsNow(folder, name, holdings), series: series?.name }, overrides);
  const first = REPLACEMENT_PART * LIMITS.count + (holdings.manifest?.removed?.length ?? 0);
  const orders: Order[] = [];
  let retold = 0;
  for (const member of leaving) {
    const plan = await planLike(folder, name, settings, member, members.indexOf(member) + 1);
    const { themes } = plan.parts[0].sizes[0];
    const theme =
      themes.find(({ id }) => id === member.puzzle.theme) ?? themes[(first + orders.length) % themes.length];
    const dealt = taken.deal({ ...plan, orders: [{ ...plan.orders[0], theme }] });
    retold += dealt.retold;
    orders.push({ ...dealt.orders[0], slot: first + orders.length });
  }

  const swapped = new Map<number, Line>();
  const carry: Job["carry"] = (made) => {
    const lines = members.map(lineOf);
    leaving.forEach((member, index) => {
      const place = members.indexOf(member);
      lines[place] = { ...made[index], above: member.line?.above };
      swapped.set(place + 1, made[index]);
    });
    const ledger = ledgerOf(holdings, members, leaving);
    const runningOrder = { ...(holdings.runningOrder ?? NEW_RUNNING_ORDER), lines };
    // The flags were for these puzzles alone.
    return { ...ledger, manifest: { settings: {}, ...holdings.manifest, ...ledger.manifest }, runningOrder };
  };
  const job = {
    name,
    settings,
    parts: [],
    ownThemes: [],
    notes: [],
    orders,
    retold,
    count: members.length,
    taken,
    carry,
  };
  await generateCollections(workspace, [job], options, reporter);
  return swapped;
}
