// Finds the font that a user names.
import type { Font } from "fontkit";
import { InputError } from "../../base/errors.ts";
import { suggest } from "../../base/suggest.ts";
import { FAMILIES } from "../../draw/typefaces.ts";
import type { World } from "../world.ts";
import { OWN_FONTS, ownFonts, type OwnFont } from "./own.ts";

const OURS = ["text", "display", "labels"] as const;

const basename = (path: string): string => path.replace(/^.*[\\/]/, "");
const folded = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

/** Older programs take each weight for a family of its own. */
const familyOf = (font: Font): string => font.getName("preferredFamily", "en") ?? font.familyName ?? "";

export const fontFileCalled = (world: World, name: string): OwnFont | undefined =>
  ownFonts(world).find(({ path }) =>
    [basename(path), basename(path).replace(/\.\w+$/, "")].some((each) => folded(each) === folded(basename(name))),
  );

/** The files in content/fonts of a family, or one file. With `whole`, a file brings the rest of its family. */
export function fontsCalled(world: World, name: string, whole: boolean): OwnFont[] {
  const inFamily = (family: string): OwnFont[] =>
    ownFonts(world).filter(({ font }) => font && folded(familyOf(font)) === folded(family));
  const [byName, file] = [inFamily(name), fontFileCalled(world, name)];
  if (byName.length > 0 || !file) return byName;
  return file.font && whole ? inFamily(familyOf(file.font)) : [file];
}

/** One of our own families, for a name that has no usable file among those `found` for it. */
export function ourFontCalled(world: World, name: string, found: readonly OwnFont[]): (typeof OURS)[number] {
  const role = OURS.find((each) => folded(FAMILIES[each]) === folded(name));
  if (role) return role;
  if (found.length > 0)
    throw new InputError(
      `${OWN_FONTS}/${found[0].name} ${found[0].fault}.`,
      "Use the family's static TrueType files (.ttf).",
    );
  const own = ownFonts(world).flatMap(({ font }) => (font ? familyOf(font) : []));
  const known = [...new Set([...own, ...OURS.map((each) => FAMILIES[each])])];
  throw new InputError(`There is no font "${name}".`, `${suggest(name, known)} Your own go in ${OWN_FONTS}/.`);
}
