import { InputError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";

/** What a puzzle may use beyond items on one axis. It gets none unless it, or its theme, asks. */
export const DEVICES = ["traits", "second-order", "sums", "counts", "culprit", "liar"] as const;
export type Device = (typeof DEVICES)[number];

export function parseDevice(text: string): Device {
  const device = DEVICES.find((known) => known === text.trim().toLowerCase());
  if (!device) throw new InputError(`There is no device "${text}".`, suggest(text, DEVICES));
  return device;
}
