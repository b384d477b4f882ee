import type { ClassSet } from "../make/classroom.ts";
import { fieldsOf } from "../storage.ts";

/** The make page's work, kept for the tab's life, so that a reload or Back loses none of it. */
export interface FormMemory {
  /** The form's fields by name. */
  fields: Record<string, string>;
  classSet?: ClassSet;
}

const keyOf = (part: keyof FormMemory): string => `zebrapress:make:${part}`;

function read(part: keyof FormMemory): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(part)) ?? "");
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

export function remember<Part extends keyof FormMemory>(part: Part, value: FormMemory[Part]): void {
  try {
    sessionStorage.removeItem(keyOf(part));
    if (value) sessionStorage.setItem(keyOf(part), JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}
