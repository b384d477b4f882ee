import { PROGRESS_EVENT, readProgress } from "../../play/progress.ts";

/** Calls back when progress may have changed: after an import, in another tab, or on coming back from a puzzle. */
export function onProgress(update: () => void): void {
  addEventListener(PROGRESS_EVENT, update);
  addEventListener("storage", update);
  addEventListener("pageshow", (event) => event.persisted && update());
}

/** Labels the started and solved puzzles of every list. A list holds the two words, and may fix its status. */
export function showStatuses(): void {
  const progress = readProgress();
  for (const list of document.querySelectorAll<HTMLElement>(".puzzle-list"))
    for (const link of list.querySelectorAll<HTMLElement>("[data-puzzle]")) {
      link.querySelector("[data-status]")?.remove();
      const status = list.dataset.fixed ?? progress.get(link.dataset.puzzle ?? "") ?? "new";
      if (status === "new") continue;
      const label = document.createElement("em");
      label.dataset.status = status;
      label.textContent = list.dataset[status] ?? "";
      link.append(label);
    }
}
