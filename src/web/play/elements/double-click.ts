/** How soon and how near a finger's second tap comes. Not every browser counts taps as it does clicks. */
const [SOON, NEAR] = [350, 24];

/**
 * Some clicks put something else under the pointer. Call what this returns with such a click, and the rest of its
 * double click does nothing.
 */
export function doubleClickGuard(signal: AbortSignal): (click: MouseEvent) => void {
  let first: MouseEvent | undefined;
  let byFinger = false;
  const options = { signal, capture: true };
  addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType === "touch"), options);
  const guard = (click: MouseEvent): void => {
    if (!first) return;
    const near = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < NEAR;
    const again = click.detail > 1 || (byFinger && click.detail === 1 && click.timeStamp - first.timeStamp < SOON);
    if (!near || !again) return void (first = undefined);
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener("click", guard, options);
  return (click) => void (first = click);
}
