import type { Font } from "fontkit";
import { InputError } from "../../base/errors.ts";
import { suggest } from "../../base/suggest.ts";
import { FAMILIES, type Role } from "../../draw/typefaces.ts";
import type { FontFile } from "./file.ts";
import { OWN_FONTS, ownFonts } from "./own.ts";
import type { World } from "../world.ts";

const OURS = ["text", "display", "labels"] as const;

/** Every face that pages ask for, so that no browser has to choose among them. */
const FACES = [
  ...[400, 600, 700, 900].map((weight) => ({ weight, style: "normal" as const })),
  ...[400, 700].map((weight) => ({ weight, style: "italic" as const })),
];

const basename = (path: string): string => path.replace(/^.*[\\/]/, "");
const folded = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

/** Older programs take each weight for a family of its own. */
const familyOf = (font: Font): string => font.getName("preferredFamily", "en") ?? font.familyName ?? "";

/** The role to set text in, and its files: one of our families, or a family or a file in content/fonts. */
export function chooseFont(
  world: World,
  name: string,
  as: "chosenText" | "chosenDisplay",
): { role: Role; files: FontFile[] } {
  const own = ownFonts(world);
  const file = own.find(({ path }) =>
    [basename(path), basename(path).replace(/\.\w+$/, "")].some((each) => folded(each) === folded(basename(name))),
  );
  const inFamily = (family: string): typeof own =>
    own.filter(({ font }) => font && folded(familyOf(font)) === folded(family));
  const byName = inFamily(name);
  // A file's family supplies the bold and the italic of a text, but headings keep to the one file.
  const family = file?.font && as === "chosenText" ? inFamily(familyOf(file.font)) : file ? [file] : [];
  const found = byName.length > 0 ? byName : family;
  const usable = found.flatMap((each) => (each.fault === undefined ? [each] : []));
  if (usable.length === 0) {
    const role = OURS.find((each) => folded(FAMILIES[each]) === folded(name));
    if (role) return { role, files: [] };
    if (found.length > 0)
      throw new InputError(
        `${OWN_FONTS}/${found[0].name} ${found[0].fault}.`,
        "Use the family's static TrueType files (.ttf).",
      );
    const known = [
      ...new Set([...own.flatMap(({ font }) => (font ? familyOf(font) : [])), ...OURS.map((each) => FAMILIES[each])]),
    ];
    throw new InputError(`There is no font "${name}".`, `${suggest(name, known)} Your own go in ${OWN_FONTS}/.`);
  }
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
