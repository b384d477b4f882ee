// A cache must know every file that its stage read, wherever a recipe or a page may have named it.
import { channel } from "node:diagnostics_channel";

export interface Read {
  path: string;
  bytes: Uint8Array;
}

/** Hears of each of the user's files as it is read. */
export const reads = channel("zebrapress:read");
