import { CELL, closestTo, part } from "./dom.ts";

type OnCell = <Type extends keyof HTMLElementEventMap>(
  type: Type,
  handle: (cell: HTMLElement, event: HTMLElementEventMap[Type]) => void,
) => void;

/** Makes a board one Tab stop, which follows the focus. It gives a way to listen to the board's cells. */
export function cellListener(board: HTMLElement): OnCell {
  const on: OnCell = (type, handle) =>
    board.addEventListener(type, (event) => {
      const cell = closestTo(event, CELL);
      if (cell) handle(cell, event);
    });
  on("focusin", (cell) => {
    part(board, '[tabindex="0"]').tabIndex = -1;
    cell.tabIndex = 0;
  });
  return on;
}
