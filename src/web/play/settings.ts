import { fieldsOf, readStored, writeStored } from "./storage.ts";

/** The player's choices that hold for every puzzle. */
export interface Settings {
  readonly autoCross: boolean;
  readonly timer: boolean;
  readonly flagBroken: boolean;
}

const KEY = "zebrapress:settings";

export function loadSettings(): Settings {
  const { autoCross, timer, flagBroken } = fieldsOf(readStored(KEY));
  return { autoCross: autoCross !== false, timer: timer !== false, flagBroken: flagBroken === true };
}

export const storeSettings = (settings: Settings): boolean => writeStored(KEY, { version: 1, ...settings });
