import type { ClassSet } from "../make/classroom.ts";
import { fieldsOf } from "../storage.ts";

/** The make page's work, kept for the tab's life, so that a reload or Back loses none of it. */
export interface FormMemory {
  /** The form's fields by name. */
  fields: Record<string, string>;
  classSet?: ClassSet;
}

const storageKey = (key: keyof FormMemory): string => `zebrapress:make:${key}`;

function read(key: keyof FormMemory): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey(key)) ?? "");
  } catch {
    return undefined;
  }
}

export function recall(): FormMemory {
  const [fields, classSet] = [Object.entries(fieldsOf(read("fields"))), read("classSet")];
  return {
    fields: Object.fromEntries(fields.map(([name, value]) => [name, String(value)])),
    classSet: Array.isArray(fieldsOf(classSet).sheets) ? (classSet as ClassSet) : undefined,
  };
}

export function remember<Key extends keyof FormMemory>(key: Key, value: FormMemory[Key]): void {
  try {
    sessionStorage.removeItem(storageKey(key));
    if (value) sessionStorage.setItem(storageKey(key), JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}
