import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";

extend([a11y]);

/** The red, green and blue of a hex colour. */
export function rgbOf(colour: string): number[] {
  const { r, g, b } = colord(colour).toRgb();
  return [r, g, b];
}

export const hexOf = ([r, g, b]: readonly number[]): string => colord({ r, g, b }).toHex();

/** In RGB, as a flat tint prints. colord's own mix is in Lab. */
export function mix(from: string, to: string, share: number): string {
  const target = rgbOf(to);
  return hexOf(rgbOf(from).map((part, index) => part + (target[index] - part) * share));
}

/** WCAG's ratio, from 1 to 21. */
export const contrast = (a: string, b: string): number => colord(a).contrast(b);
