import { readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Reporter } from "../../base/report.ts";
import { GENERATOR } from "../../generate/version.ts";
import { puzzlesIn } from "../disk/layout.ts";
import { protectPublished } from "../published.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import { replaceFolder } from "../workspace/replace.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { keepUsersWork } from "./keep.ts";
import { forgetCollection } from "./load.ts";
import { readManifest, writeManifest, type Manifest } from "./manifest.ts";
import type { Member, Holdings } from "./members.ts";
import { RUNNING_ORDER, formatRunningOrder, type RunningOrder } from "./running-order.ts";
import { dealtIn } from "./staying.ts";
import { traceOf } from "./taken.ts";

/** What a collection takes with it into its next state. */
export interface Carried {
  /** The files that stay as they are, and those that are put aside in content/kept. */
  staying: readonly string[];
  leaving?: readonly string[];
  manifest: Partial<Manifest>;
  runningOrder?: RunningOrder;
}

/** For a collection with a running order, where only what is `removed` leaves. A file of the user's own never does. */
export function ledgerOf(
  holdings: Holdings,
  listed: readonly Member[],
  removed: readonly Member[],
  added: readonly { slot: number }[] = [],
): Carried {
  const { home, manifest } = holdings;
  const leaving = removed.filter(({ origin }) => origin !== "own").map(({ file }) => file);
  const own = [...listed, ...removed].filter(({ origin }) => origin === "own").map(({ name }) => name);
  const present = new Set(holdings.members.map(({ name }) => name));
  return {
    staying: readdirSync(home).filter((file) => !leaving.includes(file)),
    leaving,
    manifest: {
      generator: manifest?.generator ?? GENERATOR,
      dealt: dealtIn(holdings, added),
      removed: [...(manifest?.removed ?? []), ...removed.map(({ puzzle }) => traceOf(puzzle))],
      listed: [...new Set([...(manifest?.listed ?? []).filter((name) => present.has(name)), ...own])],
    },
  };
}

/** Adds what is carried over to a staged collection, and puts it in the old one's place in one step. */
export async function storeCollection(
  workspace: Workspace,
  { name, staged, made }: { name: string; staged: string; made: Manifest },
  carried: Carried | undefined,
  reporter: Reporter,
): Promise<void> {
  const { folder } = workspace;
  const home = join(puzzlesIn(folder), name);
  const staying = new Set(carried?.staying);
  const files = Object.entries(readManifest(home)?.files ?? {}).filter(([file]) => staying.has(file));
  const manifest = { ...made, ...carried?.manifest, files: { ...Object.fromEntries(files), ...made.files } };
  writeManifest(staged, manifest);
  if (carried?.runningOrder) writeFileSync(join(staged, RUNNING_ORDER), formatRunningOrder(carried.runningOrder));

  const ids = [...staying, ...Object.keys(made.files)].map((file) => basename(file, ".json"));
  await protectPublished(workspace, name, ids, reporter);
  const notes = await interruptibly(() => keepUsersWork(folder, name, staged, made, staying, carried?.leaving));
  for (const note of notes) reporter.note(note);
  replaceFolder(workspace, staged, home);
  forgetCollection(workspace, name);
}
