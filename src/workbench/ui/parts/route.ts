// Which screen is shown. It stands in the address, so that Back and Reload work.
import { signal } from "@preact/signals";

const stepsInAddress = (): string[] => location.hash.slice(1).split("/").filter(Boolean).map(decodeURIComponent);

export const route = signal(stepsInAddress());
addEventListener("hashchange", () => (route.value = stepsInAddress()));

export const linkTo = (...steps: (string | number)[]): string => `#${steps.map(encodeURIComponent).join("/")}`;

export const goTo = (...steps: (string | number)[]): void => void (location.hash = linkTo(...steps));
