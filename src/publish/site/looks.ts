import { pictureCalled } from "../../draw/pictures/words.ts";
import { isInSet, pictureNames, setSvg } from "../../project/pictures/set.ts";
import { OWN_THEME, type PuzzleBase } from "../../puzzle/stored.ts";
import type { ThemeLook } from "../../web/archive/job.ts";
import { HUES } from "../../web/archive/hues.ts";
import type { AnyTheme } from "../../words/theme/any-theme.ts";
import { digest, type Asset } from "./assets.ts";

/** Its first built-in motif, or else a picture of a word in its name. */
function pictureFor({ id, name, cover }: Pick<AnyTheme, "id" | "name" | "cover">): string {
  const words = [id, ...`${id} ${name}`.toLowerCase().split(/[^a-z]+/)].filter((word) => word.length > 2);
  const called = words.map((word) => pictureCalled(word, pictureNames())).find(Boolean);
  return setSvg(cover?.motifs?.find(isInSet) ?? called ?? "puzzle-piece", false);
}

/** A name, a colour and a picture for each theme that the puzzles use. One from a spreadsheet is named after its file. */
export function themeLooks(
  puzzles: readonly Pick<PuzzleBase, "theme" | "language">[],
  themes: readonly AnyTheme[],
): [ThemeLook[], Asset[]] {
  const used = new Map(
    puzzles.filter(({ theme }) => theme !== OWN_THEME).map((one) => [`${one.language}/${one.theme}`, one]),
  );
  const assets = new Map<string, Asset>();
  const looks = [...used.values()].map(({ theme: id, language }) => {
    const { name = id, cover } = themes.find((theme) => theme.id === id && theme.language === language) ?? {};
    const svg = pictureFor({ id, name, cover });
    const picture = `pictures/${digest(svg)}.svg`;
    assets.set(picture, { path: picture, make: () => svg });
    return { id, name, language, picture, colour: HUES[parseInt(digest(id), 16) % HUES.length] };
  });
  return [looks.sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1)), [...assets.values()]];
}
