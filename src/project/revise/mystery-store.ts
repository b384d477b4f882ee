// What `puzzles` stores of one mystery besides its puzzles, and what it will not change.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../base/errors.ts";
import type { AnyOrder } from "../../generate/maker.ts";
import type { WholeSerial } from "../../words/mystery/serial.ts";
import { puzzlesCommand } from "../collection/folders.ts";
import { hashOf } from "../collection/identity.ts";
import type { Manifest } from "../collection/manifest.ts";
import type { CollectionFolder } from "../collection/member.ts";
import { RUNNING_STORY, formatRunningStory } from "../collection/running-story.ts";
import type { Commission } from "./commission.ts";
import type { MadeBatch } from "./generate.ts";
import type { Recount } from "./recount.ts";

/** Writes the running story beside its puzzles. Returns its entry for the manifest, by which it is kept as they are. */
export function stageRunningStory(
  staged: string,
  serial: WholeSerial,
  orders: readonly AnyOrder[],
  { lines }: MadeBatch,
): Manifest["files"] {
  const { detective, opening, chapters, ending, motiveOf } = serial;
  const closings = lines.filter((_, index) => orders[index].role?.carried).map(({ name }) => name);
  const text = formatRunningStory({
    detective,
    opening,
    chapters: chapters.map(({ title, opening, interlude }, index) => ({
      title,
      opening,
      closes: closings[index],
      interlude,
    })),
    finale: closings.at(-1)!,
    ending,
    motives: Object.fromEntries(orders.at(-1)!.role!.suspects.map(({ name }) => [name, motiveOf(name)])),
  });
  writeFileSync(join(staged, RUNNING_STORY), text);
  return { [RUNNING_STORY]: { hash: hashOf(text), texts: "" } };
}

/** A mystery's closing cases were made for its cases, so no count adds to those or takes from them. */
export function checkSameCount(
  { name, story, manifest }: CollectionFolder,
  { serial }: Commission,
  { count }: Recount,
): void {
  if (!(story ?? serial) || count === manifest.count) return;
  throw new InputError(
    story
      ? `${name}: it is one mystery, whose closing cases need each of its cases, so its count cannot change.`
      : `${name}: its puzzles were not made as one mystery, so none can be added to it as one.`,
    `Put the count back to ${manifest.count}, or make the whole mystery anew with ${puzzlesCommand(name, "--fresh")}.`,
  );
}
