import { randomFrom, type Random } from "../base/random.ts";

/** What picks a puzzle's random stream. */
export interface StreamKey {
  readonly seed: string;
  readonly collection: string;
  readonly slot: number;
  /** Raised when an earlier try for this slot gave a puzzle that the collection already has. */
  readonly attempt?: number;
}

/** Each slot has a stream of its own, so that neither the count nor the workers change its puzzle. */
export const streamOf = ({ seed, collection, slot, attempt = 0 }: StreamKey): Random =>
  randomFrom(seed, collection, slot, attempt);
