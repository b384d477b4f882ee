import { markup } from "../../../base/markup.ts";
import { GRADES, type Grade } from "../../../puzzle/grade.ts";
import { fill, part } from "./dom.ts";

/** Sets a list's options, and keeps the `wanted` one chosen if it is still among them. Gives the choice. */
export function offerOptions(
  select: HTMLSelectElement,
  options: readonly (readonly [value: string, label: string])[],
  wanted = select.value,
): string {
  fill(select, markup`${options.map(([key, label]) => markup`<option value="${key}">${label}</option>`)}`);
  return (select.value = options.some(([key]) => key === wanted) ? wanted : (options.at(0)?.[0] ?? ""));
}

/** Shows a group's box for each `open` grade but the chosen one, and gives that grade with those that are ticked. */
export function furtherGrades(form: HTMLElement, group: string, open: readonly Grade[], chosen: Grade): Grade[] {
  const box = (grade: Grade): HTMLInputElement => part(form, `[name="${group}-${grade}"]`);
  for (const grade of GRADES)
    box(grade).parentElement?.toggleAttribute("hidden", grade === chosen || !open.includes(grade));
  return open.filter((grade) => grade === chosen || box(grade).checked);
}

/** Disables a list's options but those that are `open`, and chooses one. */
export function openOptions<Value>(select: HTMLSelectElement, open: readonly Value[], chosen: Value): void {
  for (const option of select.options) option.disabled = !open.map(String).includes(option.value);
  select.value = String(chosen);
}
