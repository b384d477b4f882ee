import { part, parts } from "./dom.ts";

/** In pixels: the height that both A4 and Letter have within their margins. */
const PAPER = 925;
/** A grid may shrink this far to keep a sheet on one page. */
const LEAST_SCALE = 0.7;

/**
 * Goes by the longest sheet, so that every pupil has one page, or every pupil has the grid on a second.
 * handout.css sets a sheet that is being measured as it is on paper.
 */
export function evenHandouts(classSet: HTMLElement): void {
  classSet.removeAttribute("style");
  classSet.classList.add("measuring");
  const sheets = parts(classSet, ".pupil");
  const topOf = (element: Element): number => element.getBoundingClientRect().top;
  const words = sheets.map((sheet) => topOf(part(sheet, ".work")) - topOf(sheet));
  const [longest, grid] = [Math.max(...words), part(classSet, ".work").offsetHeight];
  classSet.classList.remove("measuring");
  const scale = Math.min(1, (PAPER - longest) / grid);
  classSet.classList.toggle("two-pages", scale < LEAST_SCALE);
  if (scale >= LEAST_SCALE) classSet.style.setProperty("--grid-scale", String(scale));
}
