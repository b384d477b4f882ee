import { CELL, closestTo } from "./dom.ts";

type Rows = readonly (readonly HTMLElement[])[];

/** The cells from one to another, along the row or the column that the drag has gone further in. */
function runBetween(rows: Rows, from: HTMLElement, to: HTMLElement): HTMLElement[] {
  const [[top, left], [foot, right]] = [from, to].map((cell) => {
    const row = rows.findIndex((cells) => cells.includes(cell));
    return [row, rows[row]?.indexOf(cell)];
  });
  const span = <T>(list: readonly T[], a: number, b: number): T[] => list.slice(Math.min(a, b), Math.max(a, b) + 1);
  if (top < 0 || foot < 0) return [];
  if (Math.abs(right - left) >= Math.abs(foot - top)) return span(rows[top], left, right);
  return span(rows, top, foot).flatMap((cells) => cells[left] ?? []);
}

/** Reports each run of two or more cells that a mouse, pen or finger is dragged over. */
export function onDrag(board: HTMLElement, rowsOf: () => Rows, done: (run: readonly HTMLElement[]) => void): void {
  let start: HTMLElement | null = null;
  let run: HTMLElement[] = [];
  const show = (next: HTMLElement[]): void => {
    for (const cell of run) cell.classList.remove("dragged");
    run = next.length > 1 ? next : [];
    for (const cell of run) cell.classList.add("dragged");
  };
  const stop = (): void => {
    start = null;
    show([]);
  };
  board.addEventListener("pointerdown", (event) => (start = event.button === 0 ? closestTo(event, CELL) : null));
  board.addEventListener("pointermove", ({ clientX, clientY, pointerId, buttons }) => {
    if (!start) return;
    if (buttons === 0) return stop();
    const over = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(CELL);
    if (over) show(runBetween(rowsOf(), start, over));
    // Captured, the drag can end anywhere, and its click lands on no cell.
    if (run.length > 0) board.setPointerCapture(pointerId);
  });
  board.addEventListener("pointerup", () => {
    if (run.length > 0) done(run);
    stop();
  });
  board.addEventListener("pointercancel", stop);
}
