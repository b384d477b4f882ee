// The make page's form is kept for the tab's life, so that a reload or Back loses none of it.
import { fieldsOf } from "../storage.ts";

const KEY = "zebrapress:make:fields";

/** The form's fields by name. */
export function recallFields(): Record<string, string> {
  try {
    const fields = Object.entries(fieldsOf(JSON.parse(sessionStorage.getItem(KEY) ?? "")));
    return Object.fromEntries(fields.map(([name, value]) => [name, String(value)]));
  } catch {
    return {};
  }
}

export function rememberFields(fields: Record<string, string>): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(fields));
  } catch {
    // The page works without it.
  }
}
