/** Prints once `prepare` has set the page up, and then calls what it returns. Some browsers print in the background. */
export function printWith(prepare: () => () => void): void {
  addEventListener("afterprint", prepare(), { once: true });
  print();
}

/** On paper, a reveal appears only if it is open. */
export function printPuzzle(root: HTMLElement, withAnswer: boolean): void {
  printWith(() => {
    const reveals = [...root.querySelectorAll("details")].map((reveal) => ({ reveal, wasOpen: reveal.open }));
    for (const { reveal } of reveals) reveal.open = withAnswer && (reveal.open || reveal.matches(".answer"));
    return () => reveals.forEach(({ reveal, wasOpen }) => (reveal.open = wasOpen));
  });
}
