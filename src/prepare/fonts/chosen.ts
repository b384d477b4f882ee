import { FAMILIES, type Role } from "../../draw/typefaces.ts";
import type { World } from "../world.ts";
import type { FontFile } from "./file.ts";
import { fontFileCalled, fontsCalled, ourFontCalled } from "./named.ts";

/** Every face that pages ask for, so that no browser has to choose among them. */
const FACES = [
  ...[400, 600, 700, 900].map((weight) => ({ weight, style: "normal" as const })),
  ...[400, 700].map((weight) => ({ weight, style: "italic" as const })),
];

/** The role to set text in, and its files: one of our families, or a family or a file in content/fonts. */
export function chooseFont(
  world: World,
  name: string,
  as: "chosenText" | "chosenDisplay",
): { role: Role; files: FontFile[] } {
  const file = fontFileCalled(world, name);
  // A file's family supplies the bold and the italic of a text, but headings keep to the one file.
  const found = fontsCalled(world, name, as === "chosenText");
  const usable = found.flatMap((each) => (each.fault === undefined ? [each] : []));
  if (usable.length === 0) return { role: ourFontCalled(world, name, found), files: [] };
  const files = FACES.map(({ weight, style }): FontFile => {
    const distance = ({ font, path }: (typeof usable)[number]): number => {
      const { usWeightClass = 400, usWidthClass = 5, fsSelection } = font["OS/2"] ?? {};
      const italic = font.italicAngle !== 0 || Boolean(fsSelection?.italic);
      if (path === file?.path && weight === 400 && style === "normal") return -1;
      // Between two weights, the heavier.
      const off = Math.abs(usWeightClass - weight - 1) + Math.abs(usWidthClass - 5) * 1000;
      return off + (italic === (style === "italic") ? 0 : 10_000);
    };
    const [{ path }] = usable.toSorted((a, b) => distance(a) - distance(b));
    return { family: FAMILIES[as], weight, style, path };
  });
  return { role: as, files };
}
