import { join } from "node:path";
import { LIMITS } from "../../base/limits.ts";
import { counted } from "../../base/report.ts";
import { partOf } from "../../generate/slots.ts";
import { GENERATOR } from "../../generate/version.ts";
import { puzzlesIn } from "../disk/layout.ts";
import { isBuiltIn, type PuzzleSettings } from "../recipe.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import { asArgument } from "./folders.ts";
import type { Job } from "./generate.ts";
import { fingerprint, readManifest } from "./manifest.ts";
import { inRunningOrder, lineOf, readHoldings, type Member, type Holdings } from "./members.ts";
import { themesOf, type Plan } from "./plan.ts";
import { hasRunningOrder } from "./running-order.ts";
import { sameSeries, volumesOf } from "./series.ts";
import { dealtIn, hasGrown, stillWanted } from "./staying.ts";
import { ledgerOf } from "./store.ts";
import { Taken } from "./taken.ts";

/** A collection to make: its plan, the recipe that it came from, and the flags that were laid over that. */
export interface Request {
  plan: Plan;
  recipe?: PuzzleSettings;
  flags?: PuzzleSettings;
  fresh?: boolean;
}

const anew = (name: string): string => `\`zebrapress puzzles --collection ${asArgument(name)} --fresh\``;

/** All that a collection holds or once held. */
export const takeAll = (taken: Taken, { members, manifest, runningOrder }: Holdings): Taken =>
  taken.add(members, manifest?.removed, runningOrder);

/** With a running order everything stays, and only slots that were never made are added, at its end. */
function addingTo(holdings: Holdings, { plan, recipe }: Request): Job {
  const { name, orders: all, settings } = plan;
  const dealt = dealtIn(holdings);
  const room = all.length - dealt.reduce((sum, count) => sum + count, 0);
  const orders = all
    .filter(({ slot }) => slot % LIMITS.count >= (dealt[partOf(slot)] ?? 0))
    .slice(0, Math.max(0, room));
  const members = inRunningOrder(holdings);
  const uncounted = (some: PuzzleSettings): string =>
    fingerprint({ ...some, count: undefined, parts: some.parts?.map((part) => ({ ...part, count: 1 })) });
  const differs = room < 0 || uncounted(settings) !== uncounted(holdings.manifest?.settings ?? settings);
  const notes = differs ? [`${name}: it has a running order, so its puzzles stay. ${anew(name)} starts again.`] : [];
  return {
    ...plan,
    recipe,
    orders,
    notes: [...plan.notes, ...notes],
    count: members.length + orders.length,
    carry: (made) => ({
      ...ledgerOf(holdings, members, [], orders),
      runningOrder: { head: [], foot: [], ...holdings.runningOrder, lines: [...members.map(lineOf), ...made] },
    }),
  };
}

/** Fills the plan's count around the puzzles that stay. */
function around(holdings: Holdings, staying: readonly Member[], { plan, recipe }: Request): Job {
  const { name, orders: all, ownThemesPrint } = plan;
  const slots = new Set(staying.map(({ puzzle }) => puzzle.slot));
  const orders = all.filter(({ slot }) => !slots.has(slot)).slice(0, Math.max(0, all.length - staying.length));
  const older = staying.flatMap(({ puzzle: { generator = GENERATOR } }) => (generator < GENERATOR ? generator : []));
  const notes = [...plan.notes];
  if (older.length > 0)
    notes.push(
      `${name}: kept ${counted(older.length, "puzzle")} that an older version made. ${anew(name)} makes all anew.` +
        (orders.length > 0 ? " The new ones are numbered after them, until you run `zebrapress arrange --sort`." : ""),
    );
  else if (staying.length > 0 && holdings.manifest?.themes !== ownThemesPrint)
    notes.push(`${name}: a theme was edited, but a volume keeps its puzzles. ${anew(name)} makes all anew.`);
  const generator = older.reduce((a, b) => Math.min(a, b), GENERATOR);
  if (staying.length === 0) return { ...plan, recipe };
  const grown = (older.length === 0 && plan.settings.series === undefined) || undefined;
  const carry = { staying: staying.map(({ file }) => file), manifest: { generator, grown } };
  return { ...plan, recipe, orders, notes, count: staying.length + orders.length, carry: () => carry };
}

/** Settles what stays in a collection, and adds that to what is `taken`, which so far has the lower volumes. */
async function settle(folder: string, request: Request, taken: Taken): Promise<Job> {
  const { plan, flags = {}, fresh } = request;
  const { name, settings } = plan;
  const isArranged = !fresh && hasRunningOrder(join(puzzlesIn(folder), name));
  const holdings = await readHoldings(folder, name, undefined, !isArranged);
  return interruptibly(() => {
    if (isArranged) {
      takeAll(taken, holdings);
      return addingTo(holdings, request);
    }
    const isOlder = (holdings.manifest?.generator ?? GENERATOR) < GENERATOR;
    let staying = fresh ? [] : stillWanted(holdings, plan, isOlder && isBuiltIn(folder, name) ? flags : undefined);
    // These could be made again, so an edit is treated as in any collection.
    if (!isOlder && settings.series === undefined) staying = staying.filter(({ origin }) => origin === "generated");
    // On joining a series, a collection gives up what a lower volume has.
    if (!isOlder && settings.series !== undefined && !sameSeries(holdings.manifest?.settings.series, settings.series))
      staying = staying.filter(
        ({ puzzle }) =>
          !taken.isRepeatedBy(
            puzzle,
            themesOf(plan).find(({ id }) => id === puzzle.theme),
          ),
      );
    if (staying.length > 0 || settings.series !== undefined)
      taken.add([...staying, ...holdings.members.filter(({ origin }) => origin === "own")]);
    return around(holdings, staying, request);
  });
}

async function single(folder: string, request: Request): Promise<Job> {
  const { plan, recipe, fresh } = request;
  const home = join(puzzlesIn(folder), plan.name);
  const manifest = readManifest(home);
  const keepsSome =
    !fresh && (hasRunningOrder(home) || (manifest && (manifest.generator < GENERATOR || hasGrown(manifest, plan))));
  const taken = new Taken();
  const job = keepsSome ? await settle(folder, request, taken) : undefined;
  if (!job || taken.keys.size === 0) return { ...plan, recipe };
  return interruptibly(() => taken.deal({ ...job, taken }));
}

/** What stays in every volume is known before any is dealt a story, so no volume depends on which was made first. */
async function volumes(folder: string, series: string, requests: readonly Request[]): Promise<Job[]> {
  const taken = new Taken();
  const jobs: Job[] = [];
  const making = requests.map(({ plan }) => plan.name);
  for (const [name, volume] of volumesOf(folder, series, making)) {
    const request = requests.find(({ plan }) => plan.name === name);
    if (request) jobs.push({ ...(await settle(folder, request, taken)), volume, taken });
    else takeAll(taken, await readHoldings(folder, name));
  }
  return interruptibly(() => jobs.map((job) => taken.deal(job)));
}

/** Works out what each collection keeps and what it gains. The volumes of a series come together, lowest first. */
export async function jobsFor(folder: string, requests: readonly Request[]): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const request of requests) {
    const {
      name,
      settings: { series },
    } = request.plan;
    if (series === undefined) jobs.push(await single(folder, request));
    else if (!jobs.some((job) => job.name === name)) {
      const siblings = requests.filter(({ plan }) => sameSeries(plan.settings.series, series));
      jobs.push(...(await volumes(folder, series, siblings)));
    }
  }
  return jobs;
}
