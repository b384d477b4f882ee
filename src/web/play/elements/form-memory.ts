import type { ClassSet } from "../make/classroom.ts";
import { fieldsOf } from "../storage.ts";

/** The make page's work, kept for the tab's life, so that a reload or Back loses none of it. */
export interface Draft {
  /** The form's fields by name. */
  fields: Record<string, string>;
  classSet?: ClassSet;
}

const keyOf = (part: keyof Draft): string => `zebrapress:make:${part}`;

function read(part: keyof Draft): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(part)) ?? "");
  } catch {
    return undefined;
  }
}

export function loadDraft(): Draft {
  const [fields, classSet] = [Object.entries(fieldsOf(read("fields"))), read("classSet")];
  return {
    fields: Object.fromEntries(fields.map(([name, value]) => [name, String(value)])),
    classSet: Array.isArray(fieldsOf(classSet).sheets) ? (classSet as ClassSet) : undefined,
  };
}

export function keepInDraft<Part extends keyof Draft>(part: Part, value: Draft[Part]): void {
  try {
    sessionStorage.removeItem(keyOf(part));
    if (value) sessionStorage.setItem(keyOf(part), JSON.stringify(value));
  } catch {
    // The page works without a draft.
  }
}
