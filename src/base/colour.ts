/** The red, green and blue of a hex colour of three or six digits. */
export function rgbOf(colour: string): number[] {
  const digits = colour.replace("#", "");
  const pairs = digits.length === 3 ? [...digits].map((digit) => digit + digit) : digits.match(/../g)!;
  return pairs.map((pair) => parseInt(pair, 16));
}

export const hexOf = (rgb: readonly number[]): string =>
  `#${rgb.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;

export function mix(from: string, to: string, share: number): string {
  const target = rgbOf(to);
  return hexOf(rgbOf(from).map((part, index) => part + (target[index] - part) * share));
}
