import { GAME_PREFIX, fieldsOf, readStored, savedIds } from "./storage.ts";

export type Status = "started" | "solved";

/** Sent to the window after an import, so that lists can read the progress again. */
export const PROGRESS_EVENT = "zebrapress:progress";

/** What this browser has started and solved, by puzzle id. */
export function readProgress(): Map<string, Status> {
  const progress = new Map<string, Status>();
  for (const id of savedIds()) {
    const { status } = fieldsOf(readStored(GAME_PREFIX + id));
    if (status === "started" || status === "solved") progress.set(id, status);
  }
  return progress;
}
