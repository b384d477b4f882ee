import type { Subject } from "../subject.ts";

/** Hands a result to a phone's own sharing, or else copies it. It is shown too, to copy by hand where neither works. */
export async function shareResult(place: HTMLElement, { text }: Subject, result: string): Promise<void> {
  place.textContent = result;
  try {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text: result });
    await navigator.clipboard.writeText(result);
    place.textContent = `${text("result.copied")}\n${result}`;
  } catch {
    getSelection()?.selectAllChildren(place);
  }
}
