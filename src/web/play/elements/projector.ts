/** `?view=projector` fills the screen for a class. The page's head reads it first, so that nothing flashes by. */
export function toggleProjector(): void {
  const [{ dataset }, address] = [document.documentElement, new URL(location.href)];
  if (dataset.view === "projector") {
    delete dataset.view;
    address.searchParams.delete("view");
  } else address.searchParams.set("view", (dataset.view = "projector"));
  history.replaceState(history.state, "", address);
}
