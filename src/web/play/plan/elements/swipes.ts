/** In pixels. */
const WOBBLE = 10;

/**
 * Claims the swipes that `touch-action` keeps from scrolling. Chrome would count a quick one as a fling all the same, and
 * drop the next tap as if that were meant to stop it.
 */
export function claimSwipes(root: HTMLElement): void {
  let start: Touch;
  root.addEventListener("touchstart", ({ touches }) => (start = touches[0]), { passive: true });
  const claim = (event: TouchEvent): void => {
    const [{ clientX, clientY }, allowed] = [event.touches[0], getComputedStyle(event.target as Element).touchAction];
    const across = Math.abs(clientX - start.clientX) > Math.abs(clientY - start.clientY);
    const ours = allowed === "none" || allowed === "pinch-zoom" || (across && allowed.startsWith("pan-y"));
    // A tap that wobbles must stay a tap.
    const moved = Math.hypot(clientX - start.clientX, clientY - start.clientY) > WOBBLE;
    if (ours && moved && event.touches.length === 1 && event.cancelable) event.preventDefault();
  };
  root.addEventListener("touchmove", claim, { passive: false });
}
